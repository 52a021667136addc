#include <Scene/editor/autosave.hpp>

#include <algorithm>

namespace lumikins::editor {

Autosave::Autosave(wick::Saves& saves)
    : directory_(saves.directory()), drafts_(saves, DraftFile::name) {
    acquire_lock();
}

void Autosave::acquire_lock() {
    try {
        for (int number = 1; !lock_; ++number) {
            // Taking an orphan's number would make the orphan appear to be in use.
            if (std::ranges::contains(drafts_->entries, number, &DraftFile::Entry::lock_number))
                continue;
            lock_ = wick::FileLock::try_acquire(get_lock_path(number));
            if (lock_) lock_number_ = number;
        }
    } catch (const wick::Error&) {
        return; // the directory is not writable, which `Saves` reports at the first autosave
    }
}

wick::Path Autosave::get_lock_path(int lock_number) const {
    return directory_ / ("editor-" + std::to_string(lock_number) + ".lock");
}

bool Autosave::is_orphan(const DraftFile::Entry& entry) const {
    try {
        return entry.lock_number == 0 ||
               wick::FileLock::try_acquire(get_lock_path(entry.lock_number)).has_value();
    } catch (const wick::Error&) {
        return true; // no editor can hold a lock file that cannot be opened
    }
}

void Autosave::store(std::string level_text, wick::Path file) {
    const DraftFile::Entry entry{std::move(level_text), std::move(file), lock_number_};
    replace_entry(std::exchange(entry_, entry), entry);
}

void Autosave::clear() {
    if (entry_) replace_entry(std::exchange(entry_, std::nullopt), {});
}

std::optional<DraftFile::Entry> Autosave::find_orphan() const {
    const std::vector<DraftFile::Entry>& entries = drafts_->entries;
    const auto orphan = std::find_if(entries.rbegin(), entries.rend(),
                                     [this](const auto& entry) { return is_orphan(entry); });
    return orphan == entries.rend() ? std::nullopt : std::optional(*orphan);
}

void Autosave::adopt(const DraftFile::Entry& orphan) {
    entry_ = orphan;
    store(orphan.level, orphan.file);
}

void Autosave::replace_entry(std::optional<DraftFile::Entry> removed,
                             std::optional<DraftFile::Entry> added) {
    drafts_.change([removed = std::move(removed), added = std::move(added)](DraftFile& file) {
        std::erase(file.entries, removed);
        if (added) file.entries.push_back(*added);
    });
}

} // namespace lumikins::editor
