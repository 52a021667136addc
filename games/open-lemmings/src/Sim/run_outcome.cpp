#include <Sim/run_outcome.hpp>

#include <utility>

namespace lumikins {

RunEvaluator::RunEvaluator(World world, std::vector<Step> steps, const RunOptions& options)
    : world_(std::move(world)), autoplay_(std::move(steps)), options_(options),
      last_arrival_tick_(world_.tick()) {}

std::int64_t RunEvaluator::advance(std::int64_t work) {
    const std::int64_t initial_work = work_;
    while (work_ - initial_work < work && !is_finished()) simulate_tick();
    return work_ - initial_work;
}

std::optional<RunOutcome> RunEvaluator::step(int work_budget) {
    advance(work_budget * work_per_microsecond);
    return is_finished() ? std::optional(get_outcome()) : std::nullopt;
}

void RunEvaluator::simulate_tick() {
    const std::int64_t initial_world_work = world_.work();
    const int initial_saved = world_.saved();
    const bool was_delayed = get_step_delay() > 0;
    if (const Step* pending = autoplay_.next(); pending && !was_delayed && !pending->lumikin) {
        work_ += std::ssize(world_.lumikins()) / 2; // the scan for a Lumikin that matches
    }
    if (autoplay_.apply(world_) > 0) detector_.reset();
    world_.step();
    // The pending step must be tested against every state of the cycles.
    if (was_delayed && get_step_delay() == 0) detector_.reset();
    work_ += detector_.observe(world_) + world_.work() - initial_world_work;
    if (world_.saved() > initial_saved) last_arrival_tick_ = world_.tick();

    // In a steady state the cost of waiting for the pending step is known in advance.
    if (detector_.is_steady() && get_step_delay() > 0) {
        const std::int64_t min_tick_work = World::tick_work + std::ssize(world_.lumikins());
        if (get_step_delay() * min_tick_work > options_.work_limit - work_) {
            options_.work_limit = work_;
        }
    }
}

int RunEvaluator::get_step_delay() const {
    const Step* pending = autoplay_.next();
    return pending ? std::max(pending->tick.value_or(0) - world_.tick(), 0) : 0;
}

bool RunEvaluator::has_ended() const {
    return world_.ended() || (detector_.is_steady() && get_step_delay() == 0);
}

bool RunEvaluator::is_finished() const {
    return has_ended() || work_ >= options_.work_limit ||
           (options_.stop_at_result && (world_.won() || world_.is_unwinnable()));
}

RunOutcome RunEvaluator::get_outcome() const {
    return {.result = world_.won()                            ? RunResult::won
                      : world_.is_unwinnable() || has_ended() ? RunResult::lost
                                                              : RunResult::undecided,
            .has_ended = has_ended(),
            .saved = world_.saved(),
            .skills_used = world_.skills_used(),
            .last_arrival_tick = last_arrival_tick_,
            .orders = autoplay_.orders()};
}

float RunEvaluator::get_progress() const {
    return is_finished() ? 1 : static_cast<float>(work_) / static_cast<float>(options_.work_limit);
}

RunOutcome evaluate_run(World world, std::vector<Step> steps, const RunOptions& options) {
    RunEvaluator evaluator(std::move(world), std::move(steps), options);
    evaluator.advance(options.work_limit);
    return evaluator.get_outcome();
}

} // namespace lumikins
