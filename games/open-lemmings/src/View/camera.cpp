#include <View/camera.hpp>

#include <View/perspective/camera_3d.hpp>

#include <glm/common.hpp>

namespace lumikins {

Vec2 Camera::to_view(Vec2 level_position) const {
    if (angle != 0) return Camera3d(*this).project({level_position, 0});
    return (level_position - centre) * zoom + stage.centre();
}

Vec2 Camera::to_level(Vec2 view_position) const {
    if (angle != 0) return Camera3d(*this).unproject(view_position);
    return (view_position - stage.centre()) / zoom + centre;
}

float Camera::get_scale_at(Vec2 level_position) const {
    return angle != 0 ? Camera3d(*this).get_scale_at({level_position, 0}) : zoom;
}

Rect Camera::get_visible_bounds() const {
    if (angle == 0) return get_flat_view_bounds();
    const Camera3d projection(*this);
    Vec2 low = centre, high = centre;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        for (const float z : {-projection.get_half_depth(), projection.get_half_depth()}) {
            const Vec2 position = projection.unproject(corner * stage.size(), z);
            low = min(low, position);
            high = max(high, position);
        }
    }
    return Rect::at(low, high - low);
}

Camera Camera::clamp_to_level(int level_width) const {
    const float clamped_zoom = std::clamp(zoom, 1.0F, max_zoom);
    const Vec2 half_size = stage.size() / clamped_zoom / 2.0F;
    const float overscroll = 0.7F * half_size.x * angle / max_angle,
                margin = half_size.y * (1 - 0.2F * get_turn_fraction());
    return {{std::clamp(centre.x, half_size.x + std::min(overscroll, 0.0F),
                        level_width - half_size.x + std::max(overscroll, 0.0F)),
             std::clamp(centre.y, margin, stage.h - margin)},
            clamped_zoom,
            angle};
}

} // namespace lumikins
