#pragma once

#include <wick/platform/files.hpp>

namespace lumikins {

/// The level files in `directory`, in natural order.
std::vector<wick::Path> list_level_files(const wick::Path& directory);

/// The files of the campaign, in order: level 1 comes first.
std::vector<wick::Path> list_campaign_files();

/// The root of "My levels".
wick::Path get_own_levels_directory(const wick::Path& data_directory);

/// Resolves a command-line argument: a campaign level's number, a file or a directory. Throws
/// `wick::Error` if there is no such level.
std::vector<wick::Path> resolve_level_files(const std::string& name);

} // namespace lumikins
