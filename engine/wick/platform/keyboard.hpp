#pragma once

#include <map>
#include <string>

namespace wick {

/// The accent on each dead key of the current keyboard layout, by scancode (USB usage ID). SDL
/// reports the US character for these keys.
std::map<int, std::string> get_dead_key_labels();

} // namespace wick
