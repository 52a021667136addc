#pragma once

#include <wick/input/event.hpp>

namespace wick {

/// The mouse or the fingers, in view units. Edges and deltas last for one update.
struct Pointer {
    Vec2 at{-1000, -1000};
    Vec2 start{0, 0}; ///< the position of the last press
    bool touch = false;
    bool hovering = false; ///< the mouse is over the window; a finger never hovers
    bool moved = false;
    bool moved_in_scene = false; ///< has moved since the top scene last changed
    bool down = false;
    bool pressed = false;
    bool released = false;
    bool tapped = false;       ///< released without a drag or a pinch
    bool long_pressed = false; ///< has just been held still for half a second
    bool dragging = false;
    Vec2 drag{0, 0};        ///< the drag distance since the last update
    Int2 swipe{0, 0};       ///< a unit step along one axis, once for each direction of a drag
    Vec2 wheel{0, 0};       ///< notches, possibly fractional: y is positive away from the player
    Int2 wheel_steps{0, 0}; ///< whole notches: fractions accumulate over updates
    float pinch = 1;        ///< the factor by which two fingers have spread since the last update
};

/// Merges mouse and touch events into one `Pointer`, and recognizes gestures.
class PointerTracker {
public:
    explicit PointerTracker(Int2 view_size) : drag_threshold_(view_size.y / 64.0F) {}

    void begin_update();
    void handle_event(const event::PointerChange& point);
    void handle_event(const event::Wheel& wheel);
    /// Ends the current gesture without a tap or a release.
    void cancel();

    Pointer state;

private:
    struct Contact {
        int finger;
        Vec2 position;
    };

    void move_contact(Contact& contact, Vec2 position);
    void detect_swipe();

    float drag_threshold_;
    std::vector<Contact> contacts_;
    int held_update_count_ = 0;
    Vec2 swipe_origin_{0, 0};
    Int2 last_swipe_{0, 0};
    Vec2 wheel_remainder_{0, 0};
};

} // namespace wick
