#pragma once

#include <Service/art.hpp>
#include <Sim/world.hpp>
#include <View/camera.hpp>

namespace lumikins {

/// An event with its timestamp.
struct TimedEvent : Event {
    int tick;
};

/// The complete input for rendering one frame of a level. Rendering is stateless, so a rewind
/// reproduces every frame, including its particles.
struct RenderState {
    const World& world;
    std::span<const Lumi> previous_lumikins;   ///< as of the previous tick
    std::span<const TimedEvent> recent_events; ///< oldest first
    float interpolation;                       ///< 0 at the previous tick, 1 at the current one
    float ambient_seconds;                     ///< advances even while paused
    bool reduced_motion;                       ///< disables flashes and reduces animation

    float get_interpolated_tick() const {
        return static_cast<float>(world.tick() - 1) + interpolation;
    }
    /// Returns the time since `event`, in ticks.
    float get_age(const TimedEvent& event) const {
        return std::max(get_interpolated_tick() - event.tick + 1, 0.0F);
    }

    /// Interpolates between the previous and the current tick.
    Vec2 get_foot_position(const Lumi& lumi) const {
        const Vec2 current = lumikins::get_foot_position(lumi.x, lumi.y);
        const auto previous =
            std::ranges::lower_bound(previous_lumikins, lumi.number, {}, &Lumi::number);
        if (previous == previous_lumikins.end() || previous->number != lumi.number) return current;
        return current + (lumikins::get_foot_position(previous->x, previous->y) - current) *
                             (1 - interpolation);
    }
};

/// Receives sprites in back-to-front order, in level coordinates.
class SpriteSink {
public:
    virtual ~SpriteSink() = default;
    virtual void sprite(const wick::Image& image, Vec2 position,
                        const wick::SpriteStyle& style) = 0;
};

/// A `SpriteSink` that also receives glows.
class BillboardSink : public SpriteSink {
public:
    virtual void glow(Vec2 position, float radius, Color color) = 0;
};

} // namespace lumikins
