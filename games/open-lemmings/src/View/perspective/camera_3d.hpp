#pragma once

#include <View/camera.hpp>

#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>

namespace lumikins {

/// A position in level pixels, with z towards the viewer. The simulation is in the plane z = 0.
using Vec3 = glm::vec3;

/// The perspective projection of a `Camera`. At angle 0, the plane z = 0 matches the flat view.
class Camera3d {
public:
    /// From the eye to the center of the stage, in view units.
    static constexpr float eye_distance = 900;
    static constexpr float max_half_depth = 12;

    explicit Camera3d(const Camera& camera);

    Vec2 project(Vec3 position) const;
    /// Intersects the ray through `view_position` with the plane at `z`.
    Vec2 unproject(Vec2 view_position, float z = 0) const;
    /// The point on that ray at `relative_depth` times the depth of the stage's center.
    Vec3 get_point_on_ray(Vec2 view_position, float relative_depth) const;
    /// View units per level pixel, for a billboard at `position`.
    float get_scale_at(Vec3 position) const;
    /// To clip space, for a render target that covers the stage and whose row 0 is the top.
    glm::vec4 to_clip(Vec3 position) const;

    Vec3 get_eye() const { return center_ + backward_ * (eye_distance / scale_); }
    /// The view plane's axes, which are those of a billboard.
    Vec3 get_right() const { return right_; }
    Vec3 get_down() const { return down_; }
    /// The terrain is extruded this far on either side of z = 0. It grows from 0 with the angle, so
    /// that the first frame of a turn matches the flat view.
    float get_half_depth() const { return half_depth_; }

private:
    /// x and y are view units from the stage's center, before the perspective division. z is the
    /// relative depth, which is 1 at the center.
    Vec3 to_camera_space(Vec3 position) const;

    Vec3 center_, right_, down_, backward_;
    float scale_, half_depth_;
};

} // namespace lumikins
