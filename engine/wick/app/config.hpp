#pragma once

#include <wick/input/recording.hpp>
#include <wick/platform/files.hpp>

namespace wick {

/// A screenshot that the tests take and compare with `tests/golden/NAME.png`.
struct GoldenShot {
    std::string name;
    StartupConfig start;
    int frames;
    Int2 size;
    bool needs_gl;
};

/// A game's `config/game.yaml`. Every key, and the file itself, is optional.
struct Config {
    std::string id;
    Path directory;
    std::string title, description; ///< text keys, or plain text
    Path picture, icon;             ///< the launcher's cover image and the window's icon
    Int2 view{480, 270};
    std::vector<Path> fonts; ///< the main font, then its fallbacks
    bool hidden = false;     ///< not listed by the launcher
    std::vector<GoldenShot> shots;

    static Config load(std::string_view id) { return load(id, get_game_directory(id)); }
    static Config load(std::string_view id, const Path& directory);
    /// The directories of the engine's and the game's language files.
    std::vector<Path> get_language_directories() const;
};

/// Parses a size such as "1280x720".
Int2 parse_size(std::string_view text);

} // namespace wick
