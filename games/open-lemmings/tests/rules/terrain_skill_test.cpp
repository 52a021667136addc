// The skills that change the terrain.
#include "scenario.hpp"

#include <catch2/catch.hpp>

using namespace lumikins;

TEST_CASE("A builder lays 12 bricks of 8 by 2, one in 16 ticks, each 4 px forward and 2 up") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::build);
    scenario.run(12 * 16);
    CHECK(scenario[1].state == State::shrug);
    CHECK(scenario[1].x == 148);
    CHECK(scenario[1].y == 176);
    CHECK(scenario.count_pixels(Material::brick) == 12 * 16);
    for (int i = 0; i < 12; ++i) {
        CHECK(scenario.count_pixels(Material::brick, {100 + 4 * i, 198 - 2 * i, 8, 2}) == 16);
    }
    CHECK(scenario.count_events(EventKind::brick_warning) == 3);
    scenario.run(rules::shrug_ticks);
    CHECK(scenario[1].state == State::walk);
}

TEST_CASE("A build assigned to a builder is queued, and refunded if it never starts") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({170, 100, 4, 100});
    scenario.add_lumikin(100);
    for (int i = 0; i < 4; ++i) scenario.assign_skill(1, Skill::build);
    CHECK(scenario[1].bricks_left() == 48);
    SECTION("when it meets a wall") {
        scenario.run_while(1, State::build);
        CHECK(scenario.world().skills_used() == 2);
        CHECK(scenario.count_events(EventKind::brick_warning) == 0);
    }
    SECTION("when it is assigned another behavior") {
        scenario.assign_skill(1, Skill::block);
        CHECK(scenario.world().skills_used() == 2);
    }
    SECTION("when it is lost") {
        scenario.assign_skill(1, Skill::burst);
        scenario.run(rules::fuse_ticks);
        CHECK(scenario.world().skills_used() == 2);
    }
}

TEST_CASE("A builder turns at a wall, however thin, on any brick") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int wall = GENERATE(range(101, 149));
    scenario.add_rect({wall, 100, 1, 100});
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::build);
    scenario.run_while(1, State::build);
    CHECK(scenario[1].facing == Facing::left);
    CHECK(scenario[1].x == wall - 1);
    CHECK(scenario.count_pixels(Material::brick, {wall, 100, 20, 100}) == 0);
}

TEST_CASE("A builder turns at a ceiling, however thin") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int ceiling = GENERATE(170, 171, 198);
    scenario.add_rect({90, ceiling, 100, 1});
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::build);
    scenario.run_while(1, State::build);
    CHECK(scenario[1].facing == Facing::left);
    CHECK(scenario[1].y >= std::min(200, ceiling + 1 + rules::body_height));
}

TEST_CASE("A builder turned by a blocker continues in the opposite direction, with no gap or extra "
          "brick") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_lumikin(100);
    scenario.add_lumikin(GENERATE(range(106, 121)));
    scenario.assign_skill(1, Skill::build);
    scenario.assign_skill(2, Skill::block);
    scenario.run_while(1, State::build);
    CHECK(scenario[1].state == State::shrug);
    CHECK(scenario[1].facing == Facing::left);
    CHECK(scenario[1].y == 176);
    CHECK(scenario.count_pixels(Material::brick) == 12 * 16);
}

TEST_CASE("Two builders share a staircase") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int later = GENERATE(range(0, 40));
    const int behind = GENERATE(0, 3, 9);
    CAPTURE(later, behind);
    scenario.add_lumikin(100);
    scenario.add_lumikin(100 - later - behind);
    scenario.assign_skill(1, Skill::build);
    scenario.run(later + behind + GENERATE(0, 2));
    scenario.assign_skill(2, Skill::build);
    scenario.run_while(1, State::build);
    CHECK(scenario[1].state == State::shrug);
    CHECK(scenario[1].facing == Facing::right);
}

TEST_CASE("A brick changes only empty pixels") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Material bump = GENERATE(Material::earth, Material::steel, Material::oneway_left);
    scenario.add_rect({103, 199, 2, 1}, bump);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::build);
    scenario.run(rules::brick_ticks);
    CHECK(scenario.count_pixels(bump, {100, 198, 8, 2}) == 2);
    CHECK(scenario.count_pixels(Material::brick) == 14);
}

TEST_CASE("A basher cuts a level tunnel 14 tall, a pixel in 3 ticks, from up to 10 px away") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int away = GENERATE(1, 10, 11);
    scenario.add_rect({100 + away, 100, 40, 100});
    scenario.add_lumikin(100);
    const int earth = scenario.count_pixels(Material::earth);
    scenario.assign_skill(1, Skill::bash);
    scenario.run(30);
    if (away <= 10) CHECK(scenario[1].x == 110);
    scenario.run_while(1, State::bash);
    CHECK(earth - scenario.count_pixels(Material::earth) == (away <= 10 ? 40 * 14 : 0));
    CHECK(scenario.world().skills_used() == 1);
}

TEST_CASE("A basher leaves no sliver, whatever the slope of the wall") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int lean = GENERATE(-30, -7, 0, 5, 20, 60, 200);
    const int thickness = GENERATE(31, 32, 33, 34);
    scenario.level.terrain.push_back(
        {.form = Form::polygon,
         .points = {
             {105, 200}, {105, 160}, {105 + thickness, 160}, {105 + thickness + lean, 200}}});
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::bash);
    scenario.run_until([&] { return scenario[1].x == 400 || scenario[1].facing == Facing::left; });
    CHECK(scenario[1].x == 400);
}

TEST_CASE("One pixel of steel, or of opposing one-way terrain, turns a basher or a miner") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Skill skill = GENERATE(Skill::bash, Skill::mine);
    const Material obstacle =
        GENERATE(Material::steel, Material::oneway_left, Material::oneway_right);
    const int x = GENERATE(120, 121);
    const int height = GENERATE(0, 1, 7, 14, 15); // over the tunnel's floor
    const int y = 200 + (skill == Skill::mine ? (x - 100) / 2 : 0) - height;
    scenario.add_rect({105, 100, 40, 100});
    scenario.add_rect({x, y, 1, 1}, obstacle);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, skill);
    scenario.run_until([&] { return scenario[1].x == 130 || scenario[1].state == State::walk; });
    const bool stopped = obstacle != Material::oneway_right && height >= 1 && height <= 14;
    CHECK((scenario[1].facing == Facing::left) == stopped);
    CHECK(scenario.count_events(EventKind::steel) == (stopped ? 1 : 0));
    if (stopped) CHECK(scenario.get_material(x, y) == obstacle);
}

TEST_CASE("A miner moves 2 px forward per 1 down, 1 px in 3 ticks, and others can walk back up") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({0, 225, 480, 7}, Material::steel);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::mine);
    scenario.run(120);
    CHECK(scenario[1].x == 140);
    CHECK(scenario[1].y == 220);
    CHECK(scenario.count_pixels(Material::air, {140, 200, 1, 32}) == 14);
    scenario.run_until([&] { return scenario[1].x == 90; });
    CHECK(scenario[1].y == 200);
}

TEST_CASE("A basher or miner turned by a blocker enters only what it has cleared") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Skill skill = GENERATE(Skill::bash, Skill::mine);
    scenario.add_rect({60, 100, 80, 100});
    scenario.add_rect({99, 186, 8, 14}, Material::air);
    scenario.add_lumikin(100);
    scenario.add_lumikin(GENERATE(105, 106));
    scenario.assign_skill(1, skill);
    scenario.assign_skill(2, Skill::block);
    for (int tick = 0; tick < 90; ++tick) {
        scenario.run(1);
        REQUIRE(scenario.count_pixels(Material::air, {scenario[1].x, scenario[1].y - 12, 1, 12}) ==
                12);
    }
    CHECK(scenario[1].x < 80);
}

TEST_CASE("A digger cuts a shaft 11 wide, a pixel in 4 ticks, through one-way terrain too") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({0, 205, 480, 4}, Material::oneway_left);
    scenario.add_rect({0, 209, 480, 4}, Material::oneway_right);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::dig);
    scenario.run(80);
    CHECK(scenario[1].y == 220);
    CHECK(scenario.count_pixels(Material::air, {0, 200, 480, 32}) == 11 * 20);
    CHECK(scenario.count_pixels(Material::air, {95, 200, 11, 20}) == 11 * 20);
}

TEST_CASE("Steel under a digger's middle five pixels stops it; steel further out is left intact") {
    SCENARIO_FOR_BOTH_FACINGS;
    const int offset = GENERATE(range(-5, 6));
    scenario.add_rect({100 + offset, 205, 1, 1}, Material::steel);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::dig);
    scenario.run(6 * rules::dig_ticks);
    CHECK(scenario[1].y == (std::abs(offset) <= 2 ? 205 : 206));
    CHECK(scenario[1].state == (std::abs(offset) <= 2 ? State::walk : State::dig));
    CHECK(scenario.get_material(100 + offset, 205) == Material::steel);
}

TEST_CASE(
    "A fuse burns for 90 ticks, and leaves a crater of radius 14 that harms no other Lumikin") {
    SCENARIO_FOR_BOTH_FACINGS;
    scenario.add_rect({0, 100, 480, 100}, Material::oneway_left);
    scenario.add_rect({100, 199, 1, 1}, Material::air);
    scenario.add_rect({105, 195, 1, 1}, Material::steel);
    scenario.add_lumikin(100);
    scenario.add_lumikin(100);
    scenario.assign_skill(1, Skill::burst);
    scenario.run(89);
    CHECK(scenario[1].fuse == 1);
    scenario.run(1);
    CHECK(scenario.world().lost() == 1);
    CHECK(scenario.is_active(2));
    for (int y = 175; y < 220; ++y) {
        for (int x = 80; x < 120; ++x) {
            const bool inside = (x - 100) * (x - 100) + (y - 196) * (y - 196) <= 14 * 14;
            REQUIRE((scenario.get_material(x, y) == Material::air) ==
                    (inside && !(x == 105 && y == 195)));
        }
    }
}

TEST_CASE("Two edits of the same terrain in one tick give the same result in either order") {
    const Facing heading = GENERATE(Facing::right, Facing::left);
    const Skill one = GENERATE(Skill::build, Skill::bash, Skill::mine, Skill::dig);
    const Skill other = GENERATE(Skill::build, Skill::bash, Skill::mine, Skill::dig);
    const int apart = GENERATE(0, 3, 7);
    std::array scenarios{Scenario(heading), Scenario(heading)};
    for (int swapped = 0; swapped < 2; ++swapped) {
        Scenario& scenario = scenarios[swapped];
        scenario.add_rect({108, 150, 30, 50});
        for (const int role : {swapped, 1 - swapped}) {
            scenario.add_lumikin(100 + role * apart, 200, role == 0 ? Facing::right : Facing::left);
        }
        scenario.assign_skill(1 + swapped, one);
        scenario.assign_skill(2 - swapped, other);
        scenario.run(100);
    }
    CHECK(scenarios[0].world().terrain() == scenarios[1].world().terrain());
    for (const int number : {1, 2}) {
        Lumi counterpart = scenarios[1][3 - number];
        counterpart.number = number;
        CHECK(scenarios[0][number] == counterpart);
    }
}

TEST_CASE("A behavior that is replaced in mid-swing has no further effect") {
    SCENARIO_FOR_BOTH_FACINGS;
    const Skill skill = GENERATE(Skill::build, Skill::bash, Skill::mine, Skill::dig);
    scenario.add_rect({108, 150, 30, 50});
    scenario.add_lumikin(100);
    scenario.assign_skill(1, skill);
    scenario.run(GENERATE(range(1, 17)));
    scenario.assign_skill(1, Skill::block);
    const Terrain before = scenario.world().terrain();
    const Lumi initial_state = scenario[1];
    scenario.run(40);
    CHECK(scenario.world().terrain() == before);
    CHECK(scenario[1].x == initial_state.x);
    CHECK(scenario[1].y == initial_state.y);
}
