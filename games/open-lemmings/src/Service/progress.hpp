#pragma once

#include <Service/level_io/replay_file.hpp>
#include <Service/progress_file.hpp>
#include <Sim/world.hpp>

#include <wick/io/saves.hpp>

namespace lumikins {

/// The player's best scores, in `progress.json`, and a replay of each best win. Both are stored by
/// content key, so they count for exactly the content that they were won on.
class Progress {
public:
    explicit Progress(wick::Saves& saves) : saves_(saves), file_(saves, "progress.json") {}

    std::optional<Score> get_score(const ContentKey& key) const;
    /// How many content keys have a score.
    int get_score_count() const { return static_cast<int>(file_->entries.size()); }
    /// Stores the score of `world`, which is won, and `orders` if they are its level's best win.
    void record_win(const ContentKey& key, const World& world, std::span<const Step> orders);
    /// The orders of the win that saved the most, with the fewest skills.
    std::optional<std::vector<Step>> load_best_replay(const ContentKey& key) const;
    /// That replay's file name, relative to the data directory.
    static std::string get_replay_name(const ContentKey& key);

    /// Credits `level` with a format 1 score that was stored under its id, if it was won on this
    /// content. Call it when a level has been loaded.
    void migrate_format_1_score(const Level& level, const ContentKey& key);

    bool was_tip_shown(const std::string& text_key) const {
        return file_->explained.contains(text_key);
    }
    /// Returns false if the tip had been shown before.
    bool mark_tip_shown(const std::string& text_key);

private:
    std::optional<Replay> load_replay(const std::string& name) const;
    std::vector<Replay> load_format_1_replays(const ContentKey& key) const;
    std::optional<Score> attribute_format_1_score(const Level& level, const std::string& id,
                                                  Score stored) const;

    wick::Saves& saves_;
    wick::Saved<ProgressFile> file_;
    /// The best wins since the game started, whose files may not have been written yet.
    std::map<ContentKey, Replay> session_wins_;
};

} // namespace lumikins
