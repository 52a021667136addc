#include <Sim/solver/archive.hpp>

namespace lumikins::search {
namespace {

// These keep the memory under 300 MB. An item is an action or a cell's reference to a plan.
constexpr std::size_t max_entry_count = 600'000, max_item_count = 8'000'000;

/// Slow plans are expensive to simulate and tedious to watch, so duration lowers the priority.
constexpr int ticks_per_priority_point = 80;
constexpr int archive_insertion_work = 100;

/// One byte for each skill.
std::uint64_t pack_skill_counts(const Skills& skills) {
    std::uint64_t word = 0;
    for (const int count : skills.counts) word = word << 8 | std::min(count, 127);
    return word;
}

/// Whether every packed count of `first` is at most that of `second`.
bool dominates(std::uint64_t first, std::uint64_t second) {
    constexpr std::uint64_t high_bits = 0x8080808080808080;
    return (((second | high_bits) - first) & high_bits) == high_bits;
}

/// Returns whether `usage` is on the front afterwards.
bool insert_into_pareto_front(std::vector<std::uint64_t>& front, std::uint64_t usage) {
    for (const std::uint64_t other : front) {
        if (dominates(other, usage)) return other == usage;
    }
    std::erase_if(front, [&](std::uint64_t other) { return dominates(usage, other); });
    front.push_back(usage);
    return true;
}

} // namespace

const std::array<Archive::PriorityWeights, 2> Archive::queue_weights{{
    {.heuristic_percent = 100,
     .per_skill = 30,
     .exceeded_losses = 0,
     .minor_novelty = 60,
     .no_novelty = 100,
     .cluster_selections = 40,
     .own_selections = 25},
    {.heuristic_percent = 60,
     .per_skill = 20,
     .exceeded_losses = 300,
     .minor_novelty = 100,
     .no_novelty = 150,
     .cluster_selections = 40,
     .own_selections = 25},
}};
const Archive::PriorityWeights Archive::cell_weights{.heuristic_percent = 20,
                                                     .per_skill = 25,
                                                     .exceeded_losses = 0,
                                                     .minor_novelty = 50,
                                                     .no_novelty = 100,
                                                     .cluster_selections = 40,
                                                     .own_selections = 25};

int Archive::add_plan(const Evaluation& evaluation, wick::Random& random) {
    int work = archive_insertion_work;
    const Novelty novelty = update_novelty_cells(evaluation, work);
    if (const auto found = entry_by_niche_.find(evaluation.niche_hash);
        found != entry_by_niche_.end()) {
        // The cheaper and shorter plan wins, with noise, so that no niche is stuck with a dead end.
        Entry& entry = entries_[found->second];
        if ((evaluation.heuristic_cost - entry.heuristic_cost) * 16 + evaluation.duration -
                entry.duration <
            random.between(-100, 200)) {
            entry.plan = evaluation.plan;
            entry.heuristic_cost = evaluation.heuristic_cost;
            entry.duration = evaluation.duration;
        }
        return work;
    }
    if (entries_.size() == max_entry_count || stored_item_count_ > max_item_count) return work;
    stored_item_count_ += evaluation.plan.size() + matched_cells_.size();
    // Assigning a permanent skill to every Lumikin is one decision, so its count is capped.
    Skills capped_skills = evaluation.used_skills;
    for (const Skill skill : {Skill::climb, Skill::glide})
        capped_skills[skill] = std::min(capped_skills[skill], 3);
    const int index = static_cast<int>(entries_.size());
    entry_by_niche_.emplace(evaluation.niche_hash, index);
    entries_.push_back({evaluation.plan, evaluation.heuristic_cost, evaluation.duration,
                        capped_skills.total(), evaluation.losses == Evaluation::Losses::exceeded,
                        novelty, &selection_count_by_cluster_[evaluation.cluster_hash]});
    for (std::size_t i = 0; i < queue_weights.size(); ++i) {
        queues_[i].emplace(compute_priority(entries_.back(), queue_weights[i]), index);
    }
    for (const int cell_index : matched_cells_) {
        Queue& plans = cells_[cell_index].plans;
        if (plans.empty()) occupied_cells_.push_back(cell_index);
        plans.emplace(compute_priority(entries_.back(), cell_weights), index);
    }
    return work;
}

/// A plan belongs to the major cells in which its skill usage is Pareto-minimal or, if there are
/// none, to its least visited major cell.
Archive::Novelty Archive::update_novelty_cells(const Evaluation& evaluation, int& work) {
    constexpr int loss_level_count = index_of(Evaluation::Losses::within_limit) + 1;
    cells_.resize(evaluation.features.size() * loss_level_count);
    const std::uint64_t usage = pack_skill_counts(evaluation.used_skills);
    matched_cells_.clear();
    bool is_minimal_anywhere = false;
    int rarest_index = -1;
    evaluation.features.for_each_feature([&](int feature) {
        for (int loss_level = 0; loss_level <= static_cast<int>(evaluation.losses);
             ++loss_level, ++work) {
            const int index = feature * loss_level_count + loss_level;
            NoveltyCell& cell = cells_[index];
            const bool is_minimal = insert_into_pareto_front(cell.pareto_front, usage);
            is_minimal_anywhere |= is_minimal;
            if (!evaluation.features.is_major(feature)) continue;
            ++cell.visit_count;
            if (is_minimal) matched_cells_.push_back(index);
            if (rarest_index < 0 || cell.visit_count <= cells_[rarest_index].visit_count)
                rarest_index = index;
        }
    });
    if (!matched_cells_.empty()) return Novelty::major;
    if (rarest_index >= 0) matched_cells_.push_back(rarest_index);
    return is_minimal_anywhere ? Novelty::minor : Novelty::none;
}

int Archive::compute_priority(const Entry& entry, const PriorityWeights& weights) {
    const auto count_doublings = [](int count) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(count)));
    };
    const std::array novelty_penalties{0, weights.minor_novelty, weights.no_novelty};
    return entry.heuristic_cost * weights.heuristic_percent / 100 +
           entry.duration / ticks_per_priority_point + entry.skill_count * weights.per_skill +
           (entry.has_exceeded_losses ? weights.exceeded_losses : 0) +
           novelty_penalties[index_of(entry.novelty)] +
           count_doublings(*entry.cluster_selection_count) * weights.cluster_selections +
           count_doublings(entry.selection_count) * weights.own_selections;
}

int Archive::find_best_entry(Queue& queue, const PriorityWeights& weights) const {
    while (true) {
        const auto [queued_priority, index] = queue.top();
        const int priority = compute_priority(entries_[index], weights);
        if (priority <= queued_priority) return index;
        queue.pop();
        queue.emplace(priority, index);
    }
}

const Plan& Archive::select_parent() {
    // Round-robin over the queues and the least visited cell.
    const std::size_t strategy = selection_count_++ % (queues_.size() + 1);
    int index = 0;
    if (strategy < queues_.size()) {
        index = find_best_entry(queues_[strategy], queue_weights[strategy]);
    } else if (!occupied_cells_.empty()) {
        NoveltyCell& rarest = cells_[std::ranges::min(occupied_cells_, {}, [this](int cell_index) {
            return cells_[cell_index].visit_count;
        })];
        // Otherwise a cell that no mutation reaches again would be selected for ever.
        rarest.visit_count += 8;
        index = find_best_entry(rarest.plans, cell_weights);
    }
    Entry& entry = entries_[index];
    ++entry.selection_count;
    ++*entry.cluster_selection_count;
    return entry.plan;
}

const Plan& Archive::select_donor(wick::Random& random) const {
    if (occupied_cells_.empty()) return entries_.front().plan;
    // Tournament selection: the less visited of two random cells.
    const auto sample_cell = [&] {
        return &cells_[occupied_cells_[random.below(static_cast<int>(occupied_cells_.size()))]];
    };
    const NoveltyCell *first = sample_cell(), *second = sample_cell();
    return entries_[(first->visit_count < second->visit_count ? first : second)->plans.top().second]
        .plan;
}

} // namespace lumikins::search
