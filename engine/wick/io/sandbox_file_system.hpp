#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/io/file_table.hpp>

#include <mutex>
#include <set>

namespace wick {

/// The file system of a headless run. Modifications stay in memory. Reads see those, then what a
/// recording carries, and last the native files.
class SandboxFileSystem : public FileSystem {
public:
    struct Settings {
        Path working_directory{};                    ///< the process's own if empty
        Path hidden_directory{};                     ///< native files under it appear to be missing
        std::vector<FileObservation> observations{}; ///< ordered by frame and write count
    };

    /// Starts in frame 0.
    explicit SandboxFileSystem(Settings settings);

    void advance_frame();
    /// Whether the run has read this native file.
    bool has_read(const Path& path) const;

    Path get_working_directory() override { return working_directory_; }
    FileType get_type(const Path& path) override;
    Listing list(const Path& directory) override;
    std::string read(const Path& path, std::size_t max_size) override;
    void write(const Path& path, std::string_view bytes) override;
    void rename(const Path& from, const Path& to) override;
    void remove(const Path& path) override;
    void remove_temporary_files(const Path& /*path*/) override {}
    std::shared_ptr<void> lock_directory(const Path& directory) override;
    std::shared_ptr<void> try_lock_file(const Path& path) override;

private:
    Path get_key(const Path& path) const { return get_table_key(working_directory_, path); }
    /// The path for the native file system, or nothing if it must not be consulted.
    std::optional<Path> find_native_path(const Path& path) const;
    /// Throws the recorded error of `operation`, or else calls `modify_table` with its key.
    void modify(const Path& path, const char* operation,
                FunctionRef<void(const Path& key)> modify_table);
    void apply_due_observations();

    Settings settings_;
    Path working_directory_;
    mutable std::recursive_mutex mutex_; // jobs inherit the file system
    FileTable table_;
    std::map<Path, std::weak_ptr<void>> held_locks_;
    std::set<Path> native_reads_;
    std::size_t next_observation_ = 0;
    int frame_ = 0, write_count_ = 0;
};

} // namespace wick
