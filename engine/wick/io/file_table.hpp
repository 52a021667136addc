#pragma once

#include <wick/platform/file_system.hpp>

namespace wick {

/// What is known about one path. A field without a value is unknown.
struct FileState {
    std::optional<FileType> type{};
    std::optional<std::string> contents{};
    std::optional<FileSystem::Listing> entries{};
    /// The message with which each operation ("read", "list", "write", "rename", "remove" or
    /// "lock") fails. An empty one says that it succeeds again.
    std::map<std::string, std::string> errors{};
    std::optional<bool> is_locked{};

    std::string get_error(const std::string& operation) const;
};

/// Something that a recorded run learned from the file system, and when.
struct FileObservation {
    int frame = 0;
    int write_count = 0; ///< the modifications that the run attempted earlier in that frame
    Path path;
    FileState state;
};

/// A partial model of a file system, by normalized absolute path. Recording and replay both keep
/// one, so a recording needs only what the model would not predict.
class FileTable {
public:
    const FileState& get_state(const Path& path) const;
    /// Merges the known fields of `change`, and keeps listings and their entries consistent.
    void merge(const Path& path, const FileState& change);
    /// Adds to `listing` what is known about the entries of `directory`.
    void overlay_entries(const Path& directory, FileSystem::Listing& listing) const;

    void create_directories(const Path& directory);
    void create_file(const Path& path, std::optional<std::string> contents);
    void rename(const Path& from, const Path& to);

private:
    void set_type(const Path& path, FileType type);
    std::vector<Path> find_children(const Path& directory) const;

    std::map<Path, FileState> states_;
};

/// The key of `path` in a `FileTable`.
Path get_table_key(const Path& working_directory, const Path& path);

/// Whether `path` is `directory` or lies under it, by their components.
bool is_within(const Path& path, const Path& directory);

} // namespace wick
