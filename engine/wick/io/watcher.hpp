#pragma once

#include <wick/platform/files.hpp>

#include <functional>
#include <list>
#include <memory>

namespace wick {

/// Hot reload: polls files for changes. Only a window that is not recording
/// polls it, so shots, replays and tests see each file as it was when read.
class Watcher {
public:
    /// Watching stops when the last copy of this is destroyed.
    using Watch = std::shared_ptr<const void>;

    /// Calls `reload`, between frames, whenever one of the files has changed. If it cannot use
    /// them, it should throw and leave things as they were.
    [[nodiscard]] Watch watch(std::vector<Path> files, std::function<void()> reload);
    /// The same, for as long as `owner` lives.
    void watch(std::weak_ptr<const void> owner, std::vector<Path> files,
               std::function<void()> reload);

    /// Returns whether any file had changed.
    bool poll();
    /// The message of a failed reload, until its files are fixed or no longer watched; or empty.
    std::string_view get_error() const;

private:
    struct Entry {
        std::weak_ptr<const void> owner;
        std::vector<Path> files;
        std::function<void()> reload;
        std::uint64_t stamp;
        std::string error{};
    };

    std::list<Entry> entries_; // a reload may add to it
    std::size_t sweep_at_ = 0;
};

/// A hot-reloaded value: `load` runs again when one of `files` changes. If that throws, the
/// previous value stays.
///
///     Live<Map> map(app.watcher, {path}, [path] { return read_map(path); });
template <class T>
class Live {
public:
    Live(Watcher& watcher, std::vector<Path> files, std::function<T()> load) {
        // Constructed in place, since a shader cannot be moved.
        const auto reload = [value = value_.get(), load = std::move(load)] {
            *value = std::unique_ptr<T>(new T(load())); // NOLINT(modernize-make-unique)
        };
        watcher.watch(value_, std::move(files), reload);
        reload();
    }

    /// Keep no reference from one frame to the next.
    T& operator*() const { return **value_; }
    T* operator->() const { return value_->get(); }

private:
    std::shared_ptr<std::unique_ptr<T>> value_ = std::make_shared<std::unique_ptr<T>>();
};

} // namespace wick
