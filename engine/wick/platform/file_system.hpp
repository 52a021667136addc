#pragma once

#include <wick/platform/files.hpp>

#include <cstdint>
#include <map>

namespace wick {

/// The implementation behind the functions of files.hpp. Relative paths are resolved against
/// `get_working_directory()`. A failure is an `Error` that names the path.
class FileSystem {
public:
    /// The entries of a directory by name, hidden ones included.
    using Listing = std::map<std::string, FileType>;

    FileSystem() = default;
    virtual ~FileSystem() = default;
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;

    virtual Path get_working_directory() = 0;
    virtual FileType get_type(const Path& path) = 0;
    virtual Listing list(const Path& directory) = 0;
    virtual std::string read(const Path& path, std::size_t max_size) = 0;

    virtual void write(const Path& path, std::string_view bytes) = 0;
    virtual void rename(const Path& from, const Path& to) = 0;
    virtual void remove(const Path& path) = 0;
    /// Removes what killed writers of `path` have left. No process may be writing it now.
    virtual void remove_temporary_files(const Path& path) = 0;

    /// Each returns a handle that holds the lock while it lives.
    virtual std::shared_ptr<void> lock_directory(const Path& directory) = 0;
    /// The handle is null if the file is already locked.
    virtual std::shared_ptr<void> try_lock_file(const Path& path) = 0;
};

/// The operating system's files.
FileSystem& get_native_file_system();

/// The file system that the calling thread uses: the native one, outside any `FileSystemScope`.
FileSystem& get_current_file_system();

/// Makes a file system current on this thread, in the manner of an OpenGL context. It is not passed
/// by reference because a game's plain `yaml::load(path)` must be redirected too.
class FileSystemScope {
public:
    explicit FileSystemScope(FileSystem& file_system);
    ~FileSystemScope();
    FileSystemScope(const FileSystemScope&) = delete;
    FileSystemScope& operator=(const FileSystemScope&) = delete;

private:
    FileSystem* previous_;
};

/// Throws the `Error` "PATH: cannot OPERATION: CAUSE".
[[noreturn]] void throw_file_error(const Path& path, std::string_view operation,
                                   std::error_code cause);
[[noreturn]] void throw_file_too_large(const Path& path, std::size_t max_size);

/// A value that changes whenever the native file is modified or replaced.
std::uint64_t get_modification_stamp(const Path& path);

/// Whether both paths exist and refer to the same native file.
bool is_same_file(const Path& a, const Path& b);

/// A native file that grows by appending. Each piece reaches the operating system at once, so it
/// survives a crash of the process.
class AppendFile {
public:
    explicit AppendFile(const Path& path);
    void append(std::string_view bytes);

private:
    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace wick
