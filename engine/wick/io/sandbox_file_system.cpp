#include <wick/io/sandbox_file_system.hpp>

#include <wick/core/error.hpp>

#include <algorithm>

namespace wick {
namespace {

void throw_recorded_error(const FileState& state, const char* operation) {
    if (const std::string message = state.get_error(operation); !message.empty())
        throw Error(message);
}

} // namespace

SandboxFileSystem::SandboxFileSystem(Settings settings)
    : settings_(std::move(settings)),
      working_directory_(get_native_file_system().get_working_directory() /
                         settings_.working_directory) {
    apply_due_observations();
}

void SandboxFileSystem::advance_frame() {
    const std::scoped_lock lock(mutex_);
    ++frame_;
    write_count_ = 0;
    apply_due_observations();
}

bool SandboxFileSystem::has_read(const Path& path) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(native_reads_,
                               [&](const Path& other) { return is_same_file(path, other); });
}

FileType SandboxFileSystem::get_type(const Path& path) {
    const std::scoped_lock lock(mutex_);
    if (const auto type = table_.get_state(get_key(path)).type) return *type;
    const auto native = find_native_path(path);
    return native ? get_native_file_system().get_type(*native) : FileType::missing;
}

FileSystem::Listing SandboxFileSystem::list(const Path& directory) {
    const std::scoped_lock lock(mutex_);
    const FileState& state = table_.get_state(get_key(directory));
    throw_recorded_error(state, "list");
    if (state.entries) return *state.entries;
    if (get_type(directory) != FileType::directory)
        throw_file_error(directory, "list", make_error_code(std::errc::no_such_file_or_directory));
    Listing listing;
    if (const auto native = find_native_path(directory);
        native && get_native_file_system().get_type(*native) == FileType::directory) {
        listing = get_native_file_system().list(*native);
    }
    table_.overlay_entries(get_key(directory), listing);
    return listing;
}

std::string SandboxFileSystem::read(const Path& path, std::size_t max_size) {
    const std::scoped_lock lock(mutex_);
    const FileState& state = table_.get_state(get_key(path));
    throw_recorded_error(state, "read");
    if (state.contents) {
        if (state.contents->size() > max_size) throw_file_too_large(path, max_size);
        return *state.contents;
    }
    const auto native = find_native_path(path);
    if (!native || state.type == FileType::missing)
        throw_file_error(path, "read", make_error_code(std::errc::no_such_file_or_directory));
    native_reads_.insert(*native);
    return get_native_file_system().read(*native, max_size);
}

void SandboxFileSystem::write(const Path& path, std::string_view bytes) {
    modify(path, "write", [&](const Path& key) {
        // In a recorded run every failure is in the recording, and the table may be out of date.
        if (settings_.observations.empty()) {
            if (get_type(path) == FileType::directory)
                throw_file_error(path, "write", make_error_code(std::errc::is_a_directory));
            if (get_type(key.parent_path()) == FileType::regular)
                throw_file_error(path, "write", make_error_code(std::errc::not_a_directory));
        }
        table_.create_file(key, std::string(bytes));
    });
}

void SandboxFileSystem::rename(const Path& from, const Path& to) {
    modify(from, "rename", [&](const Path& key) {
        if (const auto native = find_native_path(from);
            native && !table_.get_state(key).contents &&
            get_native_file_system().get_type(*native) == FileType::regular) {
            table_.merge(key, {.contents = get_native_file_system().read(*native, SIZE_MAX)});
        }
        table_.rename(key, get_key(to));
    });
}

void SandboxFileSystem::remove(const Path& path) {
    modify(path, "remove",
           [&](const Path& key) { table_.merge(key, {.type = FileType::missing}); });
}

std::shared_ptr<void> SandboxFileSystem::lock_directory(const Path& directory) {
    modify(directory, "lock", [&](const Path& key) { table_.create_directories(key); });
    return {};
}

std::shared_ptr<void> SandboxFileSystem::try_lock_file(const Path& path) {
    std::shared_ptr<void> handle;
    modify(path, "lock", [&](const Path& key) {
        table_.create_file(key, std::nullopt);
        if (table_.get_state(key).is_locked == true || !held_locks_[key].expired()) return;
        held_locks_[key] = handle = std::make_shared<char>();
    });
    return handle;
}

std::optional<Path> SandboxFileSystem::find_native_path(const Path& path) const {
    if (!settings_.hidden_directory.empty() &&
        is_within(get_key(path), get_key(settings_.hidden_directory))) {
        return {};
    }
    return settings_.working_directory / path;
}

void SandboxFileSystem::modify(const Path& path, const char* operation,
                               FunctionRef<void(const Path&)> modify_table) {
    const std::scoped_lock lock(mutex_);
    const Path key = get_key(path);
    const std::string error = table_.get_state(key).get_error(operation);
    if (error.empty()) modify_table(key);
    ++write_count_;
    apply_due_observations();
    if (!error.empty()) throw Error(error);
}

void SandboxFileSystem::apply_due_observations() {
    for (; next_observation_ < settings_.observations.size(); ++next_observation_) {
        const FileObservation& next = settings_.observations[next_observation_];
        if (std::pair(next.frame, next.write_count) > std::pair(frame_, write_count_)) return;
        table_.merge(get_key(next.path), next.state);
    }
}

} // namespace wick
