#include <Scene/editor/history.hpp>

#include <algorithm>
#include <utility>

namespace lumikins::editor {

void History::push(Level next) {
    if (next == current_) return;
    undo_stack_.push_back(replace_current(std::move(next)));
    redo_stack_.clear();
}

void History::apply_change(std::vector<Change>& from, std::vector<Change>& to) {
    if (from.empty()) return;
    Change change = std::move(from.back());
    from.pop_back();
    const auto restore_affixes = [](auto& list, const auto& source, CommonAffixes affixes) {
        list.insert(list.begin(), source.begin(), source.begin() + affixes.prefix_size);
        list.insert(list.end(), source.end() - affixes.suffix_size, source.end());
    };
    restore_affixes(change.level.terrain, current_.terrain, change.terrain);
    restore_affixes(change.level.scenery, current_.scenery, change.scenery);
    change.level.id = current_.id;
    to.push_back(replace_current(std::move(change.level)));
}

History::Change History::replace_current(Level next) {
    const auto strip_affixes = [](auto& list, const auto& other) {
        const auto [first, other_first] = std::ranges::mismatch(list, other);
        const auto last = std::mismatch(list.rbegin(), std::reverse_iterator(first), other.rbegin(),
                                        std::reverse_iterator(other_first))
                              .first.base();
        const CommonAffixes affixes{static_cast<std::size_t>(first - list.begin()),
                                    static_cast<std::size_t>(list.end() - last)};
        list = std::vector(first, last);
        return affixes;
    };
    Level previous = std::exchange(current_, std::move(next));
    const CommonAffixes terrain = strip_affixes(previous.terrain, current_.terrain),
                        scenery = strip_affixes(previous.scenery, current_.scenery);
    return {std::move(previous), terrain, scenery};
}

} // namespace lumikins::editor
