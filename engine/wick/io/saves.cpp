#include <wick/io/saves.hpp>

#include <wick/platform/file_system.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wick {

NameMap<std::string> Saves::contents() const {
    NameMap<std::string> files;
    std::vector<Path> directories;
    if (get_file_type(directory_) == FileType::directory) directories.push_back(directory_);
    for (std::size_t i = 0; i < directories.size(); ++i) {
        for (const Path& file : list_files(directories[i], {".json", ".yaml", ".yml"}))
            files[to_utf8(file.lexically_relative(directory_))] = read_file(file);
        directories.append_range(list_directories(directories[i]));
    }
    return files;
}

Saves::ReadResult Saves::read(const std::string& name, Reader reader) {
    const Path path = directory_ / name;
    if (!file_exists(path)) return ReadResult::missing;
    try {
        reader(yaml::load(path));
        return ReadResult::valid;
    } catch (const yaml::NewerFormat& error) {
        report({SaveError::newer, name, error.what()});
        return ReadResult::protected_file;
    } catch (const Error& error) {
        return set_aside(name, error);
    }
}

Saves::ReadResult Saves::set_aside(const std::string& name, const Error& damage) {
    std::string new_name;
    for (int number = 1; new_name.empty() || file_exists(directory_ / new_name); ++number)
        new_name = fmt::format("{}.damaged-{}", name, number);
    try {
        rename_file(directory_ / name, directory_ / new_name);
    } catch (const Error&) {
        report({SaveError::damaged, name, damage.what()});
        return ReadResult::protected_file;
    }
    report({SaveError::damaged, new_name, damage.what()});
    return ReadResult::missing;
}

bool Saves::rewrite(const std::string& name, Reader reader, FunctionRef<std::string()> writer) {
    try {
        const Path path = directory_ / name;
        const DirectoryLock lock(directory_);
        if (read(name, reader) == ReadResult::protected_file) return false;
        const std::string text = writer();
        // The next start could not read it, and would set it aside as damaged.
        if (text.size() > yaml::max_file_size) throw_file_too_large(path, yaml::max_file_size);
        get_current_file_system().remove_temporary_files(path);
        write_file(path, text);
        return true;
    } catch (const std::runtime_error& error) {
        report({SaveError::not_written, name, error.what()});
        return false;
    }
}

void Saves::update(std::string name, std::function<void(const yaml::Node&)> reader,
                   std::function<std::string()> writer) {
    pending_updates_.push_back({std::move(name), std::move(reader), std::move(writer)});
    write_pending_updates();
}

void Saves::write_pending_updates() {
    std::vector<std::string> failed_names; // the updates of one file must stay in order
    for (Update& pending : std::exchange(pending_updates_, {})) {
        if (std::ranges::contains(failed_names, pending.name) ||
            !rewrite(pending.name, pending.reader, pending.writer)) {
            failed_names.push_back(pending.name);
            pending_updates_.push_back(std::move(pending));
        }
    }
}

void Saves::report(SaveError error) {
    if (std::ranges::contains(reported_details_, error.detail)) return;
    reported_details_.push_back(error.detail);
    errors_.push_back(std::move(error));
}

} // namespace wick
