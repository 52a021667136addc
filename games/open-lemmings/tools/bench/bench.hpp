#pragma once

#include <chrono>
#include <string>
#include <vector>

/// What `bin/wick bench` times inside the game.
namespace lumikins::bench {

using Measurements = std::vector<std::pair<std::string, double>>;

struct FrameOptions {
    std::string level = "24", size = "1280x720";
    int lumikins = 100, frames = 18'000, tick = 0, angle = 0;
    bool retro = false, no_bloom = false, turn = false;
};

/// Whole frames of a level that plays its solution in a window: update, drawing and presenting.
Measurements time_frames(const FrameOptions& options);
Measurements time_walkers();
Measurements time_rewind();
/// The longest frame of each user action, or the median one of "steady" and "drag". `NAME: OTHER`
/// is what `NAME` is to be compared with.
Measurements time_screens();

double measure_milliseconds(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double get_percentile(std::vector<double> values, double fraction);

} // namespace lumikins::bench
