#include <Sim/solver/search_problem.hpp>

#include <Sim/behaviors/walk.hpp>

#include <climits>

namespace lumikins::search {
namespace {

/// How many of the remaining Lumikins one trap takes, if they pass it evenly spaced.
int estimate_trap_losses(const World& world) {
    const int survivors_per_loss =
        (rules::trap_cooldown - 2 * rules::trigger_radius_x - 1) / world.level().interval;
    return (world.remaining() + survivors_per_loss) / (survivors_per_loss + 1);
}

ReachabilityTable::Assumptions make_assumptions(const SearchProblem& problem, bool is_assisted) {
    const World& world = problem.world;
    const auto is_available_to_all = [&](Skill skill, bool Lumi::* attribute) {
        return world.skills_left(skill) + std::ranges::count(world.lumikins(), true, attribute) >=
               problem.min_saved - world.saved();
    };
    return {.can_turn_anywhere = is_assisted || world.skills_left(Skill::block) > 0,
            .all_climb = is_available_to_all(Skill::climb, &Lumi::climbs),
            .all_glide = is_available_to_all(Skill::glide, &Lumi::glides),
            .traps_block_route = problem.traps_block_route && !is_assisted,
            .is_assisted = is_assisted,
            .has_craters = world.skills_left(Skill::burst) > 0};
}

} // namespace

SearchProblem::SearchProblem(World initial_world, const Goal& goal)
    : world(std::move(initial_world)), start(world.take_snapshot()),
      min_saved(goal.min_saved > 0 ? goal.min_saved : world.level().save),
      max_lost(world.level().lumikins - min_saved),
      traps_block_route(world.lost() + estimate_trap_losses(world) > max_lost),
      budget_encoding(start.counters.skills),
      direct_routes(world, budget_encoding, make_assumptions(*this, false)),
      assisted_routes(world, budget_encoding, make_assumptions(*this, true)) {
    label_platforms();
}

void SearchProblem::label_platforms() {
    constexpr std::size_t min_platform_length = 8;
    constexpr int max_platform_id = 1000; // any further platforms share this id
    const Terrain& terrain = world.terrain();
    platform_ids_.resize(terrain.width() * Terrain::height);
    std::vector<int> pixels;
    for (int left = 0; left < terrain.width(); ++left) {
        for (int y = 1; y < Terrain::height; ++y) {
            const bool is_surface = terrain.solid_rows(left, y - 1, 2) == 0b10;
            if (!is_surface) continue;
            pixels.clear();
            StepTarget next{StepTarget::Kind::ground, y};
            for (int x = left;
                 next.kind == StepTarget::Kind::ground && get_platform_id(x, next.y) == 0; ++x) {
                pixels.push_back(x * Terrain::height + next.y);
                next = find_step(terrain, x, next.y, Facing::right);
            }
            if (pixels.size() < min_platform_length) continue;
            platform_count_ = std::min(platform_count_ + 1, max_platform_id);
            for (const int pixel_index : pixels) platform_ids_[pixel_index] = platform_count_;
        }
    }
}

int SearchProblem::get_exit_distance(int x, int y) const {
    int min_distance = SHRT_MAX;
    for (const Point exit : world.level().exits) {
        min_distance = std::min(min_distance, std::abs(exit.x - x) + std::abs(exit.y - y));
    }
    return min_distance;
}

} // namespace lumikins::search
