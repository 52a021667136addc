#pragma once

#include <wick/gl/quad_batch_3d.hpp>

namespace lumikins {

/// The 3D view's pipelines, as indices into the result of `get_pipeline_options`.
enum class Pipeline { backdrop, faces, extrusion, scenery, shadows, crowd };
inline constexpr int pipeline_count = 6;

/// The texture units of the samplers other than a quad's own image.
inline constexpr int far_layer_unit = 1, near_layer_unit = 2, terrain_mask_unit = 1;

std::vector<wick::gl::QuadPipelineOptions> get_pipeline_options(bool hd);

} // namespace lumikins
