#pragma once

#include <algorithm>

namespace lumikins {

/// The Lumikins that a win saved and the skills that it used. As a level's best score, the two
/// counts may come from different wins.
struct Score {
    int saved = 0;
    int skills = 0;

    /// The better value of each count.
    Score merge_best(Score other) const {
        return {std::max(saved, other.saved), std::min(skills, other.skills)};
    }
    /// Ranks two wins: by most saved, then by fewest skills.
    bool is_better_than(Score other) const {
        return saved != other.saved ? saved > other.saved : skills < other.skills;
    }
    bool operator==(const Score&) const = default;
};

} // namespace lumikins
