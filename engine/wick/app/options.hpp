#pragma once

#include <wick/input/bindings.hpp>

namespace wick {

/// The player's settings, stored in `options.json`.
struct Options {
    static constexpr int max_volume = 10;

    int music = 7;
    int sound = 8;
    std::string language; ///< empty selects the system's language
    bool fullscreen = false;
    bool effects = true; ///< bloom
    bool reduced_motion = false;
    NameMap<bool> game; ///< the game-specific options that the player has changed
    BindingOverrides bindings;

    static Options read(const yaml::Node& root);
    Json write() const;
};

} // namespace wick
