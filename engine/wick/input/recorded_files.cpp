#include <wick/input/recorded_files.hpp>

#include <wick/io/base64.hpp>

#include <array>
#include <climits>

namespace wick {
namespace {

constexpr std::array<std::string_view, 4> file_type_names{"missing", "regular", "directory",
                                                          "other"};

std::string_view get_type_name(FileType type) {
    return file_type_names[static_cast<int>(type)];
}

} // namespace

FileObservation read_file_observation(const yaml::Node& line) {
    line.keys({"frame", "after_writes", "file", "type", "base64", "entries", "errors", "locked"});
    FileState state;
    if (line["type"]) state.type = line["type"].choice<FileType>(file_type_names);
    if (line["base64"]) {
        state.contents = decode_base64(line["base64"].text());
        if (!state.contents) line["base64"].fail("'base64' is not valid Base64");
    }
    if (line["entries"]) {
        state.entries.emplace();
        for (const yaml::Node& entry : line["entries"].entries())
            (*state.entries)[entry.key()] = entry.choice<FileType>(file_type_names);
    }
    for (const yaml::Node& error : line["errors"].entries())
        state.errors[error.key()] = error.text();
    if (line["locked"]) state.is_locked = line["locked"].flag();
    constexpr std::size_t max_path_length = 4096;
    const std::string path = line["file"].text();
    if (path.size() > max_path_length) line["file"].fail("'file' is longer than 4096 bytes");
    return {line["frame"].integer({0, INT_MAX}), line["after_writes"].integer({0, INT_MAX}, 0),
            path, std::move(state)};
}

Json to_json(const FileObservation& observation) {
    const FileState& state = observation.state;
    std::vector<Json::Member> members{{"frame", observation.frame}};
    if (observation.write_count > 0) members.emplace_back("after_writes", observation.write_count);
    members.emplace_back("file", to_utf8(observation.path));
    if (state.type) members.emplace_back("type", get_type_name(*state.type));
    if (state.contents) members.emplace_back("base64", encode_base64(*state.contents));
    if (state.entries) {
        std::vector<Json::Member> entries;
        for (const auto& [name, type] : *state.entries)
            entries.emplace_back(name, get_type_name(type));
        members.emplace_back("entries", Json::object(entries));
    }
    if (!state.errors.empty())
        members.emplace_back("errors", Json::object({std::from_range, state.errors}));
    if (state.is_locked) members.emplace_back("locked", *state.is_locked);
    return Json::object(members);
}

} // namespace wick
