#pragma once

#include <wick/app/config.hpp>

namespace wick {

/// Writes `applications/COMMAND.desktop`, in all of the game's languages, and its icon under
/// `data_directory`, such as ~/.local/share.
void write_desktop_entry(const Config& config, const Path& data_directory,
                         const std::string& command);

} // namespace wick
