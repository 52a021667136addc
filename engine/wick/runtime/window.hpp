#pragma once

#include <wick/app/config.hpp>

namespace wick {

struct PlaySettings {
    StartupConfig start;
    Int2 size{0, 0};
    Path record;        ///< the path of a recording to write
    Path file;          ///< delivered to the game as a dropped file
    std::string notice; ///< the key of a text to show at startup
};

/// The desktop main loop: runs the game in a window until it ends. Returns the id of the game that
/// it asked to launch, or an empty string.
std::string play_in_window(const Config& config, PlaySettings settings);

} // namespace wick
