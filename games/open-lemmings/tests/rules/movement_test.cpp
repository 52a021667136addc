// Walking, falling, climbing, blocking, and exits, traps, pools and edges.
#include "scenario.hpp"

#include <catch2/catch.hpp>

using namespace lumikins;

TEST_CASE("A walker moves 1 px per tick, steps up 6 px and down 4") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int rise = GENERATE(6, 7, -4, -5);
    scenario.add_rect({110, 200 - std::max(rise, 0), 50, std::abs(rise)},
                      rise > 0 ? Material::earth : Material::air);
    scenario.add_lumikin(100);
    scenario.run(10);
    CHECK(scenario[1].x == (rise == 7 ? 109 : 110));
    CHECK(scenario[1].y == (rise == 6 || rise == -4 ? 200 - rise : 200));
    CHECK((scenario[1].facing == Facing::left) == (rise == 7));
    CHECK((scenario[1].state == State::fall) == (rise == -5));
}

TEST_CASE("A walker needs no headroom") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({110, 100, 20, 99});
    scenario.add_lumikin(100);
    scenario.run(40);
    CHECK(scenario[1].x == 140);
}

TEST_CASE("A walker steps up through a sloping roof from below, unless the roof is steel") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Material material = GENERATE(Material::earth, Material::steel);
    const int thickness = GENERATE(1, 3);
    for (int i = 0; i < 20; ++i)
        scenario.add_rect({110 + i, 181 + i - thickness, 1, thickness}, material);
    scenario.add_lumikin(100);
    scenario.run(40);
    CHECK((scenario[1].facing == Facing::left) == (material == Material::steel));
    CHECK((scenario[1].x == 140) == (material == Material::earth));
}

TEST_CASE("A walker passes stairs from behind, also on a steel floor") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({0, 200, 480, 32}, Material::steel);
    scenario.add_lumikin(150, 200, Facing::left);
    scenario.add_lumikin(10);
    scenario.assign_skill(1, Skill::build);
    scenario.run(160);
    REQUIRE(scenario.count_pixels(Material::brick) > 100);
    CHECK(scenario[2].x == 170);
    CHECK(scenario[2].y == 200);
}

TEST_CASE("A Lumikin that is released just inside a steel floor steps out of it") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({0, 200, 480, 32}, Material::steel);
    scenario.add_lumikin(100, 203);
    scenario.run(5);
    CHECK(scenario[1].x == 105);
    CHECK(scenario[1].y == 200);
}

TEST_CASE("A fall of 80 is safe and one of 81 is not, whatever the Lumikin did before") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int drop = GENERATE(80, 81);
    const auto before =
        GENERATE(as<std::string>{}, "walk", "block", "climb", "mine", "build", "dig");
    CAPTURE(drop, before);
    // In each case the fall begins at this row.
    const int top = 200 - drop;
    if (before == "walk") {
        scenario.add_rect({90, top, 20, 1});
        scenario.add_lumikin(100, top);
    } else if (before == "block") {
        scenario.add_rect({90, top, 20, 1});
        scenario.add_lumikin(100, top);
        scenario.add_lumikin(104, top);
        scenario.assign_skill(1, Skill::block);
        scenario.assign_skill(2, Skill::dig);
    } else if (before == "climb") {
        scenario.add_rect({101, 0, 20, 200});
        scenario.add_rect({90, 0, 11, top - rules::body_height});
        scenario.add_lumikin(100);
        scenario.assign_skill(1, Skill::climb);
    } else if (before == "mine" || before == "dig") {
        scenario.add_rect({90, top - 10, 60, 10});
        scenario.add_lumikin(100, top - 10);
        scenario.assign_skill(1, before == "dig" ? Skill::dig : Skill::mine);
    } else {
        scenario.add_rect({90, top + 24, 11, 1});
        scenario.add_lumikin(100, top + 24);
        scenario.assign_skill(1, Skill::build);
    }
    scenario.run_until([&] { return scenario[1].state == State::fall; });
    scenario.run_while(1, State::fall);
    CHECK(scenario.is_active(1) == (drop == 80));
}

TEST_CASE("A glider opens after 20 px, descends 1 px per tick, and lands safely") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_lumikin(100, 10);
    scenario.assign_skill(1, Skill::glide);
    scenario.run(10);
    CHECK(scenario[1].y == 30);
    CHECK(scenario[1].state == State::fall);
    scenario.run(50);
    CHECK(scenario[1].y == 80);
    scenario.run_while(1, State::glide);
    CHECK(scenario[1].y == 200);
}

TEST_CASE("A climber ascends 1 px in 2 ticks, and pulls itself over the top") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({101, 150, 20, 50}, Material::steel);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::climb);
    scenario.run(41);
    CHECK(scenario[1].y == 180);
    scenario.run_while(1, State::climb);
    scenario.run(rules::pull_up_ticks - 1);
    CHECK(scenario[1].state == State::pull_up);
    scenario.run(1);
    CHECK(scenario[1].state == State::walk);
    CHECK(scenario[1].x == 101);
    CHECK(scenario[1].y == 150);
}

TEST_CASE("A climber does not slip past an overhang, or between shapes that touch at a corner") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int top = GENERATE(150, 190, 193);
    const int overlap = GENERATE(0, 1, 3);
    scenario.add_rect({101, top, 20, 200 - top});
    scenario.add_rect({100, top - 1 + overlap, 1, 1});
    scenario.add_lumikin(95);
    scenario.assign_skill(1, Skill::climb);
    scenario.run_until([&] { return scenario[1].facing == Facing::left || scenario[1].x > 100; });
    CHECK(scenario[1].x == 100);
    CHECK(scenario[1].y > top + overlap);
}

TEST_CASE("A blocker turns approaching Lumikins within 5 px horizontally and 9 vertically") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int above = GENERATE(0, 9, 10);
    scenario.add_rect({80, 200 - above, 60, 1});
    scenario.add_lumikin(120);
    scenario.add_lumikin(100, 200 - above);
    scenario.add_lumikin(121);
    scenario.assign_skill(1, Skill::block);
    scenario.run(16);
    CHECK(scenario[2].x == (above == 10 ? 116 : 115));
    CHECK((scenario[2].facing == Facing::left) == (above < 10));
    CHECK(scenario[3].x == 137);
}

TEST_CASE("A blocker next to a wall pushes no Lumikin into it") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int gap = GENERATE(range(1, 7));
    scenario.add_rect({101, 150, 1, 50});
    scenario.add_lumikin(100 - gap);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::block);
    for (int tick = 0; tick < 40; ++tick) {
        scenario.run(1);
        REQUIRE(scenario[2].x <= 100);
        REQUIRE(scenario[2].x > 100 - gap);
    }
}

TEST_CASE("A walker stays between two blockers whose fields overlap") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int apart = GENERATE(range(2, 12));
    scenario.add_lumikin(100);
    scenario.add_lumikin(100 + apart);
    scenario.add_lumikin(101);
    scenario.assign_skill(1, Skill::block);
    scenario.assign_skill(2, Skill::block);
    for (int tick = 0; tick < 40; ++tick) {
        scenario.run(1);
        REQUIRE(scenario[3].x > 100);
        REQUIRE(scenario[3].x < 100 + apart);
    }
}

TEST_CASE("A blocker's field does not hide an exit, a trap or a pool") {
    SCENARIO_FOR_BOTH_FACINGS;
    const EventKind end = GENERATE(EventKind::home, EventKind::trapped, EventKind::drown);
    if (end == EventKind::home) scenario.level.exits = {{112, 200}};
    if (end == EventKind::trapped) scenario.level.traps = {{112, 200}};
    if (end == EventKind::drown) scenario.level.pools = {{{114, 196, 2, 4}}};
    scenario.add_lumikin(120);
    scenario.add_lumikin(115);
    scenario.assign_skill(1, Skill::block);
    scenario.run(1);
    CHECK(scenario.count_events(EventKind::turned_by_blocker) == 1);
    CHECK(scenario.count_events(end) == 1);
    CHECK(!scenario.is_active(2));
}

TEST_CASE("A standing Lumikin falls one tick after its support is removed") {
    SCENARIO_FOR_BOTH_FACINGS;
    const State state = GENERATE(State::walk, State::block, State::build, State::shrug, State::bash,
                                 State::mine, State::dig);
    CAPTURE(state_names[index_of(state)]);
    scenario.add_lumikin(100);
    scenario.add_lumikin(102);
    Snapshot snapshot = scenario.world().take_snapshot();
    snapshot.lumikins[0].state = state;
    snapshot.lumikins[0].bricks = state == State::build ? rules::bricks : 0;
    snapshot.lumikins[1].fuse = 1;
    scenario.world().restore(snapshot);
    scenario.run(1);
    CHECK(scenario[1].state == state);
    scenario.run(1);
    CHECK(scenario[1].state == State::fall);
    CHECK(scenario[1].y == 202);
    scenario.run(5);
    CHECK(scenario[1].state == State::walk);
}

TEST_CASE("A pool of any thickness is detected") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int offset = GENERATE(range(0, 4));
    SECTION("by a faller") {
        scenario.level.pools = {{{90, 160 + offset, 20, 1}}};
        scenario.add_lumikin(100, 150);
    }
    SECTION("by a builder") {
        scenario.level.pools = {{{120 + offset, 150, 1, 45}}};
        scenario.add_lumikin(100);
        scenario.assign_skill(1, Skill::build);
    }
    SECTION("by a walker that steps up through it") {
        scenario.level.pools = {{{110, 195 + offset, 1, 1}}};
        scenario.add_rect({110, 194, 20, 6});
        scenario.add_lumikin(100);
    }
    scenario.run(150);
    CHECK(scenario.count_events(EventKind::drown) == 1);
}

TEST_CASE("An exit triggers within 3 px horizontally and 8 vertically, only on the ground") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int above = GENERATE(8, 9, -8, -9, 30);
    scenario.level.exits = {{110, 200 - above}};
    scenario.add_lumikin(100);
    scenario.add_lumikin(110, 140);
    scenario.run(6);
    CHECK(scenario.is_active(1));
    scenario.run(1);
    CHECK(scenario.is_active(1) == (std::abs(above) > 8));
    scenario.run(40);
    CHECK(scenario.world().saved() == (std::abs(above) > 8 ? 0 : 2));
}

TEST_CASE("A fatal fall that ends on an exit is saved") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.level.exits = {{100, 200}};
    scenario.add_lumikin(100, 10);
    scenario.run_while(1, State::fall);
    CHECK(scenario.world().saved() == 1);
    CHECK(scenario.count_events(EventKind::splat) == 0);
}

TEST_CASE("A trap removes one Lumikin, then has a cooldown of 60 ticks") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.level.traps = {{204, 200}};
    for (const int x : {200, 200, 150, 140}) scenario.add_lumikin(x);
    scenario.run(1);
    CHECK(scenario.world().trap_cooldown(0) == 60);
    scenario.run(100);
    CHECK(!scenario.is_active(1));
    CHECK(scenario.is_active(2));
    CHECK(scenario.is_active(3));
    CHECK(!scenario.is_active(4));
}

TEST_CASE("At the level's edges, every Lumikin is still counted") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Skill skill = GENERATE(Skill::dig, Skill::mine, Skill::build, Skill::bash, Skill::burst);
    const int x = GENERATE(2, 440, 479);
    scenario.add_rect({470, 180, 10, 19});
    scenario.add_lumikin(x);
    scenario.assign_skill(1, skill);
    scenario.run(800);
    CHECK(scenario.world().lost() == 1);
    CHECK(scenario.world().ended());
    CHECK(scenario.get_material(Scenario::width, 199) == Material::air);
}

TEST_CASE("The top of the level is a ceiling") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Skill skill = GENERATE(Skill::climb, Skill::build);
    scenario.add_rect({0, 30, 480, 4});
    scenario.add_rect({160, 0, 20, 30});
    scenario.add_lumikin(100, 30);
    scenario.assign_skill(1, skill);
    scenario.run_until([&] { return scenario[1].facing == Facing::left; });
    CHECK(scenario[1].y == rules::body_height);
}
