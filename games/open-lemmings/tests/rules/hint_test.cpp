// The work limits of hints and of the solver.
#include <Service/hint.hpp>
#include <Sim/run_outcome.hpp>
#include <Sim/solver/search.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

/// One bash opens the wall. The other steps of the solution are redundant.
Level make_walled_level(int lumikin_count) {
    Level level{.lumikins = lumikin_count,
                .save = lumikin_count,
                .interval = 2,
                .hatches = {{60, 130}},
                .exits = {{420, 150}}};
    level.skills[Skill::bash] = 1;
    level.skills[Skill::glide] = 8;
    level.terrain = {{.box = {0, 150, 480, 82}, .material = Material::steel},
                     {.box = {0, 60, 10, 90}, .material = Material::steel},
                     {.box = {300, 60, 40, 90}}};
    level.solution = {{.skill = Skill::bash, .x = 295, .facing = Facing::right}};
    level.solution.resize(9, {.skill = Skill::glide});
    return level;
}

/// The most work between two chances to cancel, beyond the requested budget: about 3 ms.
constexpr std::int64_t max_overshoot = 3000 * work_per_microsecond;

Hint run_hint_task(ResumableTask<Hint> task, int work_budget) {
    std::optional<Hint> hint;
    std::int64_t max_step_work = 0;
    while (!hint) {
        const std::int64_t initial_work = task.work();
        hint = task.step(work_budget);
        max_step_work = std::max(max_step_work, task.work() - initial_work);
    }
    CHECK(max_step_work < work_budget * work_per_microsecond + max_overshoot);
    CHECK(task.work() < hint_work_limit + max_overshoot);
    return *hint;
}

} // namespace

TEST_CASE("A hint for 2000 Lumikins stays within its work limit, in short steps") {
    const std::vector<Step> wasted_bash{{.skill = Skill::bash, .lumikin = 1, .tick = 100}};
    World world(make_walled_level(2000));
    Autoplay(wasted_bash).run(world, 6000);
    const Hint hint = run_hint_task(make_hint_task(world, wasted_bash, {}), 2000);
    CHECK(hint.kind == Hint::Kind::rewind);
    CHECK(hint.rewind_tick < 100);
}

TEST_CASE("A hint offers the latest tick from which the solution wins") {
    const std::vector<Step> wasted_bash{{.skill = Skill::bash, .lumikin = 1, .tick = 200}};
    Level level = make_walled_level(5);
    level.skills[Skill::glide] = 0; // with no skill left, the solver returns immediately
    World world(level);
    Autoplay(wasted_bash).run(world, 1000);
    CHECK(run_hint_task(make_hint_task(world, wasted_bash, {}), 2000).rewind_tick == 180);
}

TEST_CASE("A hint does not depend on the work budget of its steps") {
    Level level = make_walled_level(20);
    level.solution.clear();
    const Hint expected = run_hint_task(make_hint_task(World(level), {}, {}), 1'000'000);
    REQUIRE(expected.kind == Hint::Kind::assign_skill);
    CHECK(evaluate_run(World(level), expected.plan).result == RunResult::won);
    CHECK(run_hint_task(make_hint_task(World(level), {}, {}), 1).plan == expected.plan);
}

TEST_CASE("A hint finds a win that takes more than ten minutes") {
    Level level = make_walled_level(100);
    level.interval = 400;
    if (GENERATE(false, true)) level.solution.clear();
    const Hint hint = run_hint_task(make_hint_task(World(level), {}, {}), 2000);
    REQUIRE(hint.kind == Hint::Kind::assign_skill);
    CHECK(evaluate_run(World(level), hint.plan).last_arrival_tick > 39'000);
}

TEST_CASE("The solver stops near its work limit, also in the middle of one long run") {
    Search search{World(make_walled_level(10'000))};
    search.advance(10'000'000 - search.work());
    REQUIRE(search.is_ready());
    CHECK(search.work() < 10'000'000 + max_overshoot);
}
