// Orders, solutions and the timeline.
#include "scenario.hpp"

#include <Sim/autoplay.hpp>
#include <Sim/timeline.hpp>

#include <wick/core/random.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

/// A floor between two walls, with a hatch over it.
Level make_walled_floor(int lumikins = 5) {
    Level level{.lumikins = lumikins, .interval = 20, .hatches = {{100, 80}}};
    level.skills.counts.fill(9);
    level.terrain = {
        {.box = {0, 100, 480, 132}}, {.box = {0, 0, 20, 100}}, {.box = {400, 0, 80, 100}}};
    return level;
}

} // namespace

TEST_CASE("Hatches release round-robin, at the level's interval") {
    Level level = make_walled_floor(3);
    level.hatches.push_back({300, 60, Facing::left});
    World world(level);
    std::vector<std::array<int, 3>> releases;
    while (world.tick() < 200) {
        world.step();
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::release)
                releases.push_back({world.tick(), event.x, event.lumikin});
        }
    }
    CHECK(releases == decltype(releases){{40, 100, 1}, {60, 300, 2}, {80, 100, 3}});
}

TEST_CASE("A rejected order changes nothing") {
    Scenario scenario(Facing::right);
    scenario.level.skills[Skill::mine] = 0;
    const int walker = scenario.add_lumikin(100), faller = scenario.add_lumikin(200, 150),
              blocker = scenario.add_lumikin(300);
    scenario.assign_skill(blocker, Skill::block);
    for (const Skill permanent : {Skill::climb, Skill::glide, Skill::burst}) {
        scenario.assign_skill(faller, permanent);
        scenario.assign_skill(blocker, permanent);
    }
    World& world = scenario.world();
    const std::uint64_t before = world.hash();
    for (const Skill skill : all_skills) {
        CHECK(!world.assign_skill(faller, skill));
        CHECK(!world.assign_skill(blocker, skill));
        CHECK(!world.assign_skill(4, skill));
    }
    CHECK(!world.assign_skill(walker, Skill::mine));
    CHECK(world.hash() == before);
}

TEST_CASE(
    "pick_lumikin prefers an eligible Lumikin, then the facing, then workers, then the nearest") {
    Scenario scenario(Facing::right);
    const int nearest = scenario.add_lumikin(100), builder = scenario.add_lumikin(103),
              blocker = scenario.add_lumikin(101);
    const int leftward = scenario.add_lumikin(105, 200, Facing::left);
    scenario.add_lumikin(102);
    scenario.assign_skill(builder, Skill::build);
    scenario.assign_skill(blocker, Skill::block);
    const World& world = scenario.world();
    CHECK(world.pick_lumikin(100, 194, Skill::dig) == builder);
    CHECK(world.pick_lumikin(100, 194, Skill::dig, Facing::left) == leftward);
    CHECK(world.pick_lumikin(104, 194, Skill::burst) == blocker);
    CHECK(world.pick_lumikin(98, 194, Skill::dig, {}, 4) == nearest);
    CHECK(!world.pick_lumikin(130, 194, Skill::dig));
    scenario.assign_skill(builder, Skill::dig);
    CHECK(world.pick_lumikin(100, 194, Skill::dig) == nearest);
}

TEST_CASE("only_blockers_left holds once every active Lumikin is a permanent blocker") {
    Scenario scenario(Facing::right);
    scenario.add_lumikin(100);
    scenario.add_lumikin(470);
    scenario.assign_skill(1, Skill::block);
    CHECK(!scenario.world().only_blockers_left());
    scenario.run(20);
    CHECK(scenario.world().only_blockers_left());
    scenario.assign_skill(1, Skill::burst);
    CHECK(!scenario.world().only_blockers_left());
}

TEST_CASE("Steps apply in order, to the lowest matching number, several per tick") {
    World world(make_walled_floor());
    Autoplay autoplay({{.skill = Skill::climb, .tick = 90},
                       {.skill = Skill::climb},
                       {.skill = Skill::glide, .lumikin = 4},
                       {.skill = Skill::build, .x = 120, .y = 104, .facing = Facing::right},
                       {.skill = Skill::dig, .x = 300, .y = 120},
                       {.skill = Skill::burst}});
    autoplay.run(world, 1000);
    REQUIRE(autoplay.orders().size() == 4);
    CHECK(autoplay.orders()[0] == Step{.skill = Skill::climb, .lumikin = 1, .tick = 90});
    CHECK(autoplay.orders()[1] == Step{.skill = Skill::climb, .lumikin = 2, .tick = 90});
    CHECK(autoplay.orders()[2] == Step{.skill = Skill::glide, .lumikin = 4, .tick = 100});
    CHECK(autoplay.orders()[3].lumikin == 3);
    CHECK(autoplay.steps_left() == 2);
}

TEST_CASE("A timeline seeks backwards and forwards") {
    Timeline timeline(make_walled_floor());
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick <= 600; timeline.step(), ++tick) {
        if (tick == 120)
            REQUIRE(
                (timeline.assign_skill(1, Skill::mine) && timeline.assign_skill(2, Skill::build)));
        if (tick == 333) REQUIRE(timeline.assign_skill(5, Skill::burst));
        hashes.push_back(timeline.world().hash());
    }
    const std::vector<Step> orders = timeline.orders();

    SECTION("to any tick") {
        for (const int tick : {0, 600, 119, 120, 121, 334, 333, 332, 599, 60}) {
            timeline.seek(tick);
            CHECK(timeline.world().hash() == hashes[tick]);
            CHECK(timeline.events().empty());
        }
        CHECK(timeline.orders() == orders);
    }
    SECTION("its orders are a replay, which emits their events") {
        Timeline replay(make_walled_floor(), orders);
        replay.seek(119);
        replay.step();
        CHECK(std::ranges::count(replay.events(), EventKind::assign, &Event::kind) == 2);
        replay.seek(600);
        CHECK(replay.world().hash() == hashes[600]);
    }
    SECTION("a new order discards later orders, and a rejected one does not") {
        timeline.seek(200);
        CHECK(!timeline.assign_skill(9, Skill::dig));
        CHECK(timeline.orders() == orders);
        REQUIRE(timeline.assign_skill(3, Skill::dig));
        CHECK(timeline.orders().size() == 3);
        CHECK(timeline.furthest_tick() == 200);
        timeline.seek(500);
        World straight(make_walled_floor());
        Autoplay(timeline.orders()).run(straight, 500);
        CHECK(timeline.world().hash() == straight.hash());
    }
    SECTION("undo removes one order at a time") {
        for (const auto& [tick, used] : {std::pair{333, 2}, {120, 1}, {120, 0}}) {
            REQUIRE(timeline.undo());
            CHECK(timeline.world().tick() == tick);
            CHECK(timeline.world().skills_used() == used);
        }
        CHECK(!timeline.undo());
        timeline.seek(600);
        CHECK(timeline.world().terrain() == World(make_walled_floor()).terrain());
    }
}

TEST_CASE("A long timeline evicts keyframes, and still seeks to every tick") {
    Timeline timeline(make_walled_floor());
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick <= 30'000; timeline.step(), ++tick) {
        if (tick == 120) REQUIRE(timeline.assign_skill(1, Skill::block));
        if (tick == 9000) REQUIRE(timeline.assign_skill(2, Skill::build));
        if (tick == 20'001) REQUIRE(timeline.assign_skill(1, Skill::burst));
        hashes.push_back(timeline.world().hash());
    }
    wick::Random random(1);
    for (int i = 0; i < 300; ++i) {
        const int tick = random.below(hashes.size());
        timeline.seek(tick);
        REQUIRE(timeline.world().hash() == hashes[tick]);
    }
    timeline.seek(30'000);
    REQUIRE((timeline.undo() && timeline.undo()));
    CHECK(timeline.world().tick() == 9000);
    timeline.seek(8999);
    CHECK(timeline.world().hash() == hashes[8999]);
}
