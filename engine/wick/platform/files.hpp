#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All file access goes through these functions, so that a recording can capture it and a headless
/// run can redirect it: see file_system.hpp. A failure is an `Error` that names the path.
namespace wick {

using Path = std::filesystem::path;

/// `other` is a device, a pipe or a socket. Symbolic links are followed.
enum class FileType { missing, regular, directory, other };

/// The one conversion from a path to text.
std::string to_utf8(const Path& path);

/// Resolves `path` against the working directory, and removes its `.` and `..` components.
Path make_absolute(const Path& path);

FileType get_file_type(const Path& path);
inline bool file_exists(const Path& path) {
    return get_file_type(path) != FileType::missing;
}

std::string read_file(const Path& path, std::size_t max_size = std::size_t{64} << 20);

/// Replaces the file atomically: even after a power failure it has the old or the new contents.
/// Creates its parent directories, keeps its mode and follows a symbolic link.
void write_file(const Path& path, std::string_view bytes);

void rename_file(const Path& from, const Path& to);
/// Does nothing if the file is missing.
void remove_file(const Path& path);

/// The files in `directory` that have one of `extensions` (".yaml") in any letter case, in natural
/// order: 2 precedes 10. Hidden files are omitted.
std::vector<Path> list_files(const Path& directory,
                             std::initializer_list<std::string_view> extensions);
/// The subdirectories of `directory`, in natural order. Hidden ones are omitted.
std::vector<Path> list_directories(const Path& directory);

/// Blocks until no other process holds a lock on `directory`, which is created if it is missing.
class DirectoryLock {
public:
    explicit DirectoryLock(const Path& directory);

private:
    std::shared_ptr<void> handle_;
};

/// An exclusive lock on a file. It is released with its last copy, or when the process dies.
class FileLock {
public:
    /// Creates the file if it is missing. Returns nothing if it is already locked.
    static std::optional<FileLock> try_acquire(const Path& path);

private:
    explicit FileLock(std::shared_ptr<void> handle) : handle_(std::move(handle)) {}

    std::shared_ptr<void> handle_;
};

/// A new empty directory on the native file system, removed with its contents on destruction.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    ~TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

    const Path& path() const { return path_; }

private:
    Path path_;
};

Path get_executable_directory();
/// The data that ships with a game: `../share/wick/games/ID`, relative to the executable.
Path get_game_directory(std::string_view id);
/// The data that ships with the engine.
Path get_engine_directory();

} // namespace wick
