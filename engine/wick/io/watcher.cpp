#include <wick/io/watcher.hpp>

#include <wick/core/hash.hpp>
#include <wick/platform/file_system.hpp>

#include <utility>

namespace wick {
namespace {

std::uint64_t get_combined_stamp(const std::vector<Path>& files) {
    Hash hash;
    for (const Path& file : files) hash.add(get_modification_stamp(file));
    return hash.value();
}

} // namespace

Watcher::Watch Watcher::watch(std::vector<Path> files, std::function<void()> reload) {
    Watch owner = std::make_shared<char>();
    watch(owner, std::move(files), std::move(reload));
    return owner;
}

void Watcher::watch(std::weak_ptr<const void> owner, std::vector<Path> files,
                    std::function<void()> reload) {
    if (entries_.size() >= sweep_at_) {
        entries_.remove_if([](const Entry& entry) { return entry.owner.expired(); });
        sweep_at_ = 2 * entries_.size() + 16;
    }
    const std::uint64_t stamp = get_combined_stamp(files);
    entries_.push_back({std::move(owner), std::move(files), std::move(reload), stamp});
}

bool Watcher::poll() {
    bool changed = false;
    for (Entry& entry : entries_) {
        const Watch alive = entry.owner.lock(); // also keeps this entry from being swept
        if (!alive) continue;
        const std::uint64_t stamp = get_combined_stamp(entry.files);
        if (std::exchange(entry.stamp, stamp) == stamp) continue;
        changed = true;
        try {
            entry.reload();
            entry.error.clear();
        } catch (const std::exception& error) {
            entry.error = error.what();
        }
    }
    return changed;
}

std::string_view Watcher::get_error() const {
    for (const Entry& entry : entries_) {
        if (!entry.error.empty() && !entry.owner.expired()) return entry.error;
    }
    return {};
}

} // namespace wick
