#include <Scene/editor/solvability_check.hpp>

#include <Service/sounds.hpp>
#include <Sim/solver/metered_search.hpp>

namespace lumikins::editor {
namespace {

/// For the stored solution and the solver together.
constexpr std::int64_t check_work_limit = 12 * work_per_second;

} // namespace

Resumable<SolvabilityCheck::Report> SolvabilityCheck::check_level(WorkMeter& meter,
                                                                  const Level& level) {
    const World world(level);
    co_await meter.charge(world.work());
    const RunOutcome solution =
        co_await simulate_steps(meter, world, level.solution, default_run_work_limit);
    const bool solution_wins = solution.result == RunResult::won;
    const int skill_count = static_cast<int>(solution.orders.size());
    if (solution_wins && skill_count == 0) co_return Report{"check.win", 0, solution.orders};

    const search::Goal goal =
        solution_wins ? search::Goal{.max_skills = skill_count - 1} : search::Goal{};
    const std::optional<std::vector<Step>> orders =
        co_await search_for_win(meter, world, goal, check_work_limit);
    if (solution_wins)
        co_return Report{orders ? "check.shortcut" : "check.no_shortcut", skill_count, orders};
    if (orders) co_return Report{"check.win", 0, orders};
    co_return Report{solution.result == RunResult::undecided ? "run.undecided" : "check.no_win"};
}

void SolvabilityCheck::toggle() {
    text_ = is_running() ? "" : game_.app.texts("check.running");
    if (is_running()) return job_.reset();
    checked_version_ = document_.version();
    job_ = game_.app.jobs.start_incremental(
        ResumableTask<Report>(check_work_limit, [level = document_.level()](WorkMeter& meter) {
            return check_level(meter, level);
        }));
}

void SolvabilityCheck::update() {
    if (document_.version() != checked_version_) {
        job_.reset();
        text_.clear();
    }
    if (!job_ || !job_->result()) return;
    const Report& report = *job_->result();
    winning_orders_ = report.winning_orders;
    text_ = game_.app.texts(
        report.text_key,
        {{"skills", winning_orders_ ? static_cast<int>(winning_orders_->size()) : 0},
         {"own", report.solution_skill_count}});
    job_.reset();
    play_sound(game_.app.audio, "hint");
}

Message SolvabilityCheck::get_message() {
    if (is_running()) {
        return {text_, "menu.cancel", [this] { toggle(); },
                [this] { return job_ ? job_->get_progress() : 0; }};
    }
    if (!winning_orders_) return {text_};
    return {text_, "check.watch", [this] { on_watch_(*winning_orders_); }};
}

} // namespace lumikins::editor
