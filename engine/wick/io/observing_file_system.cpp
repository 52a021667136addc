#include <wick/io/observing_file_system.hpp>

#include <wick/core/error.hpp>

#include <algorithm>

namespace wick {
namespace {

/// The part of `observed` that differs from `known`, if any.
std::optional<FileState> find_change(const FileState& known, FileState observed) {
    if (observed.type == known.type) observed.type.reset();
    if (observed.contents == known.contents) observed.contents.reset();
    if (observed.entries == known.entries) observed.entries.reset();
    if (observed.is_locked == known.is_locked.value_or(false)) observed.is_locked.reset();
    std::erase_if(observed.errors,
                  [&](const auto& error) { return error.second == known.get_error(error.first); });
    const bool is_empty = !observed.type && !observed.contents && !observed.entries &&
                          !observed.is_locked && observed.errors.empty();
    return is_empty ? std::nullopt : std::optional(std::move(observed));
}

} // namespace

ObservingFileSystem::ObservingFileSystem(std::vector<Path> shipped_directories, Observer observer)
    : shipped_directories_(std::move(shipped_directories)), observer_(std::move(observer)) {}

void ObservingFileSystem::advance_frame() {
    const std::scoped_lock lock(mutex_);
    ++frame_;
    write_count_ = 0;
}

FileType ObservingFileSystem::get_type(const Path& path) {
    return *observe_read(path, "stat", [&] {
                return FileState{.type = native_.get_type(path)};
            }).type;
}

FileSystem::Listing ObservingFileSystem::list(const Path& directory) {
    return *observe_read(directory, "list", [&] {
                return FileState{.entries = native_.list(directory)};
            }).entries;
}

std::string ObservingFileSystem::read(const Path& path, std::size_t max_size) {
    return *observe_read(path, "read", [&] {
                return FileState{.contents = native_.read(path, max_size)};
            }).contents;
}

void ObservingFileSystem::write(const Path& path, std::string_view bytes) {
    observe_write(path, "write", [&](const Path& key) {
        // From now on the game no longer has the file that the run started with.
        if (is_untouched_shipped_file(key) && native_.get_type(path) == FileType::regular)
            observer_({.path = key, .state = {.contents = native_.read(path, SIZE_MAX)}});
        native_.write(path, bytes);
        table_.create_file(key, std::string(bytes));
    });
}

void ObservingFileSystem::rename(const Path& from, const Path& to) {
    observe_write(from, "rename", [&](const Path& key) {
        native_.rename(from, to);
        table_.rename(key, get_key(to));
    });
}

void ObservingFileSystem::remove(const Path& path) {
    observe_write(path, "remove", [&](const Path& key) {
        native_.remove(path);
        table_.merge(key, {.type = FileType::missing});
    });
}

void ObservingFileSystem::remove_temporary_files(const Path& path) {
    native_.remove_temporary_files(path);
}

std::shared_ptr<void> ObservingFileSystem::lock_directory(const Path& directory) {
    std::shared_ptr<void> handle;
    observe_write(directory, "lock", [&](const Path& key) {
        handle = native_.lock_directory(directory);
        table_.create_directories(key);
    });
    return handle;
}

std::shared_ptr<void> ObservingFileSystem::try_lock_file(const Path& path) {
    std::shared_ptr<void> handle;
    observe_write(path, "lock", [&](const Path& key) {
        handle = native_.try_lock_file(path);
        observe(path, {.is_locked = !handle});
        table_.create_file(key, std::nullopt);
    });
    return handle;
}

bool ObservingFileSystem::is_untouched_shipped_file(const Path& key) {
    const std::scoped_lock lock(mutex_);
    return !table_.get_state(key).contents &&
           std::ranges::any_of(shipped_directories_,
                               [&](const Path& directory) { return is_within(key, directory); });
}

void ObservingFileSystem::observe(const Path& path, const FileState& observed) {
    const std::scoped_lock lock(mutex_);
    const Path key = get_key(path);
    if (const std::optional<FileState> change = find_change(table_.get_state(key), observed)) {
        table_.merge(key, *change);
        observer_({frame_, write_count_, key, *change});
    }
}

FileState ObservingFileSystem::observe_read(const Path& path, const char* operation,
                                            FunctionRef<FileState()> perform) {
    if (is_untouched_shipped_file(get_key(path))) return perform();
    FileState result;
    try {
        result = perform();
    } catch (const Error& error) {
        observe(path, {.errors = {{operation, error.what()}}});
        throw;
    }
    result.errors[operation] = "";
    observe(path, result);
    return result;
}

void ObservingFileSystem::observe_write(const Path& path, const char* operation,
                                        FunctionRef<void(const Path&)> perform) {
    const std::scoped_lock lock(mutex_);
    std::string message;
    try {
        perform(get_key(path));
    } catch (const Error& error) {
        message = error.what();
    }
    observe(path, {.errors = {{operation, message}}});
    ++write_count_;
    if (!message.empty()) throw Error(message);
}

} // namespace wick
