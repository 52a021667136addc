// The `solve` subcommand: simulates the stored solutions of levels, without graphics.
#include "report.hpp"

#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/level_io/replay_file.hpp>

#include <wick/core/error.hpp>
#include <wick/io/command_line.hpp>

#include <fmt/core.h>

namespace lumikins {
namespace {

constexpr std::string_view program_name = "solve";
constexpr int exit_won = 0, exit_lost = 1, exit_bad_file = 2, exit_undecided = 3;
constexpr int work_per_option_unit = 1'000'000;

struct Options {
    std::vector<std::string> levels;
    std::string replay_file, record_name;
    bool no_skills = false, json = false;
    std::optional<int> last_tick;
    int print_interval = 0;
    std::int64_t work_limit = default_run_work_limit / work_per_option_unit;
};

/// The more severe of two exit statuses.
int merge_statuses(int first, int second) {
    for (const int status : {exit_bad_file, exit_lost, exit_undecided}) {
        if (first == status || second == status) return status;
    }
    return exit_won;
}

void print_state_if_due(const World& world, const Options& options) {
    if (options.print_interval == 0 || world.tick() % options.print_interval != 0) return;
    fmt::print("{}\n", options.json ? format_state_json(world) : format_state_text(world));
}

/// Returns the exit status.
int simulate_steps(const Level& level, const std::vector<Step>& steps, const Options& options) {
    RunEvaluator evaluator(World(level), steps,
                           {.work_limit = options.work_limit * work_per_option_unit});
    while (!evaluator.is_finished() && evaluator.world().tick() != options.last_tick) {
        evaluator.advance(1);
        print_state_if_due(evaluator.world(), options);
    }
    const RunOutcome outcome = evaluator.get_outcome();
    // `--ticks` asks for the state at that tick, also if the run is in a steady state by then.
    World world = evaluator.world();
    while (outcome.has_ended && !world.ended() && world.tick() < options.last_tick.value_or(0)) {
        world.step();
        print_state_if_due(world, options);
    }
    const int missed_step_count = evaluator.autoplay().steps_left();
    fmt::print("{}\n", options.json ? format_result_json(world, outcome, missed_step_count)
                                    : format_result_text(world, outcome, missed_step_count));
    return outcome.result == RunResult::won    ? exit_won
           : outcome.result == RunResult::lost ? exit_lost
                                               : exit_undecided;
}

std::vector<Step> select_steps(const Level& level, const Options& options) {
    if (options.no_skills) return {};
    if (options.record_name.empty()) return level.solution;
    const auto found = std::ranges::find(level.records, options.record_name, &Record::name);
    if (found != level.records.end()) return found->steps;
    throw wick::Error(fmt::format("level '{}' has no record '{}'", level.id, options.record_name));
}

int simulate_replay(const std::vector<wick::Path>& files, const Options& options) {
    const wick::yaml::Node root = wick::yaml::load(options.replay_file);
    const Replay replay = read_replay(root);
    for (const wick::Path& file : files) {
        const Level level = load_level(file);
        if (level.id == replay.level) return simulate_steps(level, replay.steps, options);
    }
    root["level"].fail(fmt::format("level '{}' is not {}", replay.level,
                                   options.levels.empty()
                                       ? "in the campaign; pass the level's file as LEVEL"
                                       : "among the LEVEL arguments"));
}

int solve_levels(const Options& options) {
    std::vector<wick::Path> files;
    if (options.levels.empty()) files = list_campaign_files();
    for (const std::string& name : options.levels) {
        files.append_range(resolve_level_files(name));
    }
    if (!options.replay_file.empty()) return simulate_replay(files, options);
    int status = exit_won;
    // An invalid file is reported, and the others are still simulated.
    for (const wick::Path& file : files) {
        const auto solve_level = [&] {
            const Level level = load_level(file);
            return simulate_steps(level, select_steps(level, options), options);
        };
        status = merge_statuses(status, wick::report_errors(program_name, solve_level));
    }
    return status;
}

} // namespace
} // namespace lumikins

int main(int count, char** arguments) {
    using namespace lumikins;
    Options options;
    CLI::App app("Plays the solutions of levels to the end. Exits 0 if all are won, 1 if one is "
                 "lost, 2 for an invalid file, 3 if one is undecided at a limit.",
                 "wick solve open-lemmings");
    app.add_option("LEVEL", options.levels,
                   "A number, a file or a directory; the default is the campaign");
    auto* no_skills = app.add_flag("--no-skills", options.no_skills, "Play without the solution");
    auto* replay = app.add_option("--replay", options.replay_file, "Play this replay on its level")
                       ->type_name("FILE")
                       ->excludes(no_skills);
    app.add_option("--record", options.record_name, "Play the level's record with this name")
        ->type_name("NAME")
        ->excludes(no_skills, replay);
    app.add_option("--ticks", options.last_tick, "Stop at this tick")
        ->transform(wick::decimal(0, limits::tick));
    app.add_option("--work", options.work_limit, "Stop after this many million units of work")
        ->capture_default_str()
        ->transform(wick::decimal(1, 8000)); // with more, the tick counter could overflow
    app.add_option("--every", options.print_interval, "Print the level at this interval, in ticks")
        ->transform(wick::decimal(1, limits::tick));
    app.add_flag("--json", options.json, "Print one JSON object per line");
    if (const auto status = wick::read_arguments(app, count, arguments)) return *status;
    return wick::report_errors(program_name, [&] { return solve_levels(options); });
}
