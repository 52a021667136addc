#pragma once

#include <Sim/autoplay.hpp>
#include <Sim/steady_state_detector.hpp>

namespace lumikins {

/// About 5 to 10 s of one core.
inline constexpr std::int64_t default_run_work_limit = 1'000'000'000;

enum class RunResult : std::uint8_t { won, lost, undecided };
inline constexpr std::array<std::string_view, 3> run_result_names{"won", "lost", "undecided"};

/// How a run turned out, as far as it was simulated.
struct RunOutcome {
    RunResult result = RunResult::undecided;
    /// Whether the run ended, so that the counts are final. A run can be won or lost before that.
    bool has_ended = false;
    int saved = 0, skills_used = 0;
    /// The tick at which the last Lumikin was saved, or the initial tick if none was saved since.
    int last_arrival_tick = 0;
    /// The steps that were applied, each with its `lumikin` and `tick`.
    std::vector<Step> orders{};
};

struct RunOptions {
    /// Stop as soon as the run is won or unwinnable, without waiting for the final counts.
    bool stop_at_result = false;
    /// In the units of `World::work`.
    std::int64_t work_limit = default_run_work_limit;
};

/// Simulates a list of steps to the end of the run. This is the one definition of that end: no
/// Lumikin remains, or the world is in a steady state in which no pending step will ever apply.
/// There is no time limit; if `work_limit` is reached first, the outcome says so.
///
/// It is resumable, and its outcome does not depend on how the work is sliced. It is also a task
/// for `Jobs::start_incremental`.
class RunEvaluator {
public:
    RunEvaluator(World world, std::vector<Step> steps, const RunOptions& options = {});

    /// Simulates until it is finished, or has done `work` more work. With a positive `work`, it
    /// simulates at least one tick. Returns the work done.
    std::int64_t advance(std::int64_t work);
    /// As `advance`, with a budget in microseconds. Returns the outcome once it is finished.
    std::optional<RunOutcome> step(int work_budget);

    bool is_finished() const;
    /// Whether the run has ended, as opposed to having been stopped by one of the options.
    bool has_ended() const;
    RunOutcome get_outcome() const;
    /// The fraction of `work_limit` that is spent, from 0 to 1.
    float get_progress() const;

    const World& world() const { return world_; }
    const Autoplay& autoplay() const { return autoplay_; }

private:
    void simulate_tick();
    /// The number of ticks until the next step's `tick` condition holds.
    int get_step_delay() const;

    World world_;
    Autoplay autoplay_;
    RunOptions options_;
    SteadyStateDetector detector_;
    std::int64_t work_ = 0;
    int last_arrival_tick_;
};

/// Runs a `RunEvaluator` to completion on the calling thread.
RunOutcome evaluate_run(World world, std::vector<Step> steps, const RunOptions& options = {});

} // namespace lumikins
