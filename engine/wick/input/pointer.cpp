#include <wick/input/pointer.hpp>

#include <glm/geometric.hpp>

#include <cmath>
#include <utility>

namespace wick {
namespace {

constexpr int long_press_updates = 30;

} // namespace

void PointerTracker::begin_update() {
    state.moved = state.pressed = state.released = state.tapped = false;
    state.drag = state.wheel = {0, 0};
    state.swipe = state.wheel_steps = {0, 0};
    state.pinch = 1;
    state.dragging = state.dragging && state.down;
    state.long_pressed =
        state.down && !state.dragging && ++held_update_count_ == long_press_updates;
}

void PointerTracker::handle_event(const event::PointerChange& point) {
    using PointerChange = event::PointerChange;
    const bool touch = point.finger != PointerChange::mouse;
    if (state.down && touch != state.touch) return; // the first device down owns the pointer
    state.touch = touch;
    state.hovering = !touch;

    const auto contact = std::ranges::find(contacts_, point.finger, &Contact::finger);
    if (contact != contacts_.end()) {
        move_contact(*contact, point.at);
        if (point.phase != PointerChange::up) return;
        contacts_.erase(contact);
        state.down = !contacts_.empty();
        state.released = !state.down;
        state.tapped = state.released && !state.dragging;
        if (state.down) state.at = swipe_origin_ = contacts_.front().position;
    } else if (!state.down && (!touch || point.phase == PointerChange::down)) {
        state.moved |= state.at != point.at;
        state.at = point.at;
        if (point.phase != PointerChange::down) return;
        contacts_.push_back({point.finger, point.at});
        state.start = swipe_origin_ = point.at;
        last_swipe_ = {0, 0};
        state.down = state.pressed = true;
        held_update_count_ = 0;
    } else if (point.phase == PointerChange::down && contacts_.size() == 1) {
        contacts_.push_back({point.finger, point.at});
        state.at = (state.at + point.at) / 2.0F;
        state.dragging = true;
    }
}

void PointerTracker::handle_event(const event::Wheel& wheel) {
    state.wheel += wheel.notches;
    for (const int axis : {0, 1}) {
        float& remainder = wheel_remainder_[axis];
        if (remainder * wheel.notches[axis] < 0) remainder = 0; // the direction reversed
        remainder += wheel.notches[axis];
        // The factor absorbs rounding errors, so that fractions which add up to 1 make a step.
        const int steps = static_cast<int>(remainder * 1.0001F);
        state.wheel_steps[axis] += steps;
        remainder -= steps;
    }
}

void PointerTracker::move_contact(Contact& contact, Vec2 position) {
    const auto get_spread = [&] {
        return std::max(glm::distance(contacts_.front().position, contacts_.back().position), 1.0F);
    };
    const float previous_spread = get_spread();
    const Vec2 previous_position = state.at;
    contact.position = position;
    state.pinch *= get_spread() / previous_spread;
    state.at = (contacts_.front().position + contacts_.back().position) / 2.0F;
    state.moved |= state.at != previous_position;
    if (contacts_.size() == 1) detect_swipe();
    if (state.dragging) {
        state.drag += state.at - previous_position;
    } else if (glm::distance(state.at, state.start) > drag_threshold_ * (state.touch ? 1.5F : 1)) {
        state.dragging = true;
        state.drag += state.at - state.start; // keeps the dragged object under the pointer
    }
}

void PointerTracker::detect_swipe() {
    const Vec2 delta = state.at - swipe_origin_;
    if (glm::length(delta) < 3 * drag_threshold_) return;
    const int axis = std::abs(delta.x) >= std::abs(delta.y) ? 0 : 1;
    Int2 swipe{0, 0};
    swipe[axis] = delta[axis] > 0 ? 1 : -1;
    if (std::exchange(last_swipe_, swipe) != swipe) state.swipe = swipe;
    swipe_origin_ = state.at;
}

void PointerTracker::cancel() {
    contacts_.clear();
    state.down = false;
    wheel_remainder_ = {0, 0};
    begin_update();
}

} // namespace wick
