#include <Sim/solver/candidate_index.hpp>

#include <Sim/behaviors/walk.hpp>

namespace lumikins::search {
namespace {

/// Recording stops after this many ticks without a new visit, plus the wait for the next release.
constexpr int novelty_timeout = 120;
constexpr int near_distance = 8;
constexpr int long_fall_distance = rules::max_safe_fall - 10;
constexpr int airborne_sample_spacing = 8;
constexpr int visit_work = 1, new_candidate_work = 12;

bool is_at_long_fall_distance(const Lumi& lumi) {
    return lumi.state == State::fall && lumi.fallen / 2 == long_fall_distance / 2;
}

Candidate make_candidate(const World& world, const Lumi& lumi) {
    Candidate candidate{.lumi = lumi, .first_visit = {lumi.number, world.tick()}};
    if (!lumi.on_ground()) return candidate;
    StepTarget next{StepTarget::Kind::ground, lumi.y};
    for (int i = 0; i < near_distance && next.kind == StepTarget::Kind::ground; ++i) {
        next = find_step(world.terrain(), lumi.x + i * sign(lumi.facing), next.y, lumi.facing);
    }
    candidate.is_near_wall = next.kind == StepTarget::Kind::wall;
    candidate.is_near_edge = next.kind == StepTarget::Kind::drop;
    candidate.is_near_blocker = std::ranges::any_of(world.blockers(), [&](Point blocker) {
        // A miner or builder starts up to this far away to pass under a blocker or be turned by it.
        constexpr int max_approach_distance = 30;
        const int distance = (blocker.x - lumi.x) * sign(lumi.facing);
        return std::abs(blocker.y - lumi.y) <= rules::tunnel_height &&
               distance >= -rules::block_radius_x && distance <= max_approach_distance;
    });
    return candidate;
}

std::size_t get_list_index(CandidateIndex::Category category, Skill skill) {
    return category <= CandidateIndex::Category::affordable_route ? get_terrain_skill_index(skill)
                                                                  : 0;
}

} // namespace

void CandidateIndex::clear() {
    state_indices_.clear();
    candidates_.clear();
    last_novel_tick_ = problem_.get_start_tick();
}

bool CandidateIndex::record_tick(const World& world, bool is_quiescent, wick::Random& random) {
    work_ += visit_work * std::ssize(world.lumikins());
    for (const Lumi& lumi : world.lumikins()) {
        if (!lumi.on_ground() && !is_at_long_fall_distance(lumi) &&
            lumi.y % airborne_sample_spacing > 1)
            continue;
        const int index = state_indices_.find_or_insert(lumi);
        if (index == StateIndexTable::table_full) continue;
        if (index == std::ssize(candidates_)) {
            candidates_.push_back(make_candidate(world, lumi));
            work_ += new_candidate_work + std::ssize(world.blockers()) / 4;
        }
        Candidate& candidate = candidates_[index];
        const Candidate::Visit visit{lumi.number, world.tick()};
        if (candidate.second_visit.lumikin == 0 && candidate.first_visit.lumikin != lumi.number) {
            candidate.second_visit = visit;
            last_novel_tick_ = world.tick();
        }
        if (is_quiescent && candidate.quiescent_visit.lumikin == 0) {
            candidate.quiescent_visit = visit;
            last_novel_tick_ = world.tick();
        }
        if (random.below(++candidate.visit_count) == 0) candidate.random_visit = visit;
    }
    if (!is_quiescent) last_novel_tick_ = world.tick();
    const Level& level = world.level();
    const int release_delay =
        world.released() < level.lumikins
            ? static_cast<int>(level.hatches.size()) * level.interval + rules::first_release
            : 0;
    return world.tick() < last_novel_tick_ + novelty_timeout + release_delay;
}

std::vector<int>& CandidateIndex::get_list(Category category, Skill skill) {
    return lists_[index_of(category)][get_list_index(category, skill)];
}

void CandidateIndex::build_lists(const Skills& remaining_skills, int max_cost) {
    for (auto& lists : lists_) {
        for (std::vector<int>& list : lists) list.clear();
    }
    for (int i = 0; i < std::ssize(candidates_); ++i) {
        const Candidate& candidate = candidates_[i];
        const Lumi& lumi = candidate.lumi;
        get_list(is_at_long_fall_distance(lumi) ? Category::long_fall
                 : !lumi.on_ground()            ? Category::airborne
                 : lumi.state == State::block   ? Category::blocking
                 : lumi.is_working()            ? Category::working
                                                : Category::walking)
            .push_back(i);
        if (lumi.state == State::block) continue;
        if (candidate.is_near_wall) get_list(Category::near_wall).push_back(i);
        if (candidate.is_near_edge) get_list(Category::near_edge).push_back(i);
        if (candidate.is_near_blocker) get_list(Category::near_blocker).push_back(i);
    }
    const BudgetSet affordable = problem_.budget_encoding.get_affordable_budgets(remaining_skills);
    build_route_lists(problem_.direct_routes, affordable, max_cost);
    build_route_lists(problem_.assisted_routes, affordable, max_cost);
}

void CandidateIndex::build_route_lists(const ReachabilityTable& routes, BudgetSet affordable,
                                       int max_cost) {
    const SkillBudgetEncoding& encoding = problem_.budget_encoding;
    struct RouteStart {
        int candidate_index, cost;
        Skill skill;
    };
    std::vector<RouteStart> cheapest_starts;
    int global_min_cost = SkillBudgetEncoding::unreachable_cost;
    for (int i = 0; i < std::ssize(candidates_); ++i) {
        const Lumi& lumi = candidates_[i].lumi;
        if (!lumi.on_ground() || lumi.state == State::block) continue;
        const ReachabilityTable::Node& node = routes.get_node(lumi.x, lumi.y, lumi.facing);
        const int local_min_cost = encoding.get_min_cost(node.budgets & affordable);
        for (const Skill skill : terrain_skills) {
            const int cost = encoding.get_min_cost(
                encoding.add_skill_cost(skill, node.get_budgets_after(skill)) & affordable);
            if (cost == SkillBudgetEncoding::unreachable_cost || cost > max_cost) continue;
            get_list(cost == local_min_cost ? Category::local_route : Category::affordable_route,
                     skill)
                .push_back(i);
            if (cost > local_min_cost || cost > global_min_cost) continue;
            global_min_cost = cost;
            cheapest_starts.push_back({i, cost, skill});
        }
    }
    for (const auto& [candidate_index, cost, skill] : cheapest_starts) {
        if (cost == global_min_cost)
            get_list(Category::best_route, skill).push_back(candidate_index);
    }
    work_ += std::ssize(terrain_skills) * std::ssize(candidates_);
}

const Candidate* CandidateIndex::sample_candidate(Category category, Skill skill,
                                                  wick::Random& random) const {
    const std::vector<int>& list = lists_[index_of(category)][get_list_index(category, skill)];
    return list.empty() ? nullptr : &candidates_[list[random.below(static_cast<int>(list.size()))]];
}

const Candidate* CandidateIndex::find_shared_path(int x, int y, Facing facing) const {
    const auto found = std::ranges::find_if(candidates_, [&](const Candidate& candidate) {
        const Lumi& lumi = candidate.lumi;
        return lumi.x == x && lumi.y == y && lumi.facing == facing && lumi.state == State::walk &&
               candidate.second_visit.lumikin != 0;
    });
    work_ += (found - candidates_.begin()) / 4;
    return found == candidates_.end() ? nullptr : &*found;
}

} // namespace lumikins::search
