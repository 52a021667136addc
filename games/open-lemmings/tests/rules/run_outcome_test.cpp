// The end of a run.
#include <Service/medals.hpp>
#include <Sim/run_outcome.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

constexpr int floor_y = 150;

/// A steel floor with a wall at each end, and no exit.
Level make_enclosed_level(int lumikin_count, int width = 480) {
    Level level{.width = width,
                .lumikins = lumikin_count,
                .save = lumikin_count,
                .interval = 7,
                .hatches = {{60, floor_y - 10}}};
    level.skills.counts.fill(5);
    for (const Box box :
         {Box{0, floor_y, width, 82}, Box{0, 0, 10, floor_y}, Box{width - 10, 0, 10, floor_y}}) {
        level.terrain.push_back({.box = box, .material = Material::steel});
    }
    return level;
}

} // namespace

TEST_CASE("A run is simulated to its end, however many ticks that takes") {
    Level level = make_enclosed_level(100);
    level.interval = 2000;
    level.exits = {{400, floor_y}};
    level.solution = {{.skill = Skill::glide}};
    const RunOutcome outcome = evaluate_run(World(level), level.solution);
    CHECK(outcome.result == RunResult::won);
    CHECK(outcome.has_ended);
    CHECK(outcome.last_arrival_tick == rules::first_release + 99 * 2000 + 5 + 337);
    const MedalTargets targets = compute_medal_targets(level);
    CHECK(targets.score == Score{100, 1});
    CHECK(award_medals(Score{100, 2}, targets) == Medals{true, true, false});
}

TEST_CASE("Lumikins whose cycles have coprime periods reach a steady state after a few periods") {
    Level level = make_enclosed_level(60);
    level.hatches.clear();
    int left = 10;
    for (const int gap : {43, 47, 53, 59, 61, 67}) {
        level.hatches.push_back({left + 5, floor_y - 10});
        level.terrain.push_back({.box = {left + gap, 0, 2, floor_y}, .material = Material::steel});
        left += gap + 2;
    }
    RunEvaluator evaluator(World(level), {});
    evaluator.advance(default_run_work_limit);
    CHECK(evaluator.has_ended());
    CHECK(evaluator.get_outcome().result == RunResult::lost);
    CHECK(evaluator.world().tick() < 1000);
}

TEST_CASE("A long walk without any event is not a steady state") {
    Level level = make_enclosed_level(2, 8192);
    level.hatches = {{100, floor_y - 10}};
    level.exits = {{30, floor_y}};
    const RunOutcome outcome = evaluate_run(World(level), {});
    CHECK(outcome.saved == 2);
    CHECK(outcome.last_arrival_tick > 16'000);
}

TEST_CASE("A cycle through a trap is not a steady state, even while the trap is cooling down") {
    Level level = make_enclosed_level(12);
    level.terrain.push_back({.box = {64, 0, 2, floor_y}, .material = Material::steel});
    level.terrain.push_back({.box = {54, 0, 2, floor_y}, .material = Material::steel});
    level.traps = {{60, floor_y}};
    RunEvaluator evaluator(World(level), {});
    evaluator.advance(default_run_work_limit);
    CHECK(evaluator.world().lost() == 12);
}

TEST_CASE("A basher that moves between two blockers for ever is a steady state") {
    Level level = make_enclosed_level(3);
    level.hatches = {{11, floor_y - 10}, {23, floor_y - 10}, {17, floor_y - 10}};
    level.terrain.push_back({.box = {25, 0, 10, floor_y}, .material = Material::steel});
    RunEvaluator evaluator(World(level),
                           {{.skill = Skill::block, .lumikin = 1},
                            {.skill = Skill::block, .lumikin = 2},
                            {.skill = Skill::bash, .lumikin = 3}},
                           {.work_limit = 1'000'000});
    evaluator.advance(default_run_work_limit);
    CHECK(evaluator.has_ended());
    CHECK(evaluator.world().find_lumikin(3)->state == State::bash);
}

TEST_CASE("A steady state ends the run only if the pending step can never apply") {
    const World world(make_enclosed_level(1));
    const int tick = GENERATE(range(50'000, 51'000, 125));
    const int x = GENERATE(200, 475);
    const RunOutcome outcome = evaluate_run(world, {{.skill = Skill::burst, .tick = tick, .x = x}});
    CHECK(outcome.has_ended);
    CHECK(outcome.skills_used == (x == 200 ? 1 : 0));
}

TEST_CASE("A run that reaches the work limit is undecided, however the work is sliced") {
    Level level = make_enclosed_level(100);
    level.exits = {{400, floor_y}};
    RunEvaluator whole(World(level), {}, {.work_limit = 10'000}), sliced = whole;
    whole.advance(default_run_work_limit);
    while (!sliced.step(1)) CHECK(sliced.get_progress() < 1);
    CHECK(whole.get_outcome().result == RunResult::undecided);
    CHECK_FALSE(whole.has_ended());
    CHECK(sliced.world().hash() == whole.world().hash());
}

TEST_CASE("A solution that waits beyond the work limit leaves the medal targets undecided") {
    Level level = make_enclosed_level(100);
    level.solution = {{.skill = Skill::climb, .tick = 100'000'000}};
    const MedalTargets targets = compute_medal_targets(level);
    CHECK_FALSE(targets.is_decided);
    CHECK(award_medals(Score{100, 0}, targets) == Medals{true, false, false});
}

TEST_CASE("The work of a tick is linear in the number of Lumikins plus traps") {
    constexpr int trap_count = 500, lumikin_count = 3000;
    Level level = make_enclosed_level(lumikin_count);
    level.traps.assign(trap_count, {60, floor_y});
    World world(level);
    Snapshot snapshot = world.take_snapshot();
    for (int number = 1; number <= lumikin_count; ++number) {
        snapshot.lumikins.push_back(
            {.number = number, .x = 59, .y = floor_y, .state = State::walk});
    }
    snapshot.counters.released = lumikin_count;
    world.restore(snapshot);
    for (int tick = 1; tick <= 2; ++tick) {
        const std::int64_t initial_work = world.work();
        world.step();
        CHECK(world.work() - initial_work < 10 * (lumikin_count + trap_count));
        CHECK(world.lost() == trap_count);
        CHECK(world.lumikins().front().number == trap_count + 1);
    }
}
