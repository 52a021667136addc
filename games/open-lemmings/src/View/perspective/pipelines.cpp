// Without a GPU, every texture sample is expensive and `discard` is slow.
#include <View/perspective/pipelines.hpp>

namespace lumikins {
namespace {

/// Composites all three parallax layers. `uv` is a point on the sky layer before scrolling.
constexpr std::string_view backdrop_shader = R"(
uniform sampler2D sky_layer, far_layer, near_layer;
uniform vec3 u_offsets, u_scales;
void main() {
    vec3 u = fract(uv.x * u_scales + u_offsets);
    vec3 sky = texture(sky_layer, vec2(u.x, uv.y)).rgb;
    vec4 middle = texture(far_layer, vec2(u.y, uv.y)), front = texture(near_layer, vec2(u.z, uv.y));
    result = vec4(front.rgb + (1.0 - front.a) * (middle.rgb + (1.0 - middle.a) * sky), 1.0);
})";

constexpr std::string_view textured_shader = R"(
uniform sampler2D image;
void main() { result = texture(image, uv) * tint; })";

/// A repeating tile that darkens towards the back edge, which is antialiased.
constexpr std::string_view extrusion_shader = R"(
uniform sampler2D image;
uniform float half_depth;
void main() {
    float from_back = position.z + half_depth, coverage = min(from_back / fwidth(from_back), 1.0);
    vec3 color = (texture(image, mod(uv, uv_bounds.zw)).rgb + 0.03) * tint.rgb;
    result = vec4(color * (0.9 + 0.17 * from_back / half_depth), 1.0) * coverage;
})";

/// Where terrain occludes a Lumikin, it is drawn as a bright outline with a dark interior, which
/// also shows on snow. `uv_offset` is the outline's width.
constexpr std::string_view crowd_shader = R"(
uniform sampler2D image, terrain_mask;
uniform vec3 eye;
uniform float half_depth, turn_fraction;
float sample_terrain(float z) {
    vec2 hit = mix(position.xy, eye.xy, (z - position.z) / (eye.z - position.z));
    hit /= vec2(textureSize(terrain_mask, 0));
    return texture(terrain_mask, vec2(fract(hit.x), hit.y)).a;
}
float sample_neighbor(float x, float y) {
    vec2 point = uv + vec2(x, y) * uv_offset;
    return point == clamp(point, uv_bounds.xy, uv_bounds.zw) ? texture(image, point).a : 0.0;
}
void main() {
    vec4 color = texture(image, uv);
    float occlusion =
        turn_fraction * max(sample_terrain(half_depth), sample_terrain(0.6 * half_depth));
    float interior = min(min(sample_neighbor(-1.0, 0.0), sample_neighbor(1.0, 0.0)),
                         min(sample_neighbor(0.0, -1.0), sample_neighbor(0.0, 1.0)));
    vec3 fill = color.rgb * vec3(0.3, 0.2, 0.45) + vec3(0.12, 0.06, 0.3) * color.a;
    vec4 silhouette = mix(vec4(1.0, 0.8, 0.35, 1.0) * color.a, vec4(fill, 0.9 * color.a), interior);
    result = mix(color, silhouette, occlusion) * tint;
})";

} // namespace

std::vector<wick::gl::QuadPipelineOptions> get_pipeline_options(bool hd) {
    using enum wick::gl::QuadMode;
    return {{"backdrop shader",
             backdrop_shader,
             replace,
             {{"sky_layer", hd}, {"far_layer", hd}, {"near_layer", hd}}},
            {"face shader", textured_shader, depth_ignored, {{"image", hd}}},
            {"extrusion shader", extrusion_shader, depth_written, {{"image", hd}}},
            {"scenery shader", textured_shader, depth_tested, {{"image", hd}}},
            {"shadow shader", textured_shader, depth_ignored, {{"image", true}}},
            {"crowd shader", crowd_shader, blend, {{"image", hd}, {"terrain_mask", true}}}};
}

} // namespace lumikins
