#pragma once

#include <wick/platform/files.hpp>

namespace wick {

/// The directory for a game's saves and options. It may not exist yet. The environment variable
/// `WICK_DATA_DIR` overrides its parent.
Path get_user_data_directory(std::string_view game_id);

} // namespace wick
