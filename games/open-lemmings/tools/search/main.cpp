// The `search` subcommand: runs the solver, which never reads the level's stored solution.
#include "search_driver.hpp"
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/level_io/steps.hpp>
#include <Sim/run_outcome.hpp>
#include <Sim/solver/position_triggers.hpp>

#include <wick/io/command_line.hpp>

#include <fmt/core.h>

#include <csignal>

namespace lumikins {
namespace {

using namespace std::chrono_literals;

struct Options {
    std::string level;
    double seconds = 10;
    std::int64_t work = 0; // in millions
    int opening_step_count = 0, skill_bound = 0, thread_count = 0;
    Search::Goal goal;
    bool json = false;
};

volatile std::sig_atomic_t interrupted = 0;

/// Advances `world` until the first `count` steps of the stored solution are applied.
void apply_opening(World& world, const Level& level, int count) {
    if (count > std::ssize(level.solution)) {
        throw wick::Error(fmt::format("--from {}: the solution of '{}' has {} steps", count,
                                      level.id, level.solution.size()));
    }
    if (count == 0) return;
    RunEvaluator evaluator(world, {level.solution.begin(), level.solution.begin() + count});
    while (!evaluator.autoplay().done() && !evaluator.is_finished()) evaluator.advance(1);
    const std::vector<Step>& orders = evaluator.autoplay().orders();
    if (!evaluator.autoplay().done()) {
        throw wick::Error(fmt::format(
            "--from {}: step {} of the solution {}", count, orders.size() + 1,
            evaluator.has_ended() ? "never applies" : "is undecided at the work limit"));
    }
    Autoplay autoplay(orders);
    autoplay.run(world, *orders.back().tick);
    autoplay.apply(world);
}

/// Prints progress until the search ends. Ctrl-C stops it, and its best result is still returned.
SearchDriver::Status wait_for_search(SearchDriver& driver, int opening_skill_count) {
    std::signal(SIGINT, [](int) { interrupted = 1; });
    for (int tenths = 1;; ++tenths) {
        SearchDriver::Status status = driver.wait_for_end(100ms);
        if (!status.is_running) return status;
        if (interrupted != 0) driver.request_stop();
        if (tenths % 20 != 0) continue;
        fmt::print(stderr, "{} s: {} plans tried; {}\n", tenths / 10, status.evaluated_plan_count,
                   status.best_orders
                       ? fmt::format("a win with {} skills",
                                     opening_skill_count + status.best_orders->size())
                       : "no win yet");
    }
}

/// Returns the exit status.
int search_level(const Level& level, const Options& options) {
    Level unsolved_level = level;
    unsolved_level.solution.clear();
    unsolved_level.records.clear();
    World world(unsolved_level);
    apply_opening(world, level, options.opening_step_count);

    Search::Goal goal = options.goal;
    if (goal.min_saved > level.lumikins) {
        throw wick::Error(fmt::format("--save {}: '{}' has {} Lumikins", goal.min_saved, level.id,
                                      level.lumikins));
    }
    if (options.skill_bound > 0) goal.max_skills = options.skill_bound - 1 - world.skills_used();
    SearchDriver::Limits limits{.thread_count = options.thread_count};
    if (options.work > 0) {
        limits.work = options.work * 1'000'000;
    } else {
        limits.timeout =
            std::chrono::milliseconds(static_cast<std::int64_t>(options.seconds * 1000));
    }
    SearchDriver driver(world, goal, limits);
    const SearchDriver::Status result = wait_for_search(driver, options.opening_step_count);

    std::vector<Step> steps;
    if (result.best_orders) {
        steps.assign(level.solution.begin(), level.solution.begin() + options.opening_step_count);
        steps.append_range(convert_to_position_triggers(world, *result.best_orders));
    }
    const RunOutcome outcome =
        result.best_orders ? evaluate_run(World(unsolved_level), steps) : RunOutcome{};
    if (options.json) {
        fmt::print("{}\n", wick::Json::object({{"id", level.id},
                                               {"found", result.best_orders.has_value()},
                                               {"skills_used", outcome.skills_used},
                                               {"steps", steps_to_json(steps)},
                                               {"saved", outcome.saved},
                                               {"plans_tried", result.evaluated_plan_count},
                                               {"work", result.work}})
                               .text());
    } else if (result.best_orders) {
        fmt::print("# {}: saves {} with {} skills; {} plans tried\n{}", level.id, outcome.saved,
                   outcome.skills_used, result.evaluated_plan_count,
                   serialize_steps("solution", steps));
    } else {
        fmt::print("# {}: no win found in {} plans; there may still be one\n", level.id,
                   result.evaluated_plan_count);
    }
    return result.best_orders ? 0 : 1;
}

} // namespace
} // namespace lumikins

int main(int count, char** arguments) {
    using namespace lumikins;
    Options options;
    CLI::App app(
        "Looks for a win, without reading the level's solution. Exits 0 if it found one, 1 "
        "if not, 2 for an invalid file.",
        "wick search open-lemmings");
    app.add_option("LEVEL", options.level,
                   "A number, a file, or a directory to search level by level")
        ->required();
    auto* seconds = app.add_option("--seconds", options.seconds, "Stop after this many seconds")
                        ->capture_default_str()
                        ->check(CLI::Range(0.0, 1e7));
    app.add_option("--work", options.work, "Stop after this many million units of work instead")
        ->transform(wick::decimal(1, 1'000'000'000))
        ->excludes(seconds);
    app.add_flag("--fewest", options.goal.minimize_skills,
                 "After a win, continue with fewer skills");
    app.add_option("--under", options.skill_bound, "Accept only wins with fewer skills than this")
        ->transform(wick::decimal(1, limits::steps));
    app.add_option("--save", options.goal.min_saved,
                   "Accept only wins that save at least this many")
        ->transform(wick::decimal(1, limits::lumikins));
    app.add_option("--from", options.opening_step_count,
                   "Start after this many steps of the stored solution")
        ->transform(wick::decimal(0, limits::steps));
    app.add_option("--threads", options.thread_count, "The default is one for each core")
        ->transform(wick::decimal(1, 32));
    app.add_option("--seed", options.goal.seed, "The random seed; another one tries other plans")
        ->transform(wick::decimal<std::uint64_t>(0, UINT64_MAX));
    app.add_flag("--json", options.json, "Print a JSON object instead of steps");
    if (const auto status = wick::read_arguments(app, count, arguments)) return *status;
    return wick::report_errors("search", [&] {
        int status = 0;
        // An invalid file is reported, and the others are still searched.
        for (const wick::Path& file : resolve_level_files(options.level)) {
            const auto search = [&] { return search_level(load_level(file), options); };
            status = std::max(status, wick::report_errors("search", search));
            if (interrupted != 0) break;
        }
        return status;
    });
}
