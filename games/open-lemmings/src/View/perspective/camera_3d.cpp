#include <View/perspective/camera_3d.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace lumikins {
namespace {

constexpr float pitch_per_yaw = 0.3F; // downwards
constexpr float max_zoom_out = 0.06F; // keeps the level's near end within the stage
constexpr float near_plane = 0.05F;   // a point behind it projects far to the side

} // namespace

Camera3d::Camera3d(const Camera& camera)
    : center_(camera.centre, 0),
      scale_(camera.zoom * (1 - max_zoom_out * camera.get_turn_fraction())),
      half_depth_(max_half_depth * camera.get_turn_fraction() * (2 - camera.get_turn_fraction())) {
    const float yaw = glm::radians(camera.angle), pitch = pitch_per_yaw * std::abs(yaw);
    const Vec3 horizontal_backward{std::sin(yaw), 0, std::cos(yaw)}, vertical{0, 1, 0};
    right_ = {horizontal_backward.z, 0, -horizontal_backward.x};
    down_ = vertical * std::cos(pitch) + horizontal_backward * std::sin(pitch);
    backward_ = horizontal_backward * std::cos(pitch) - vertical * std::sin(pitch);
}

Vec3 Camera3d::to_camera_space(Vec3 position) const {
    const Vec3 offset = (position - center_) * scale_;
    return {dot(offset, right_), dot(offset, down_), 1 - dot(offset, backward_) / eye_distance};
}

Vec2 Camera3d::project(Vec3 position) const {
    const Vec3 point = to_camera_space(position);
    return Vec2(point) / std::max(point.z, near_plane) + stage.centre();
}

Vec2 Camera3d::unproject(Vec2 view_position, float z) const {
    const Vec3 origin = get_point_on_ray(view_position, 1),
               direction = (origin - get_eye()) * scale_ / eye_distance;
    return origin + direction * ((z - origin.z) / std::min(direction.z, -near_plane));
}

Vec3 Camera3d::get_point_on_ray(Vec2 view_position, float relative_depth) const {
    const Vec2 offset = (view_position - stage.centre()) * relative_depth;
    return center_ + (right_ * offset.x + down_ * offset.y +
                      backward_ * eye_distance * (1 - relative_depth)) /
                         scale_;
}

float Camera3d::get_scale_at(Vec3 position) const {
    return scale_ / std::max(to_camera_space(position).z, near_plane);
}

glm::vec4 Camera3d::to_clip(Vec3 position) const {
    const Vec3 point = to_camera_space(position);
    return {2 * point.x / stage.w, 2 * point.y / stage.h, point.z - 2 * near_plane, point.z};
}

} // namespace lumikins
