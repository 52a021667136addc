#pragma once

#include <Service/medals.hpp>
#include <Service/progress.hpp>

namespace lumikins {

/// A level with its origin.
struct ChosenLevel {
    Level level;
    int number = 0;    ///< in the campaign, counted from 1; 0 for any other level
    wick::Path file{}; ///< empty in a playtest from the editor, which stores no progress
    ContentKey key = compute_content_key(level);

    bool is_playtest() const { return file.empty(); }
};

/// Loads a level, and migrates any format 1 score that was won on it.
ChosenLevel load_chosen_level(const wick::Path& file, Progress& progress);

/// The game's own levels, each loaded on first use, and the player's standing in them.
class Campaign {
public:
    explicit Campaign(Progress& progress);

    int get_level_count() const { return static_cast<int>(entries_.size()); }
    const ChosenLevel& get_level(int number);
    /// Reads the level's file again. If that throws, the loaded level is unchanged.
    const ChosenLevel& reload_level(int number);

    std::optional<Score> get_score(int number);
    Medals get_medals(int number);
    /// The first three levels that are not won are unlocked, so that no single level blocks the
    /// rest.
    bool is_unlocked(int number);

private:
    struct Entry {
        wick::Path file;
        std::optional<ChosenLevel> loaded{};
        std::optional<MedalTargets> medal_targets{};
    };

    Progress& progress_;
    std::vector<Entry> entries_;
};

} // namespace lumikins
