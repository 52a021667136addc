#pragma once

#include <Sim/solver/reachability_table.hpp>

namespace lumikins::search {

/// What a search looks for.
struct Goal {
    int min_saved = 0;            // 0 means `Level::save`
    int max_skills = 1 << 20;     // counted from the initial state of the search
    bool minimize_skills = false; // after a win, continue with a lower `max_skills`
    std::uint64_t seed = 0;
};

/// The initial state of a search and the tables that are precomputed from it. Once it is ready it
/// is immutable, and all threads share it. The level's stored solutions are never read.
class SearchProblem {
public:
    SearchProblem(World initial_world, const Goal& goal);
    SearchProblem(const SearchProblem&) = delete;
    SearchProblem& operator=(const SearchProblem&) = delete;

    /// Computes one column of a reachability table.
    void precompute_column() {
        (direct_routes.is_complete() ? assisted_routes : direct_routes).compute_next_column();
    }
    bool is_ready() const { return assisted_routes.is_complete(); }

    /// The id of the platform under feet at `x`, `y`, or 0. A platform is a continuous walkable
    /// surface of the initial terrain. Ids start at 1.
    int get_platform_id(int x, int y) const { return platform_ids_[x * Terrain::height + y]; }
    int get_platform_count() const { return platform_count_; }
    /// The Manhattan distance to the nearest exit.
    int get_exit_distance(int x, int y) const;
    int get_start_tick() const { return start.counters.tick; }

    World world;
    Snapshot start;
    int min_saved;
    int max_lost;           // counted from tick 0
    bool traps_block_route; // a trap would take more Lumikins than `max_lost` allows
    SkillBudgetEncoding budget_encoding;
    ReachabilityTable direct_routes, assisted_routes;

private:
    void label_platforms();

    std::vector<std::uint16_t> platform_ids_;
    int platform_count_ = 0;
};

} // namespace lumikins::search
