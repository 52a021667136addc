#pragma once

#include <wick/scene/scene.hpp>

#include <cmath>
#include <utility>

namespace wick {

/// Converts the time between frames into a number of fixed updates and an interpolation factor.
class FixedTimestep {
public:
    /// Limits the catch-up after a stall; the rest of the time is dropped.
    static constexpr int max_updates_per_frame = 5;

    /// Returns the number of updates that are due after `seconds` more.
    int advance(double seconds) {
        double updates = seconds * updates_per_second;
        mean_updates_per_frame_ += (std::min(updates, 1.3) - mean_updates_per_frame_) / 16;
        // At 60 Hz, clock jitter would alternate between zero and two updates, so snap to one. At
        // 50 or 75 Hz, snapping would itself make motion uneven.
        if (std::abs(mean_updates_per_frame_ - 1) < 0.05 && std::abs(updates + drift_ - 1) < 0.2) {
            drift_ += updates - 1;
            updates = 1;
        } else {
            updates += std::exchange(drift_, 0);
        }
        accumulator_ = std::clamp<double>(accumulator_ + updates, 0, max_updates_per_frame);
        const int update_count = static_cast<int>(accumulator_);
        accumulator_ -= update_count;
        return update_count;
    }

    /// The fraction of an update that has elapsed since the last one.
    float get_interpolation_factor() const { return static_cast<float>(accumulator_); }

private:
    double accumulator_ = 0, drift_ = 0;
    double mean_updates_per_frame_ = 1; // an exponential moving average
};

} // namespace wick
