#pragma once

#include <Sim/level.hpp>

namespace lumikins::editor {

/// An undo history. For the terrain and scenery lists, a step stores only the range that changed.
class History {
public:
    explicit History(Level start = {}) : current_(std::move(start)) {}

    const Level& current() const { return current_; }
    /// Makes `next` the current level, as a new undo step.
    void push(Level next);
    bool can_undo() const { return !undo_stack_.empty(); }
    bool can_redo() const { return !redo_stack_.empty(); }
    void undo() { apply_change(undo_stack_, redo_stack_); }
    void redo() { apply_change(redo_stack_, undo_stack_); }
    /// The id is not part of the history: undo and redo preserve it.
    void set_id(std::string id) { current_.id = std::move(id); }

private:
    /// The unchanged prefix and suffix of a list.
    struct CommonAffixes {
        std::size_t prefix_size, suffix_size;
    };
    struct Change {
        Level level; // terrain and scenery exclude their common affixes
        CommonAffixes terrain, scenery;
    };

    void apply_change(std::vector<Change>& from, std::vector<Change>& to);
    /// Returns the inverse change.
    Change replace_current(Level next);

    Level current_;
    std::vector<Change> undo_stack_, redo_stack_;
};

} // namespace lumikins::editor
