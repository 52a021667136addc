#pragma once

#include <wick/core/random.hpp>
#include <wick/gfx/canvas.hpp>

#include <cmath>

namespace wick {

/// A particle system for radial bursts of glowing particles, which decelerate and fade.
class Sparks {
public:
    /// The fastest particles travel about `radius` units.
    void burst(Vec2 position, Color color, int count = 18, float radius = 30);

    void update();

    void draw(Canvas& canvas) const;

private:
    struct Spark {
        Vec2 position, velocity;
        Color color;
        float life;
    };
    static constexpr float drag = 0.09F;

    Random random_; // separate from `App::random`, so that visual changes cannot affect gameplay
    std::vector<Spark> sparks_;
};

} // namespace wick
