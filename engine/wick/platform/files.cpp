// The parts of file access that are the same on every operating system.
#include <wick/platform/file_system.hpp>

#include <wick/core/error.hpp>
#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace wick {
namespace {

thread_local FileSystem* current_file_system = nullptr;

std::vector<Path> list_visible(const Path& directory,
                               FunctionRef<bool(const Path& name, FileType type)> is_selected) {
    std::vector<std::string> names;
    for (const auto& [name, type] : get_current_file_system().list(directory)) {
        if (!name.starts_with('.') && is_selected(name, type)) names.push_back(name);
    }
    std::ranges::sort(names, is_naturally_less);
    std::vector<Path> paths;
    paths.reserve(names.size());
    for (const std::string& name : names) paths.push_back(directory / name);
    return paths;
}

} // namespace

FileSystem& get_current_file_system() {
    return current_file_system ? *current_file_system : get_native_file_system();
}

FileSystemScope::FileSystemScope(FileSystem& file_system)
    : previous_(std::exchange(current_file_system, &file_system)) {}

FileSystemScope::~FileSystemScope() {
    current_file_system = previous_;
}

void throw_file_error(const Path& path, std::string_view operation, std::error_code cause) {
    throw Error(fmt::format("{}: cannot {}: {}", to_utf8(path), operation, cause.message()));
}

void throw_file_too_large(const Path& path, std::size_t max_size) {
    throw Error(fmt::format("{}: larger than the limit of {} bytes", to_utf8(path), max_size));
}

std::string to_utf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Path make_absolute(const Path& path) {
    if (path.is_absolute()) return path.lexically_normal();
    return (get_current_file_system().get_working_directory() / path).lexically_normal();
}

FileType get_file_type(const Path& path) {
    return get_current_file_system().get_type(path);
}

std::string read_file(const Path& path, std::size_t max_size) {
    return get_current_file_system().read(path, max_size);
}

void write_file(const Path& path, std::string_view bytes) {
    get_current_file_system().write(path, bytes);
}

void rename_file(const Path& from, const Path& to) {
    get_current_file_system().rename(from, to);
}

void remove_file(const Path& path) {
    get_current_file_system().remove(path);
}

std::vector<Path> list_files(const Path& directory,
                             std::initializer_list<std::string_view> extensions) {
    return list_visible(directory, [&](const Path& name, FileType type) {
        const std::string extension = to_utf8(name.extension());
        return type != FileType::directory &&
               std::ranges::any_of(extensions, [&](std::string_view expected) {
                   return equals_ignoring_case(expected, extension);
               });
    });
}

std::vector<Path> list_directories(const Path& directory) {
    return list_visible(directory,
                        [](const Path&, FileType type) { return type == FileType::directory; });
}

DirectoryLock::DirectoryLock(const Path& directory)
    : handle_(get_current_file_system().lock_directory(directory)) {}

std::optional<FileLock> FileLock::try_acquire(const Path& path) {
    std::shared_ptr<void> handle = get_current_file_system().try_lock_file(path);
    return handle ? std::optional(FileLock(std::move(handle))) : std::nullopt;
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path get_game_directory(std::string_view id) {
    // In a build directory this is a link; messages should name the file that a developer edits.
    return weakly_canonical(get_executable_directory().parent_path() / "share/wick/games" / id);
}

Path get_engine_directory() {
    return weakly_canonical(get_executable_directory().parent_path() / "share/wick/engine");
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code missing;
    return equivalent(a, b, missing);
}

} // namespace wick
