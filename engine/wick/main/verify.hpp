#pragma once

#include <wick/app/config.hpp>

namespace wick {

/// Decodes every asset in the game's directory, then runs the first scene and every listed shot.
/// Packaging and the tests run it on an installed copy, which has only the declared directories.
void verify_game_data(const Config& config);

} // namespace wick
