#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/io/file_table.hpp>

#include <functional>
#include <mutex>

namespace wick {

/// The file system of a run that is being recorded. It forwards to the native one, and reports
/// whatever a `SandboxFileSystem` would need to give the same results.
class ObservingFileSystem : public FileSystem {
public:
    using Observer = std::function<void(const FileObservation&)>;

    /// Files under `shipped_directories` come with the game, and are reported only if it writes
    /// them.
    ObservingFileSystem(std::vector<Path> shipped_directories, Observer observer);

    void advance_frame();

    Path get_working_directory() override { return working_directory_; }
    FileType get_type(const Path& path) override;
    Listing list(const Path& directory) override;
    std::string read(const Path& path, std::size_t max_size) override;
    void write(const Path& path, std::string_view bytes) override;
    void rename(const Path& from, const Path& to) override;
    void remove(const Path& path) override;
    void remove_temporary_files(const Path& path) override;
    std::shared_ptr<void> lock_directory(const Path& directory) override;
    std::shared_ptr<void> try_lock_file(const Path& path) override;

private:
    Path get_key(const Path& path) const { return get_table_key(working_directory_, path); }
    bool is_untouched_shipped_file(const Path& key);
    /// Reports the part of `observed` that the table does not predict.
    void observe(const Path& path, const FileState& observed);
    /// Calls `perform`, and observes its result or its `Error`.
    FileState observe_read(const Path& path, const char* operation,
                           FunctionRef<FileState()> perform);
    /// The same for a `perform` that modifies both the native files and the table.
    void observe_write(const Path& path, const char* operation,
                       FunctionRef<void(const Path& key)> perform);

    FileSystem& native_ = get_native_file_system();
    Path working_directory_ = native_.get_working_directory();
    std::vector<Path> shipped_directories_;
    Observer observer_;
    std::recursive_mutex mutex_; // jobs inherit the file system
    FileTable table_;
    int frame_ = 0, write_count_ = 0;
};

} // namespace wick
