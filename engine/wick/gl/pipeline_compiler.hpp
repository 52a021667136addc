#pragma once

#include <wick/gfx/graphics.hpp>
#include <wick/gl/quad_batch_3d.hpp>
#include <wick/gl/side_context.hpp>
#include <wick/jobs/jobs.hpp>

namespace wick::gl {

using QuadPipelines = std::shared_ptr<const std::vector<QuadPipeline>>;

/// Compiles the pipelines on the calling thread.
QuadPipelines compile_pipelines(Graphics& graphics, std::span<const QuadPipelineOptions> options);

/// Does any work that would otherwise stall the first draw call with `pipeline`, which must have
/// been compiled from `options`. It draws nothing visible.
void warm_up_pipeline(Graphics& graphics, const QuadPipeline& pipeline,
                      const QuadPipelineOptions& options);

/// Compiles pipelines in a job, where the driver is slow enough to need that. It starts exactly one
/// job on every driver, so that a recording replays on any machine.
class PipelineCompiler {
public:
    PipelineCompiler(Graphics& graphics, Jobs& jobs, std::vector<QuadPipelineOptions> options);

    /// Call it from `update`. Returns whether the job's completion has been delivered.
    bool poll();
    /// Null until `poll` returns true, and afterwards if the job compiled nothing. In that case,
    /// use `compile_pipelines`.
    QuadPipelines get_pipelines() const { return job_.result() ? *job_.result() : nullptr; }

private:
    std::unique_ptr<SideContext> context_;
    Job<QuadPipelines> job_;
};

} // namespace wick::gl
