#include <wick/platform/user_data.hpp>

#include <wick/platform/environment.hpp>

namespace wick {

Path get_user_data_directory(std::string_view game_id) {
    if (const Path parent = get_environment_variable("WICK_DATA_DIR"); !parent.empty())
        return parent / game_id;
    // The XDG Base Directory Specification says to ignore an empty or relative value.
    if (const Path data_home = get_environment_variable("XDG_DATA_HOME"); data_home.is_absolute())
        return data_home / "wick" / game_id;
    // Without a home directory, saving fails as on a read-only disk: the player is told.
    const Path home = get_environment_variable("HOME");
    return home.empty() ? "/dev/null/no-home" : home / ".local/share/wick" / game_id;
}

} // namespace wick
