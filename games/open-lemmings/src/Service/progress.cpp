#include <Service/progress.hpp>

#include <Service/level_io/level_file.hpp>
#include <Service/level_io/replay_file.hpp>
#include <Service/level_io/steps.hpp>
#include <Sim/run_outcome.hpp>

#include <wick/core/hash.hpp>

namespace lumikins {
namespace {

/// The final score of `steps`, if they win.
std::optional<Score> simulate_score(const Level& level, const std::vector<Step>& steps) {
    const RunOutcome run = evaluate_run(World(level), steps);
    if (run.result != RunResult::won) return {};
    return Score{run.saved, run.skills_used};
}

std::string compute_seal(const Replay& replay, std::string_view level_identity) {
    return wick::Hash()
        .add(level_identity, serialize_steps("steps", replay.steps), replay.score.saved,
             replay.score.skills)
        .hex();
}

/// A seal vouches for a score only under the rules that it was computed with.
std::string compute_seal(const Replay& replay, const ContentKey& key) {
    return compute_seal(replay, key.hex + '/' + std::to_string(rules::version));
}

/// With format 1 progress, a seal covered the level's whole text, under the replay's id.
bool has_format_1_seal(const Replay& replay, Level level) {
    level.id = replay.level;
    return replay.seal == compute_seal(replay, serialize_level(level));
}

std::string get_format_1_replay_name(std::string_view id) {
    const bool is_file_name =
        id.size() <= 64 &&
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
    return "replays/" + (is_file_name ? std::string(id) : '_' + wick::Hash().add(id).hex()) +
           ".yaml";
}

/// Replaces `best` if `stored` is a better win of the level. `stored` is simulated only if it has
/// been edited, or the rules have changed, since it was sealed.
void keep_better_replay(Replay& best, const Replay& stored, const Level& level,
                        const ContentKey& key) {
    const bool is_sealed = stored.seal == compute_seal(stored, key);
    const std::optional<Score> score =
        is_sealed ? stored.score : simulate_score(level, stored.steps);
    if (score && score->is_better_than(best.score)) best = {level.id, stored.steps, *score};
}

bool is_possible_win(Score score, const Level& level) {
    return score.saved >= level.save && score.saved <= level.lumikins &&
           score.skills <= level.skills.total();
}

} // namespace

std::optional<Score> Progress::get_score(const ContentKey& key) const {
    const auto found = file_->entries.find(key);
    return found == file_->entries.end() ? std::nullopt : std::optional(found->second.score);
}

void Progress::record_win(const ContentKey& key, const World& world, std::span<const Step> orders) {
    const Level& level = world.level();
    const Score score{world.saved(), world.skills_used()};
    if (const auto previous = get_score(key); !previous || previous->merge_best(score) != *previous)
        file_.change([key, score](ProgressFile& file) { file.merge_score(key, score); });

    const Replay win{level.id, {std::from_range, orders}, score};
    const auto [entry, is_first] = session_wins_.try_emplace(key, win);
    Replay& session_best = entry->second;
    if (!session_best.score.is_better_than(score)) session_best = win;
    if (is_first) {
        for (const Replay& stored : load_format_1_replays(key))
            keep_better_replay(session_best, stored, level, key);
    }

    // These two run again at exit if the write fails, so they own what they use.
    const auto best = std::make_shared<Replay>(session_best);
    saves_.update(
        get_replay_name(key),
        [best, level, key](const wick::yaml::Node& root) {
            keep_better_replay(*best, read_replay(root), level, key);
        },
        [best, key] {
            best->seal = compute_seal(*best, key);
            return format_replay(*best);
        });
}

std::optional<std::vector<Step>> Progress::load_best_replay(const ContentKey& key) const {
    std::vector<Replay> replays;
    if (std::optional<Replay> stored = load_replay(get_replay_name(key)))
        replays.push_back(std::move(*stored));
    else
        replays = load_format_1_replays(key);
    if (const auto found = session_wins_.find(key); found != session_wins_.end())
        replays.push_back(found->second);
    if (replays.empty()) return {};
    return std::ranges::min_element(replays, &Score::is_better_than, &Replay::score)->steps;
}

std::string Progress::get_replay_name(const ContentKey& key) {
    return "replays/win_" + key.hex + ".yaml"; // never the name of a format 1 replay
}

std::optional<Replay> Progress::load_replay(const std::string& name) const {
    std::optional<Replay> replay;
    saves_.read(name, [&](const wick::yaml::Node& root) { replay = read_replay(root); });
    return replay;
}

std::vector<Replay> Progress::load_format_1_replays(const ContentKey& key) const {
    std::vector<Replay> replays;
    const auto found = file_->entries.find(key);
    if (found == file_->entries.end()) return replays;
    for (const std::string& id : found->second.format_1_ids) {
        if (std::optional<Replay> replay = load_replay(get_format_1_replay_name(id)))
            replays.push_back(std::move(*replay));
    }
    return replays;
}

void Progress::migrate_format_1_score(const Level& level, const ContentKey& key) {
    // Format 1 stored a modified copy of a campaign level with a prefix to its id.
    for (const std::string& id : {level.id, "own-" + level.id}) {
        const auto stored = file_->format_1_scores.find(id);
        if (stored == file_->format_1_scores.end()) continue;
        const auto entry = file_->entries.find(key);
        if (entry != file_->entries.end() && entry->second.format_1_ids.contains(id)) continue;
        const std::optional<Score> score = attribute_format_1_score(level, id, stored->second);
        if (!score) continue;
        file_.change([key, id, score = *score](ProgressFile& file) {
            file.merge_score(key, score).format_1_ids.insert(id);
        });
    }
}

/// The part of `stored` that was won on `level`. Format 1 merged the scores of all levels with one
/// id, and of all versions of a level. It sealed the replay for the one that was won last.
std::optional<Score> Progress::attribute_format_1_score(const Level& level, const std::string& id,
                                                        Score stored) const {
    const std::optional<Replay> replay = load_replay(get_format_1_replay_name(id));
    const auto merge_with_stored = [&](Score won) {
        // On one level, the replay saves the most, and a win with fewer skills saved fewer than it.
        const bool fits_one_level = stored.saved == won.saved && stored.saved > level.save;
        return fits_one_level ? stored.merge_best(won) : won;
    };
    if (replay && has_format_1_seal(*replay, level)) return merge_with_stored(replay->score);
    // Weaker evidence than a seal credits one level only, or an edited level would qualify again.
    const bool is_attributed = std::ranges::any_of(
        file_->entries, [&](const auto& entry) { return entry.second.format_1_ids.contains(id); });
    if (is_attributed) return {};
    if (!replay)
        return id == level.id && is_possible_win(stored, level) ? std::optional(stored)
                                                                : std::nullopt;
    // The level's text has changed since the win, but perhaps only in its looks.
    const Score expected = replay->seal.empty() ? stored : replay->score;
    if (!is_possible_win(expected, level) || simulate_score(level, replay->steps) != expected)
        return {};
    return merge_with_stored(expected);
}

bool Progress::mark_tip_shown(const std::string& text_key) {
    if (was_tip_shown(text_key)) return false;
    file_.change([text_key](ProgressFile& file) { file.explained.insert(text_key); });
    return true;
}

} // namespace lumikins
