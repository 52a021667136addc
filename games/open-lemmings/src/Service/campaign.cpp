#include <Service/campaign.hpp>

#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

namespace lumikins {

ChosenLevel load_chosen_level(const wick::Path& file, Progress& progress) {
    ChosenLevel chosen{.level = load_level(file), .file = wick::make_absolute(file)};
    progress.migrate_format_1_score(chosen.level, chosen.key);
    return chosen;
}

Campaign::Campaign(Progress& progress) : progress_(progress) {
    for (wick::Path& file : list_campaign_files()) entries_.push_back({std::move(file)});
}

const ChosenLevel& Campaign::get_level(int number) {
    const Entry& entry = entries_.at(number - 1);
    return entry.loaded ? *entry.loaded : reload_level(number);
}

const ChosenLevel& Campaign::reload_level(int number) {
    Entry& entry = entries_.at(number - 1);
    entry.loaded = load_chosen_level(entry.file, progress_);
    entry.loaded->number = number;
    entry.medal_targets.reset();
    return *entry.loaded;
}

std::optional<Score> Campaign::get_score(int number) {
    // Once every stored score belongs to a loaded level, the others need not be read.
    const auto has_score = [this](const Entry& entry) {
        return entry.loaded && progress_.get_score(entry.loaded->key);
    };
    if (!entries_.at(number - 1).loaded &&
        std::ranges::count_if(entries_, has_score) == progress_.get_score_count()) {
        return {};
    }
    return progress_.get_score(get_level(number).key);
}

Medals Campaign::get_medals(int number) {
    const std::optional<Score> score = get_score(number);
    if (!score) return {};
    std::optional<MedalTargets>& targets = entries_[number - 1].medal_targets;
    if (!targets) targets = compute_medal_targets(get_level(number).level);
    return award_medals(score, *targets);
}

bool Campaign::is_unlocked(int number) {
    constexpr int max_unlocked_without_win = 3;
    int unwon_count = 0;
    for (int earlier = 1; earlier < number; ++earlier) unwon_count += get_score(earlier) ? 0 : 1;
    return unwon_count < max_unlocked_without_win || get_score(number);
}

} // namespace lumikins
