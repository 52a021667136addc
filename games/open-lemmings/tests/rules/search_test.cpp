// The solver, and the `search` and `solve` programs. Limits are in work, never in time.
#include "search_driver.hpp"
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/level_io/replay_file.hpp>
#include <Sim/run_outcome.hpp>
#include <Sim/solver/position_triggers.hpp>

#include <wick/io/yaml.hpp>
#include <wick/platform/process.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;
using Catch::Contains;

namespace {

constexpr std::int64_t search_work_limit = 10 * work_per_second;

wick::Path get_trial_path(const std::string& relative_path) {
    return wick::get_game_directory("open-lemmings") / "tests/rules/trials" / relative_path;
}

World simulate_to_end(World world, const std::vector<Step>& steps) {
    RunEvaluator evaluator(std::move(world), steps);
    evaluator.advance(default_run_work_limit);
    return evaluator.world();
}

std::optional<std::vector<Step>> find_win(const World& from, const Search::Goal& goal = {},
                                          std::int64_t work = search_work_limit) {
    Search search(from, goal);
    search.advance(work);
    return search.best_orders();
}

struct ProgramResult {
    int status;
    std::string output;
};

ProgramResult run_program(const std::string& subcommand, const wick::Path& level,
                          const std::string& flags = "") {
    const wick::TemporaryDirectory directory;
    const wick::Path output = directory.path() / "output";
    const wick::Path program = wick::get_executable_directory() / ("open-lemmings-" + subcommand);
    wick::Process shell({"sh", "-c", R"("$0" "$1" $2 >"$3" 2>&1)", wick::to_utf8(program),
                         wick::to_utf8(level), flags, wick::to_utf8(output)});
    return {shell.wait(), wick::read_file(output)};
}

} // namespace

TEST_CASE("Every trial level is won by its solution, and not without skills") {
    for (const wick::Path& file : list_level_files(get_trial_path(GENERATE("tuning", "unseen")))) {
        const Level level = load_level(file);
        CAPTURE(level.id);
        CHECK(simulate_to_end(World(level), level.solution).won());
        CHECK(!simulate_to_end(World(level), {}).won());
    }
}

TEST_CASE("The search wins levels of many kinds, and its steps win when played") {
    const std::string name = GENERATE("hold-and-bridge", "three-flights", "from-behind", "the-pit",
                                      "all-aloft", "two-doors", "over-the-trap", "nobody-stays");
    CAPTURE(name);
    Level level = load_level(get_trial_path("tuning/" + name + ".yaml"));
    level.solution.clear();
    const World world(level);
    const auto orders = find_win(world);
    REQUIRE(orders);
    const World result = simulate_to_end(world, *orders);
    CHECK(result.won());
    CHECK(simulate_to_end(world, convert_to_position_triggers(world, *orders)).hash() ==
          result.hash());
}

TEST_CASE("The search continues from a state that the solution never reaches") {
    World world(load_level(get_trial_path("tuning/three-flights.yaml")));
    Autoplay({{.skill = Skill::dig, .lumikin = 3, .x = 200}}).run(world, 777);
    REQUIRE(world.skills_used() == 1);
    const auto orders = find_win(world);
    REQUIRE(orders);
    CHECK(simulate_to_end(world, *orders).won());

    // The result does not depend on how the work is sliced.
    Search sliced_search(world);
    while (!sliced_search.is_finished()) sliced_search.advance(1000);
    CHECK(sliced_search.best_orders() == orders);
}

TEST_CASE("The search detects a win without skills, and an unwinnable state") {
    const Level level = load_level(get_trial_path("tuning/hold-and-bridge.yaml"));
    World world(level);
    SECTION("no further skill is needed") {
        Autoplay(level.solution).run(world, 901);
        CHECK(find_win(world) == std::vector<Step>{});
    }
    SECTION("too many are lost") {
        Autoplay().run(world, 700);
        const Search search(world);
        CHECK(search.is_finished());
        CHECK(!search.best_orders());
    }
}

TEST_CASE("With minimize_skills, the search finds an added shortcut") {
    Level level = load_level(get_trial_path("tuning/three-flights.yaml"));
    // A seam of earth through the steel cliff, up to a second exit.
    level.terrain.push_back({.box = {420, 180, 100, 20}});
    level.terrain.push_back({.box = {520, 180, 40, 20}, .material = Material::air});
    level.exits.push_back({545, 200});
    REQUIRE(simulate_to_end(World(level), level.solution).skills_used() == 4);
    const auto orders = find_win(World(level), {.minimize_skills = true});
    REQUIRE(orders);
    CHECK(orders->size() == 1);
    CHECK(simulate_to_end(World(level), *orders).won());
}

TEST_CASE("The search respects min_saved and max_skills") {
    Level level = load_level(get_trial_path("tuning/hold-and-bridge.yaml"));
    level.save = 1;
    const World world(level);
    CHECK(simulate_to_end(world, find_win(world, {.min_saved = 19}).value()).saved() == 19);
    CHECK(!find_win(world, {.max_skills = 1}, search_work_limit / 50));
}

TEST_CASE("The driver searches on several threads, and can be stopped") {
    Level level = load_level(get_trial_path("tuning/from-behind.yaml"));
    const std::chrono::hours timeout(1);
    SECTION("a win") {
        const SearchDriver driver(World(level), {}, {.thread_count = 3});
        CHECK(
            simulate_to_end(World(level), driver.wait_for_end(timeout).best_orders.value()).won());
    }
    SECTION("no win") {
        level.exits = {{800, 20}};
        SearchDriver driver(World(level), {}, {.thread_count = 3});
        CHECK(driver.wait_for_end({}).is_running);
        driver.request_stop();
        CHECK(!driver.wait_for_end(timeout).is_running);
    }
}

TEST_CASE("The output of `search`, pasted into the level, wins under `solve`") {
    const wick::TemporaryDirectory directory;
    const wick::Path file = directory.path() / "a level.yaml";
    Level level = load_level(get_trial_path("tuning/the-pit.yaml"));
    level.solution.clear();
    wick::write_file(file, serialize_level(level));
    CHECK(run_program("solve", file).status == 1);

    const ProgramResult found = run_program("search", file, "--threads 1 --work 1000");
    REQUIRE(found.status == 0);
    wick::write_file(file, serialize_level(level) + found.output.substr(found.output.find('#')));
    CHECK(run_program("solve", file).status == 0);
    CHECK(run_program("search", file, "--from 2 --work 1000").status == 0);
    CHECK(run_program("search", file, "--under 2 --work 20").status == 1);
    CHECK(run_program("search", file, "--from 99").status == 2);
    CHECK_THAT(run_program("search", file, "--from 077").output, Contains("--from 77:"));
}

TEST_CASE("In a directory, `search` and `solve` report an invalid level and continue") {
    const wick::TemporaryDirectory directory;
    wick::write_file(directory.path() / "a.yaml", "id: cut\nwidth: [");
    wick::write_file(directory.path() / "b.yaml",
                     wick::read_file(get_trial_path("tuning/the-pit.yaml")));
    for (const ProgramResult& result : {run_program("solve", directory.path()),
                                        run_program("search", directory.path(), "--work 1")}) {
        CHECK(result.status == 2);
        CHECK_THAT(result.output, Contains("a.yaml:2: ") && Contains("the-pit"));
    }
}

TEST_CASE("`solve` has no tick limit, and reports undecided at a stated limit") {
    const wick::TemporaryDirectory directory;
    const wick::Path file = directory.path() / "slow.yaml";
    wick::write_file(file, "{id: slow, world: ice, width: 480, lumikins: 100, save: 100, "
                           "interval: 5000, hatches: [{x: 20, y: 90}], exits: [{x: 400, y: 100}], "
                           "terrain: [{rect: [0, 100, 480, 9]}]}");
    const ProgramResult unlimited = run_program("solve", file, "--json");
    CHECK(unlimited.status == 0);
    CHECK_THAT(unlimited.output,
               Contains(R"("saved": 100)") && Contains(R"("result": "won", "ended": true)"));
    for (const std::string limit : {"--ticks 18000", "--work 1"}) {
        const ProgramResult limited = run_program("solve", file, limit);
        CHECK(limited.status == 3);
        CHECK_THAT(limited.output, Contains("slow: UNDECIDED"));
        CHECK_THAT(run_program("solve", file, limit + " --json").output,
                   Contains(R"("result": "undecided", "ended": false)"));
    }
}

TEST_CASE("`solve` reports a run, a replay, and invalid arguments") {
    const wick::Path file = get_trial_path("tuning/hold-and-bridge.yaml");
    const auto result =
        wick::yaml::parse(run_program("solve", file, "--json --no-skills").output, "output");
    CHECK(!result["won"].flag());
    CHECK(result["lost"].integer({0, 99}) == 20);
    CHECK_THAT(run_program("solve", file, "--json --ticks 041 --every 041").output,
               Contains(R"([{"n": 1, "x": 100, "y": 112, "facing": "right", "state": "fall"}])") &&
                   Contains(R"("left": 20)"));

    const wick::TemporaryDirectory directory;
    const wick::Path replay = directory.path() / "replay.yaml";
    wick::write_file(replay, format_replay({"hold-and-bridge", load_level(file).solution}));
    CHECK(run_program("solve", get_trial_path("tuning"), "--replay " + wick::to_utf8(replay))
              .status == 0);
    CHECK(run_program("solve", get_trial_path("unseen"), "--replay " + wick::to_utf8(replay))
              .status == 2);
    for (const char* invalid : {"0", "999", "no-such-file.yaml"})
        CHECK(run_program("solve", invalid).status == 2);
    CHECK(run_program("solve", file, "--every 0").status == 2);
}
