#include <wick/io/file_table.hpp>

#include <algorithm>

namespace wick {
namespace {

FileType get_listed_type(const FileSystem::Listing& listing, const Path& path) {
    const auto found = listing.find(to_utf8(path.filename()));
    return found == listing.end() ? FileType::missing : found->second;
}

void set_listed_type(FileSystem::Listing& listing, const Path& path, FileType type) {
    if (get_listed_type(listing, path) == type) return; // a dangling link is listed as missing
    if (type == FileType::missing)
        listing.erase(to_utf8(path.filename()));
    else
        listing[to_utf8(path.filename())] = type;
}

} // namespace

Path get_table_key(const Path& working_directory, const Path& path) {
    const Path key = (working_directory / path).lexically_normal();
    return key.has_filename() ? key : key.parent_path();
}

bool is_within(const Path& path, const Path& directory) {
    return std::mismatch(directory.begin(), directory.end(), path.begin(), path.end()).first ==
           directory.end();
}

std::string FileState::get_error(const std::string& operation) const {
    const auto found = errors.find(operation);
    return found == errors.end() ? "" : found->second;
}

const FileState& FileTable::get_state(const Path& path) const {
    static const FileState unknown;
    const auto found = states_.find(path);
    return found == states_.end() ? unknown : found->second;
}

void FileTable::merge(const Path& path, const FileState& change) {
    if (change.type) set_type(path, *change.type);
    if (change.contents) set_type(path, FileType::regular);
    if (change.entries) set_type(path, FileType::directory);
    FileState& state = states_[path];
    if (change.contents) state.contents = change.contents;
    for (const auto& [operation, message] : change.errors) state.errors[operation] = message;
    if (change.is_locked) state.is_locked = change.is_locked;
    if (!change.entries) return;
    state.entries = change.entries;
    for (const Path& child : find_children(path))
        set_type(child, get_listed_type(*change.entries, child));
}

void FileTable::overlay_entries(const Path& directory, FileSystem::Listing& listing) const {
    for (const Path& child : find_children(directory)) {
        if (const auto type = get_state(child).type) set_listed_type(listing, child, *type);
    }
}

void FileTable::create_directories(const Path& directory) {
    if (directory.has_relative_path()) create_directories(directory.parent_path());
    const bool is_new = get_state(directory).type == FileType::missing;
    set_type(directory, FileType::directory);
    if (is_new) states_[directory].entries.emplace();
}

void FileTable::create_file(const Path& path, std::optional<std::string> contents) {
    create_directories(path.parent_path());
    merge(path,
          {.type = FileType::regular, .contents = std::move(contents), .errors = {{"read", ""}}});
}

void FileTable::rename(const Path& from, const Path& to) {
    FileState moved = get_state(from);
    moved.errors.clear();
    moved.is_locked.reset();
    set_type(from, FileType::missing);
    set_type(to, FileType::missing);
    merge(to, moved);
}

void FileTable::set_type(const Path& path, FileType type) {
    FileState& state = states_[path];
    if (state.type && state.type != type) {
        state.contents.reset();
        state.entries.reset();
    }
    state.type = type;
    const auto parent = states_.find(path.parent_path());
    if (path.has_relative_path() && parent != states_.end() && parent->second.entries)
        set_listed_type(*parent->second.entries, path, type);
}

std::vector<Path> FileTable::find_children(const Path& directory) const {
    std::vector<Path> children;
    for (auto entry = states_.upper_bound(directory);
         entry != states_.end() && is_within(entry->first, directory); ++entry) {
        if (entry->first.parent_path() == directory) children.push_back(entry->first);
    }
    return children;
}

} // namespace wick
