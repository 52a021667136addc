#pragma once

#include <Sim/solver/search_problem.hpp>
#include <Sim/solver/state_index_table.hpp>

#include <wick/core/random.hpp>

#include <utility>

namespace lumikins::search {

/// A position and state that Lumikins passed through during a run: a candidate for a new action.
struct Candidate {
    struct Visit {
        int lumikin = 0, tick = 0; // `lumikin` is 0 if there was no such visit
    };

    Lumi lumi;
    Visit first_visit;
    Visit second_visit{};    // the first by another Lumikin
    Visit quiescent_visit{}; // the first after the plan became quiescent
    Visit random_visit{};    // a uniform reservoir sample
    int visit_count = 0;
    bool is_near_wall = false, is_near_edge = false, is_near_blocker = false;
};

/// Collects the candidates of one run, and indexes them by category for random sampling.
class CandidateIndex {
public:
    enum class Category : std::uint8_t {
        // These three have a list for each terrain skill. By the reachability tables, assigning
        // the skill here starts:
        best_route,       // the cheapest route from any candidate
        local_route,      // the cheapest route from this candidate
        affordable_route, // a route that the remaining skills allow
        walking,
        working,
        blocking,
        near_wall,
        near_edge,
        near_blocker,
        long_fall,
        airborne, // falling, gliding or climbing
        count
    };

    explicit CandidateIndex(const SearchProblem& problem) : problem_(problem) {}

    void clear();
    /// Call it before each tick. Returns whether later ticks may still add candidates.
    bool record_tick(const World& world, bool is_quiescent, wick::Random& random);
    /// Call it after the run. The run left `remaining_skills`, of which `max_cost` may be used.
    void build_lists(const Skills& remaining_skills, int max_cost);

    /// A random candidate of `category`, or null if there is none.
    const Candidate* sample_candidate(Category category, Skill skill, wick::Random& random) const;
    /// The candidate at which at least two Lumikins walked with that position and facing, or null.
    const Candidate* find_shared_path(int x, int y, Facing facing) const;

    /// The work done since the previous call.
    std::int64_t take_work() { return std::exchange(work_, 0); }

private:
    std::vector<int>& get_list(Category category, Skill skill = Skill::build);
    void build_route_lists(const ReachabilityTable& routes, BudgetSet affordable, int max_cost);

    const SearchProblem& problem_;
    StateIndexTable state_indices_;
    std::vector<Candidate> candidates_;
    std::array<std::array<std::vector<int>, terrain_skills.size()>, index_of(Category::count)>
        lists_;
    int last_novel_tick_ = 0;
    mutable std::int64_t work_ = 0;
};

} // namespace lumikins::search
