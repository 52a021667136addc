#include <View/perspective/shader_precompiler.hpp>

#include <View/perspective/world_3d.hpp>

namespace lumikins {

bool ShaderPrecompiler::update(wick::Graphics& graphics, wick::Jobs& jobs, bool hd) {
    if (!compiler_) compiler_.emplace(graphics, jobs, get_pipeline_options(hd));
    if (!compiler_->poll()) return false;
    started_step_count_ = std::min(started_step_count_ + 1, World3d::preparation_step_count + 1);
    return get_due_step_count() == 0;
}

wick::gl::QuadPipelines ShaderPrecompiler::get_pipelines() const {
    return compiler_ ? compiler_->get_pipelines() : nullptr;
}

int ShaderPrecompiler::get_due_step_count() const {
    return started_step_count_ > World3d::preparation_step_count ? 0 : started_step_count_;
}

} // namespace lumikins
