#pragma once

#include <Scene/editor/autosave.hpp>
#include <Scene/editor/history.hpp>
#include <Scene/game_context.hpp>

namespace lumikins::editor {

/// The level being edited, with its undo history, file and autosave.
class LevelDocument {
public:
    /// Unsaved changes of an editor that is no longer running.
    struct AutosaveEntry {
        Level level;
        DraftFile::Entry entry;
    };

    /// Creates a blank level that has no file.
    explicit LevelDocument(GameContext& game);
    ~LevelDocument();
    LevelDocument(const LevelDocument&) = delete;
    LevelDocument& operator=(const LevelDocument&) = delete;

    /// Opens a level. A campaign level is opened as a copy with a new id.
    void open(const ChosenLevel& chosen);
    std::optional<AutosaveEntry> find_orphaned_autosave() const;
    void restore(const AutosaveEntry& autosave);
    void discard(const AutosaveEntry& autosave) { autosave_.discard(autosave.entry); }

    const Level& level() const { return level_; }
    /// Increases whenever the level changes.
    int version() const { return version_; }
    bool has_unsaved_changes() const { return level_ != saved_level_; }
    /// Hashes the level as of the last undo step. The result is cached.
    std::uint64_t get_content_hash() const;

    /// Applies `edit` as one undo step.
    void apply_edit(wick::FunctionRef<void(Level&)> edit);
    /// Applies `edit` provisionally during a drag, replacing the previous preview.
    void preview_edit(wick::FunctionRef<void(Level&)> edit);
    /// Makes the previewed edit an undo step.
    void commit_preview();
    void cancel_preview();
    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// The goal cannot exceed the count. A goal that is reduced for that reason is restored when
    /// the count is raised again.
    void set_lumikin_count(int count);
    void set_goal(int goal);

    /// Whether saving would destroy content that the editor did not write: a hand-written file's
    /// comments, or changes made to the file since it was opened.
    bool would_overwrite() const;
    /// Both return the file's path. On failure they throw and leave the document unchanged.
    const wick::Path& save();
    const wick::Path& save_as_copy();
    void discard_changes();
    /// Autosaves shortly after each change.
    void update();

private:
    void reset(Level level, wick::Path file);
    std::string generate_id();
    /// An empty `file` creates a new file in the player's level directory.
    const wick::Path& write(Level level, wick::Path file);
    void write_autosave();

    GameContext& game_;
    Level level_, saved_level_;
    History history_;
    wick::Path file_;
    int version_ = 0, autosaved_version_ = 0, idle_updates_ = 0;
    int requested_goal_ = 0; // before it was limited to the Lumikin count
    mutable std::optional<std::uint64_t> content_hash_;
    Autosave autosave_;
};

} // namespace lumikins::editor
