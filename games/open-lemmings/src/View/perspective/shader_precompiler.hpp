#pragma once

#include <wick/gl/pipeline_compiler.hpp>

#include <optional>

namespace lumikins {

/// Delays a level's first turn until it can run without a stall. A job compiles the pipelines, once
/// per run, and then each of a few frames does one step of `World3d::prepare`.
class ShaderPrecompiler {
public:
    void begin_level() { started_step_count_ = 0; }
    /// Call it in each update in which a turn is pending. Returns whether the turn may start.
    bool update(wick::Graphics& graphics, wick::Jobs& jobs, bool hd);

    /// Null unless the job has compiled them.
    wick::gl::QuadPipelines get_pipelines() const;
    /// How many preparation steps should be complete in this frame; 0 unless a turn is pending.
    int get_due_step_count() const;

private:
    std::optional<wick::gl::PipelineCompiler> compiler_;
    int started_step_count_ = 0;
};

} // namespace lumikins
