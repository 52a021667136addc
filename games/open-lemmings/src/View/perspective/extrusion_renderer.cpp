#include <View/perspective/extrusion_renderer.hpp>

#include <glm/geometric.hpp>

namespace lumikins {
namespace {

/// The cap texture is a thin strip. Its top view is that strip's dense upper rows, repeated with
/// mirroring along a wavy line.
wick::Pixmap make_cap_top_texture(const TerrainArt& art) {
    const float band_height = 2.6F * art.scale, first_row = 0.5F * art.scale;
    const wick::Int2 size{art.cap.size().x, 28 * art.scale};
    wick::Pixmap texture(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const float phase = 6.2832F * x / size.x,
                        band =
                            2 + y / band_height +
                            0.5F * (std::sin(7 * phase + y / band_height) + std::sin(17 * phase));
            const int row = first_row + band_height * std::abs(std::fmod(band, 2.0F) - 1);
            const int column = (x + static_cast<int>(band) * 37 * art.scale) % size.x;
            texture.at(x, y) =
                terrain::blend_over(art.cap.at(column, row), art.cap.at(column, first_row));
        }
    }
    return texture;
}

/// Averages a short face's normal with its neighbors'. Such a face is usually a one-pixel step, and
/// its own normal would light it as a stripe across a smooth slope.
Vec2 get_smoothed_normal(std::span<const Face> faces, std::size_t index) {
    constexpr float radius = 5;
    const auto get_extension = [&](const Face& face) {
        return (face.to - face.from) * std::min(0.5F, radius / distance(face.from, face.to));
    };
    Face extended = faces[index];
    if (distance(extended.from, extended.to) >= radius) return extended.get_normal();
    if (index > 0 && faces[index - 1].to == extended.from)
        extended.from -= get_extension(faces[index - 1]);
    if (index + 1 < faces.size() && faces[index + 1].from == extended.to)
        extended.to += get_extension(faces[index + 1]);
    return extended.get_normal();
}

/// A directional light from above and slightly to the left.
wick::Pixel apply_lighting(Color color, Vec2 normal) {
    const float upward = std::max(-normal.y, 0.0F);
    const float brightness = 0.5F - 0.25F * normal.y + 0.15F * upward * upward - 0.05F * normal.x;
    return mix(wick::black, color, brightness).pixel();
}

} // namespace

void ExtrusionRenderer::update_chunk(wick::IntRect chunk, std::span<const Face> faces,
                                     const Terrain& terrain) {
    std::vector<Segment>& segments = segments_[{chunk.x, chunk.y}];
    segments.clear();
    const TerrainArt& art = painter_.art();
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Face& face = faces[i];
        const int step_count = std::max<int>(distance(face.from, face.to) / 2, 1);
        const auto get_point = [&](float step) {
            return face.from + (face.to - face.from) * (step / step_count);
        };
        for (int step = 0; step < step_count; ++step) {
            const wick::Int2 pixel = get_point(step + 0.5F) - face.get_normal() * 0.8F;
            const auto [tile, shade] = painter_.get_surface(terrain, pixel.x, pixel.y);
            if (step == 0 || segments.back().tile != tile) {
                const Vec2 normal =
                    tile == &art.brick ? face.get_normal() : get_smoothed_normal(faces, i);
                segments.push_back({{get_point(step), {}}, normal, tile, shade, shade});
            }
            segments.back().to = get_point(step + 1);
            segments.back().to_shade = shade;
        }
    }
    for (const Segment& segment : segments) {
        const auto is_uploaded = [&](const auto& entry) { return entry.first == segment.tile; };
        if (std::ranges::any_of(tile_images_, is_uploaded)) continue;
        tile_images_.emplace_back(
            segment.tile,
            graphics_.image(segment.tile == &art.cap ? make_cap_top_texture(art) : *segment.tile,
                            {.scale = 1.0F * art.scale,
                             .smooth = art.scale > 1,
                             .alone = true,
                             .immutable = true}));
    }
}

void ExtrusionRenderer::draw(wick::gl::QuadBatch3d& batch, const Camera3d& camera,
                             Rect area) const {
    const auto first = segments_.lower_bound({area.x - Terrain::chunk_width, 0});
    const auto end = segments_.lower_bound({area.right() + 1, 0});
    for (const auto& [tile, image] : tile_images_) {
        for (auto chunk = first; chunk != end; ++chunk) {
            for (const Segment& segment : chunk->second) {
                if (segment.tile == tile) draw_segment(batch, camera, segment, image);
            }
        }
    }
}

void ExtrusionRenderer::draw_segment(wick::gl::QuadBatch3d& batch, const Camera3d& camera,
                                     const Segment& segment, const wick::Image& tile) const {
    // The extrusion overshoots the front image, whose edge does not exactly follow the outline.
    constexpr float back = -1, front = 1.1F;
    if (dot(Vec2(camera.get_eye()) - segment.from, segment.get_normal()) <= 0) return;
    const TerrainArt& art = painter_.art();
    const bool is_horizontal = std::abs(segment.shading_normal.y) > 0.75F,
               is_brick = segment.tile == &art.brick;
    // Horizontal faces are seen at a grazing angle, where a fine pattern would alias.
    const bool stretch_in_depth = is_horizontal && segment.tile != &art.plate;
    // Bricks are laid across their staircase, and the cap's top texture has no direction.
    const bool u_follows_outline = (is_horizontal && !is_brick) || segment.tile == &art.cap;
    const auto make_corner = [&](Vec2 point, float side, Color shade) {
        const float length = (is_horizontal ? point.x : point.y) * (is_brick ? 0.5F : 1);
        const float depth = (side + 1) * Camera3d::max_half_depth * (stretch_in_depth ? 0.5F : 1);
        return wick::gl::QuadBatch3d::Corner{{point, side * camera.get_half_depth()},
                                             u_follows_outline ? Vec2(length, depth)
                                                               : Vec2(depth, length),
                                             apply_lighting(shade, segment.shading_normal)};
    };
    batch.add_quad(tile, {make_corner(segment.from, back, segment.from_shade),
                          make_corner(segment.to, back, segment.to_shade),
                          make_corner(segment.to, front, segment.to_shade),
                          make_corner(segment.from, front, segment.from_shade)});
}

} // namespace lumikins
