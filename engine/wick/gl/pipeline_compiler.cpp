#include <wick/gl/pipeline_compiler.hpp>

#include <wick/gl/gl_backend.hpp>

namespace wick::gl {
namespace {

/// See `DriverQuirks::precompile_variants`.
void draw_dummy_quad(DriverState& driver, const QuadPipeline& pipeline,
                     const QuadPipelineOptions& options) {
    const auto make_dummy = [&](bool smooth) {
        const auto surface = std::make_shared<Surface>(driver, Int2(3));
        surface->write({0, 0}, Pixmap({3, 3}));
        return Image{surface, {0, 0, 3, 3}, {-1, -1, 2, 2}, smooth};
    };
    std::vector<Image> images;
    images.reserve(options.samplers.size());
    for (const auto& sampler : options.samplers) images.push_back(make_dummy(sampler.smooth));
    const Image target = make_dummy(true);
    for (int unit = 1; unit < std::ssize(images); ++unit)
        QuadBatch3d::bind_texture(unit, images[unit]);

    QuadBatch3d batch;
    batch.draw_pass(
        target, pipeline, [](glm::vec3 position) { return glm::vec4(position, 1); },
        [&] { batch.add_sprite(images.at(0), {0, 0, 0}); });
}

QuadPipelines compile_shared(const DriverQuirks& quirks,
                             std::span<const QuadPipelineOptions> options) {
    return std::make_shared<std::vector<QuadPipeline>>(QuadPipeline::compile_all(quirks, options));
}

} // namespace

QuadPipelines compile_pipelines(Graphics& graphics, std::span<const QuadPipelineOptions> options) {
    return compile_shared(get_driver_state(graphics.backend()).quirks, options);
}

void warm_up_pipeline(Graphics& graphics, const QuadPipeline& pipeline,
                      const QuadPipelineOptions& options) {
    DriverState& driver = get_driver_state(graphics.backend());
    if (driver.quirks.precompile_variants) draw_dummy_quad(driver, pipeline, options);
}

PipelineCompiler::PipelineCompiler(Graphics& graphics, Jobs& jobs,
                                   std::vector<QuadPipelineOptions> options) {
    const DriverQuirks& quirks = get_driver_state(graphics.backend()).quirks;
    if (quirks.precompile_variants) context_ = std::make_unique<SideContext>();
    job_ = jobs.start([context = context_.get(), quirks,
                       all_options = std::move(options)](const std::stop_token& stop) {
        QuadPipelines pipelines;
        if (!context) return pipelines;
        context->run([&] {
            DriverState driver{quirks};
            pipelines = compile_shared(quirks, all_options);
            for (std::size_t i = 0; i < all_options.size() && !stop.stop_requested(); ++i)
                draw_dummy_quad(driver, (*pipelines)[i], all_options[i]);
        });
        return pipelines;
    });
}

bool PipelineCompiler::poll() {
    if (!job_.result()) return false;
    context_.reset();
    return true;
}

} // namespace wick::gl
