#include <wick/platform/file_system.hpp>

#include <wick/core/error.hpp>
#include <wick/core/hash.hpp>

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace wick {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code get_last_error() {
    return {errno, std::generic_category()};
}

File open_file(const Path& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), std::fclose};
}

bool write_and_flush(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
           std::fflush(file) == 0;
}

void create_directory_tree(const Path& directory) {
    std::error_code error;
    fs::create_directories(directory, error);
    if (error) throw_file_error(directory, "create the directory", error);
}

/// Truncated, so that a temporary file's name is never too long where the file's own is not.
std::string get_temporary_prefix(const Path& file) {
    return fmt::format(".{}.writing-", file.filename().native().substr(0, 200));
}

/// Unlike `weakly_canonical`, this also follows a link whose target does not exist yet.
Path resolve_links(const Path& path) {
    constexpr int max_link_count = 40;
    Path target = absolute(path);
    std::error_code error;
    for (int count = 0; is_symlink(symlink_status(target, error)); ++count) {
        if (count == max_link_count)
            throw_file_error(path, "write", {ELOOP, std::generic_category()});
        target = target.parent_path() / read_symlink(target);
    }
    return target;
}

FileType to_file_type(bool exists, bool is_directory, bool is_regular) {
    return is_directory ? FileType::directory
           : is_regular ? FileType::regular
           : exists     ? FileType::other
                        : FileType::missing;
}

class NativeFileSystem : public FileSystem {
public:
    Path get_working_directory() override { return fs::current_path(); }

    FileType get_type(const Path& path) override {
        std::error_code ignored;
        const fs::file_status found = status(path, ignored);
        return to_file_type(exists(found), is_directory(found), is_regular_file(found));
    }

    Listing list(const Path& directory) override {
        std::error_code error;
        const fs::directory_iterator entries(directory, error);
        if (error) throw_file_error(directory, "list", error);
        Listing listing;
        for (const fs::directory_entry& entry : entries) {
            listing[to_utf8(entry.path().filename())] = to_file_type(
                entry.exists(error), entry.is_directory(error), entry.is_regular_file(error));
        }
        return listing;
    }

    std::string read(const Path& path, std::size_t max_size) override {
        const File file = open_file(path, "rbe");
        if (!file) throw_file_error(path, "read", get_last_error());
        std::string bytes;
        std::array<char, 1 << 16> block;
        while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
            bytes.append(block.data(), count);
            if (bytes.size() > max_size) throw_file_too_large(path, max_size);
        }
        if (std::ferror(file.get())) throw_file_error(path, "read", get_last_error());
        return bytes;
    }

    void write(const Path& path, std::string_view bytes) override {
        const Path target = resolve_links(path);
        struct stat original{};
        const bool replaces = stat(target.c_str(), &original) == 0;
        if (replaces && !S_ISREG(original.st_mode))
            throw Error(to_utf8(path) + ": cannot write: not a regular file");
        // A rename would ignore that the user has made the file read-only.
        if (replaces && access(target.c_str(), W_OK) != 0)
            throw_file_error(path, "write", get_last_error());
        create_directory_tree(target.parent_path());

        const Path temporary =
            target.parent_path() / (get_temporary_prefix(target) + std::to_string(gettid()));
        const File file = open_file(temporary, "wbe");
        if (!file) throw_file_error(path, "write", get_last_error());
        const int descriptor = fileno(file.get());
        if (replaces) { // these fail harmlessly on file systems that have no owners or modes
            std::ignore = fchown(descriptor, original.st_uid, original.st_gid);
            fchmod(descriptor, original.st_mode & ALLPERMS);
        }
        if (!write_and_flush(file.get(), bytes) || fsync(descriptor) != 0 ||
            std::rename(temporary.c_str(), target.c_str()) != 0) {
            const std::error_code cause = get_last_error();
            unlink(temporary.c_str());
            throw_file_error(path, "write", cause);
        }
        if (const File parent = open_file(target.parent_path(), "re")) fsync(fileno(parent.get()));
    }

    void rename(const Path& from, const Path& to) override {
        if (std::rename(from.c_str(), to.c_str()) != 0)
            throw_file_error(from, "rename", get_last_error());
    }

    void remove(const Path& path) override {
        if (unlink(path.c_str()) != 0 && errno != ENOENT)
            throw_file_error(path, "remove", get_last_error());
    }

    void remove_temporary_files(const Path& path) override {
        const std::string prefix = get_temporary_prefix(path);
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(path.parent_path(), ignored)) {
            if (entry.path().filename().native().starts_with(prefix)) unlink(entry.path().c_str());
        }
    }

    std::shared_ptr<void> lock_directory(const Path& directory) override {
        create_directory_tree(directory);
        File file = open_file(directory, "re");
        if (!file) throw_file_error(directory, "lock", get_last_error());
        flock(fileno(file.get()), LOCK_EX);
        return file;
    }

    std::shared_ptr<void> try_lock_file(const Path& path) override {
        create_directory_tree(absolute(path).parent_path());
        File file = open_file(path, "ae");
        if (!file) throw_file_error(path, "lock", get_last_error());
        if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return {};
        return file;
    }
};

} // namespace

FileSystem& get_native_file_system() {
    static NativeFileSystem file_system;
    return file_system;
}

Path get_executable_directory() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

std::uint64_t get_modification_stamp(const Path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return Hash()
        .add(status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec)
        .value();
}

TemporaryDirectory::TemporaryDirectory() {
    std::string pattern = absolute(fs::temp_directory_path() / "wick-XXXXXX").native();
    if (!mkdtemp(pattern.data()))
        throw_file_error(pattern, "create the directory", get_last_error());
    path_ = pattern;
}

AppendFile::AppendFile(const Path& path) : path_(path), file_(open_file(path, "abe")) {
    if (!file_) throw_file_error(path_, "write", get_last_error());
}

void AppendFile::append(std::string_view bytes) {
    if (!write_and_flush(file_.get(), bytes)) throw_file_error(path_, "write", get_last_error());
}

} // namespace wick
