// Pools in the 3D view. Each is drawn flat into a render target, which then textures its faces.
#include <View/perspective/world_3d.hpp>

#include <View/pools.hpp>

namespace lumikins {
namespace {

/// Tiles `image` across the part of `pool` that is in `area`, and visits each tile with its origin.
void for_each_pool_tile(const Pool& pool, const wick::Image& image, Rect area,
                        wick::FunctionRef<void(const wick::Image& part, float x)> visit) {
    const float width = image.size().x, left = std::max<float>(pool.rect.x, area.x),
                right = std::min<float>(pool.rect.x + pool.rect.w, area.right());
    if (!image || left >= right) return;
    for (float x = std::floor(left / width) * width; x < right; x += width)
        visit(image.part({left - x, image.place.y, right - left, image.place.h}), x);
}

} // namespace

void World3d::update_pool_textures(Canvas& canvas, const Frame& frame) {
    // In both art styles, a pool's texture is this many texels wide for each unit of its sprite.
    constexpr float texels_per_sprite_unit = 3;
    const wick::Sheet& sheet = frame.art.get_sheet("pools");
    for (std::size_t i = 0; i < pool_textures_.size(); ++i) {
        Pool pool = frame.level.pools[i];
        wick::Image& texture = pool_textures_[i];
        if (pool.rect.x > frame.visible_area.right() ||
            pool.rect.x + pool.rect.w < frame.visible_area.x)
            continue;
        const float sprite_width = sheet.still(liquid_names[index_of(pool.liquid)]).place.w;
        const float scale = frame.art.scale(),
                    width = sprite_width * (texels_per_sprite_unit / scale);
        pool.rect = {0, 0, static_cast<int>(width), pool.rect.h};
        if (!texture) {
            texture =
                frame.art.graphics().target(Vec2(width, pool.rect.h + max_wave_height) * scale,
                                            {.scale = scale,
                                             .smooth = frame.art.is_hd(),
                                             .origin = {0, max_wave_height * scale}});
        }
        canvas.into(texture, wick::transparent,
                    [&] { draw_pool(canvas, sheet, pool, frame.state, texture.place); });
    }
}

/// Draws each pool's end that faces the camera, its top surface, and two rows of waves.
void World3d::draw_pool_surfaces(const Frame& frame) {
    const float half_depth = frame.half_depth;
    for (std::size_t i = 0; i < pool_textures_.size() && half_depth > 0; ++i) {
        const Pool& pool = frame.level.pools[i];
        const wick::Image& texture = pool_textures_[i];
        if (!texture) continue;
        const float width = texture.size().x,
                    opacity = std::min(4 * frame.camera.get_turn_fraction(), 1.0F);
        const int end_x = pool.rect.x + (frame.camera.angle > 0 ? pool.rect.w - 1 : 0);
        if (!frame.state.world.terrain().solid(end_x, pool.rect.y + 1)) {
            batch_.add_sprite(texture, {end_x + (frame.camera.angle > 0), pool.rect.y, -half_depth},
                              {0, 0, 2 * half_depth / width}, {0, 1, 0},
                              wick::rgb(0xb0b0b8).pixel());
        }
        // Rows 3 to 9 of the texture are mapped to the top surface, from front to back.
        for_each_pool_tile(pool, texture.part({0, 3, width, 6}), frame.visible_area,
                           [&](const wick::Image& part, float x) {
                               batch_.add_sprite(part, {x, pool.rect.y + 1, 2 * half_depth},
                                                 {1, 0, 0}, {0, 0, -half_depth / 3});
                           });
        const wick::Image waves =
            texture.part({0, -max_wave_height, width, max_wave_height + 1.2F});
        for (const float z : {-half_depth, 0.0F}) {
            const wick::Pixel tint = wick::white.faded(opacity * (z < 0 ? 0.9F : 0.5F)).pixel();
            for_each_pool_tile(
                pool, waves, frame.visible_area, [&](const wick::Image& part, float x) {
                    batch_.add_sprite(part, {x, pool.rect.y, z}, {1, 0, 0}, {0, 1, 0}, tint);
                });
        }
    }
}

void World3d::draw_pool_fronts(const Frame& frame) {
    for (std::size_t i = 0; i < pool_textures_.size(); ++i) {
        const Pool& pool = frame.level.pools[i];
        for_each_pool_tile(pool, pool_textures_[i], frame.visible_area,
                           [&](const wick::Image& part, float x) {
                               draw_front_with_reflection(part, {x, pool.rect.y, frame.half_depth});
                           });
    }
}

} // namespace lumikins
