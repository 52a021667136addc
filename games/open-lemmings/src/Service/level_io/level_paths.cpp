#include <Service/level_io/level_paths.hpp>

#include <wick/core/error.hpp>

#include <fmt/core.h>

#include <charconv>

namespace lumikins {

std::vector<wick::Path> list_level_files(const wick::Path& directory) {
    return wick::list_files(directory, {".yaml", ".yml", ".json"});
}

std::vector<wick::Path> list_campaign_files() {
    return list_level_files(wick::get_game_directory("open-lemmings") / "levels");
}

wick::Path get_own_levels_directory(const wick::Path& data_directory) {
    return wick::make_absolute(data_directory / "levels");
}

std::vector<wick::Path> resolve_level_files(const std::string& name) {
    if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos) {
        const std::vector<wick::Path> campaign = list_campaign_files();
        std::size_t number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (number < 1 || number > campaign.size()) {
            throw wick::Error(fmt::format("there is no level {}: the campaign has levels 1 to {}",
                                          name, campaign.size()));
        }
        return {campaign[number - 1]};
    }
    if (wick::get_file_type(name) != wick::FileType::directory) return {name};
    std::vector<wick::Path> files = list_level_files(name);
    if (files.empty()) throw wick::Error(name + ": the directory contains no level files");
    return files;
}

} // namespace lumikins
