#pragma once

#include <Service/level_io/draft_file.hpp>

#include <wick/io/saves.hpp>

namespace lumikins::editor {

/// One editor's entry in `document.json`. The editor holds a numbered lock file while it runs,
/// which tells other editors that the entry is in use. The operating system releases it after a
/// crash.
class Autosave {
public:
    explicit Autosave(wick::Saves& saves);

    /// Replaces this editor's entry.
    void store(std::string level_text, wick::Path file);
    /// Removes this editor's entry, if it has one.
    void clear();

    /// Returns the newest entry whose editor is no longer running.
    std::optional<DraftFile::Entry> find_orphan() const;
    /// Makes `orphan` this editor's entry.
    void adopt(const DraftFile::Entry& orphan);
    void discard(const DraftFile::Entry& orphan) { replace_entry(orphan, {}); }

private:
    void acquire_lock();
    wick::Path get_lock_path(int lock_number) const;
    bool is_orphan(const DraftFile::Entry& entry) const;
    void replace_entry(std::optional<DraftFile::Entry> removed,
                       std::optional<DraftFile::Entry> added);

    wick::Path directory_;
    std::optional<wick::FileLock> lock_; // outlives the final write of `drafts_`
    int lock_number_ = 0;
    wick::Saved<DraftFile> drafts_;
    std::optional<DraftFile::Entry> entry_;
};

} // namespace lumikins::editor
