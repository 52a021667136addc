#pragma once

#include <wick/core/hash.hpp>
#include <wick/gfx/canvas.hpp>

namespace wick {

inline constexpr int updates_per_second = 60;

/// One screen of a game. To stay deterministic, it reads input and a seeded generator, never a
/// clock.
class Scene {
public:
    Scene() = default;
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// Called on a fixed timestep, 60 times a second, while the scene is on top.
    virtual void update() {}
    /// Called for each rendered frame, at the display's rate. It may fill caches, but must change
    /// nothing that `update` reads.
    virtual void draw(Canvas& canvas) const = 0;

    /// An overlay leaves the scenes below it drawn.
    virtual bool is_overlay() const { return false; }
    /// Called when the scene above it has been popped.
    virtual void resume() {}
    /// Adds the state that a replay compares with its recording, to detect divergence.
    virtual void checksum(Hash& /*hash*/) const {}
};

/// Fixed-timestep interpolation: a value that is drawn between its last two updates, so that it
/// moves evenly at any refresh rate. Set it in every update.
template <class T>
class Smooth {
public:
    Smooth(T value = {}) : previous_(value), current_(value) {}

    void set(T value) {
        previous_ = current_;
        current_ = value;
    }
    const T& now() const { return current_; }
    T on(const Canvas& canvas) const {
        return current_ + (previous_ - current_) * (1 - canvas.between);
    }

private:
    T previous_, current_;
};

} // namespace wick
