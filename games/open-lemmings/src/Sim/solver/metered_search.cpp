#include <Sim/solver/metered_search.hpp>

#include <Sim/solver/search.hpp>

namespace lumikins {
namespace {

/// The work between two points at which a job can be suspended or cancelled.
constexpr std::int64_t slice_work = 200 * work_per_microsecond;

} // namespace

Resumable<RunOutcome> simulate_steps(WorkMeter& meter, const World& world,
                                     std::span<const Step> steps, std::int64_t work_limit) {
    co_await meter.charge(world.get_copy_work() + std::ssize(steps));
    RunEvaluator evaluator(world, {steps.begin(), steps.end()},
                           {.stop_at_result = true, .work_limit = work_limit - meter.work()});
    while (!evaluator.is_finished()) co_await meter.charge(evaluator.advance(slice_work));
    co_return evaluator.get_outcome();
}

Resumable<std::optional<std::vector<Step>>>
search_for_win(WorkMeter& meter, const World& world, search::Goal goal, std::int64_t work_limit) {
    if (meter.work() >= work_limit) co_return std::nullopt;
    Search solver(world, goal);
    co_await meter.charge(solver.work());
    while (!solver.is_finished() && meter.work() < work_limit) {
        const std::int64_t initial_work = solver.work();
        solver.advance(slice_work);
        co_await meter.charge(solver.work() - initial_work);
    }
    solver.flush_task();
    co_return solver.best_orders();
}

} // namespace lumikins
