#pragma once

#include <Sim/resumable.hpp>
#include <Sim/world.hpp>

namespace lumikins {

/// What the player should do next.
struct Hint {
    enum class Kind {
        assign_skill,
        wait,     // the level is won without any further skill
        rewind,   // no win was found from here, but one is known from an earlier tick
        undecided // no win was found within the work limit
    };

    Kind kind = Kind::undecided;
    /// For `assign_skill`: the orders that win, each with its `lumikin` and `tick`.
    std::vector<Step> plan{};
    Point position{};    ///< for `assign_skill`: where the first order is given
    int rewind_tick = 0; ///< for `rewind`
};

/// Covers everything that a hint does, including set-up and replays.
inline constexpr std::int64_t hint_work_limit = 4 * work_per_second;

/// A deterministic task for `Jobs::start_incremental`. It tries the suffixes of `previous_plan` and
/// of the level's solution, then the solver, then earlier ticks of the run. `past_orders` are the
/// orders that led to `world`.
ResumableTask<Hint> make_hint_task(World world, std::vector<Step> past_orders,
                                   std::vector<Step> previous_plan);

} // namespace lumikins
