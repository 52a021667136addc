#pragma once

// Building blocks for incremental jobs. Each charges all its work, including its set-up, to
// `meter`, and gives up when the meter's total reaches `work_limit`.

#include <Sim/resumable.hpp>
#include <Sim/run_outcome.hpp>
#include <Sim/solver/search_problem.hpp>

namespace lumikins {

/// Simulates `steps` on a copy of `world`, until the run is won, lost or undecided.
Resumable<RunOutcome> simulate_steps(WorkMeter& meter, const World& world,
                                     std::span<const Step> steps, std::int64_t work_limit);

/// The orders of a win from `world`, if the solver finds one.
Resumable<std::optional<std::vector<Step>>>
search_for_win(WorkMeter& meter, const World& world, search::Goal goal, std::int64_t work_limit);

} // namespace lumikins
