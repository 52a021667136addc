// Pause, step, rewind, undo and hints.
#include "tester.hpp"

#include <Sim/autoplay.hpp>

using namespace lumikins;

TEST_CASE("rewinding a won run writes no file") {
    Tester player(Tester::make_meadow_setup());
    player.run_until_lumikin_at(1, 294);
    player.assign_skill(Skill::bash, 1);
    player.run_until([&] { return player.world().ended(); });
    player.press("step_back");
    REQUIRE(player.world().won());
    const wick::Path replay = player.get_replay_path();
    REQUIRE(remove(replay));
    player.hold("rewind", 10);
    player.press("step_back");
    CHECK_FALSE(exists(replay));
}

TEST_CASE("orders are accepted while paused, and the run steps in both directions") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(90);
    player.use_action("pause", device);
    const int tick = player.world().tick();
    player.assign_skill(Skill::build, 1, device);
    player.run(30);
    CHECK(player.world().tick() == tick);
    CHECK(player.world().find_lumikin(1)->state == State::build);
    const auto hash = player.world().hash();

    player.use_action("step_on", device);
    CHECK(player.world().tick() == tick + 1);
    player.use_action("step_back", device);
    CHECK(player.world().hash() == hash);
    player.use_action("undo", device);
    CHECK(player.world().find_lumikin(1)->state == State::walk);
    CHECK(player.world().skills_used() == 0);
}

TEST_CASE("a rewind restores the orders, the terrain, its image and the counters") {
    Tester player(Tester::make_meadow_setup());
    Tester reference(Tester::make_meadow_setup());
    player.run_to_tick(90);
    player.assign_skill(Skill::dig, 1, Device::touch);
    player.run_to_tick(150);
    player.picture();
    const int dig_sound_count = player.app().audio.times_played("assets/sound/effects/dig.ogg");
    CHECK(dig_sound_count > 0);

    player.hold("rewind", 60, Device::pad);
    REQUIRE(player.world().tick() < 90);
    CHECK(player.play().is_paused());
    player.press("pause");
    player.run_to_tick(150);
    reference.run_to_tick(150);
    CHECK(player.world().hash() == reference.world().hash());
    CHECK(player.app().audio.times_played("assets/sound/effects/dig.ogg") == dig_sound_count);
    const wick::IntRect shaft_area{120, 160, 60, 6};
    const auto capture_terrain = [&](Tester& tester) {
        tester.run_to_tick(200); // when the lighting is equal in both runs
        return tester.picture().part(shaft_area);
    };
    CHECK((capture_terrain(player) == capture_terrain(reference)));
}

TEST_CASE("scrubbing the timeline in both directions preserves the orders") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(90);
    player.assign_skill(Skill::build, 1);
    player.run_to_tick(200);
    player.use_action("pause");
    const auto hash = player.world().hash();
    const Rect line = player.level().hud().get_widget_box("timeline");
    player.drag(line.centre(), {0, line.centre().y});
    CHECK(player.world().tick() == 0);
    player.drag(line.centre(), {line.right(), line.centre().y});
    CHECK(player.world().hash() == hash);
}

TEST_CASE("a restart, and ending a level early, can be undone") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(90);
    player.assign_skill(Skill::build, 1);
    player.run_to_tick(200);
    player.press("pause");
    const auto hash = player.world().hash();
    SECTION("restart") {
        player.use_action("restart");
        CHECK(player.world().skills_used() == 0);
        player.press("undo");
    }
    SECTION("end") {
        player.use_action("menu");
        player.click_on("End level");
        CHECK(player.sees("Not this time"));
        player.click_on("Rewind");
        player.press("step_on");
    }
    CHECK(player.world().hash() == hash);
}

TEST_CASE("after a loss, a rewind returns to a winnable state") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(200);
    player.assign_skill(Skill::dig, 2); // through the floor of the world
    player.run_to_result();
    GENERATE(true, false) ? player.click_on("Rewind") : player.press("back", Device::pad);
    CHECK(player.scene_name() == "PlayScene");
    CHECK_FALSE(player.world().is_unwinnable());
    CHECK(player.world().tick() > 200);
}

TEST_CASE("as soon as too many are lost, the game offers to rewind") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(150);
    for (const int number : {1, 2}) player.assign_skill(Skill::burst, number);
    player.run_until([&] { return player.world().is_unwinnable(); });
    player.run(2);
    CHECK(player.sees("Too many are lost"));
    player.click_on("Rewind");
    CHECK(player.world().lost() == 0);
}

TEST_CASE("when only blockers are left, the game offers to end") {
    Tester player(Tester::make_level_setup(get_data_file("lone.yaml")));
    player.run_to_tick(90);
    player.assign_skill(Skill::block, 1);
    player.run(5);
    CHECK(player.sees("Only blockers are left."));
    player.press("accept", Device::pad);
    CHECK(player.scene_name() == "ResultScene");
}

TEST_CASE("a run does not depend on drawing or on fast-forward") {
    const auto [draws, fast] =
        GENERATE(std::pair(false, false), std::pair(true, false), std::pair(true, true));
    Tester player(Tester::make_meadow_setup({{"auto", true}, {"hd", false}}));
    World plain(player.play().level());
    Autoplay autoplay(player.play().level().solution);
    if (fast) player.press("fast");
    int differences = 0;
    for (; player.world().tick() < 400; player.run()) {
        if (draws) player.picture();
        autoplay.run(plain, player.world().tick());
        autoplay.apply(plain);
        differences += plain.hash() != player.world().hash();
    }
    CHECK(differences == 0);
    CHECK(player.app().frame == Approx(fast ? 160 : 800).margin(3));
}

TEST_CASE("a mouse that hovers over the bar does not hide a hint requested by key") {
    Tester player(Tester::make_meadow_setup());
    player.move(player.level().hud().get_widget_box("skill_dig").centre());
    player.run(60);
    CHECK(player.sees("It digs straight down."));
    player.press("hint");
    CHECK(player.sees("The wall is soft."));
}

TEST_CASE("each hint reveals more, and the solution comes last") {
    Tester player(Tester::make_meadow_setup());
    player.use_action("menu");
    player.click_on("Watch the solution");
    CHECK(player.scene_name() == "PauseScene");
    player.press("back");

    player.use_action("hint");
    CHECK(player.sees("The wall is soft."));
    player.click_on("More help");
    player.run();
    CHECK(player.sees("One way to win uses: Bash."));
    player.click_on("More help");
    player.run(3);
    CHECK(player.sees("Next comes Bash"));
    CHECK_FALSE(player.sees("Watch the solution"));
    player.run_until([&] { return player.level().hints().get_due_target().has_value(); });
    player.run(200);
    player.click_on("Watch the solution");
    player.run_to_result();
    CHECK(player.world().won());
}

namespace {

/// Requests hints and gives each hinted order, until the level needs no more.
void follow_hints(Tester& player, Device device) {
    for (int request_count = 0; request_count < 2; ++request_count)
        player.use_action("hint", device);
    for (int move = 0; move < 20; ++move) {
        player.use_action("hint", device);
        player.run(3);
        if (player.sees("Nothing more is needed")) return;
        REQUIRE_FALSE(player.sees("No win was found"));
        INFO(player.texts().back().text);
        REQUIRE_NOTHROW(
            player.run_until([&] { return player.level().hints().get_due_target().has_value(); }));
        player.run(60); // for the camera
        if (device == Device::pad)
            player.press("give", device);
        else
            player.click(player.get_view_position(*player.level().hints().get_due_target()),
                         device);
        REQUIRE(player.sees("Good."));
    }
}

} // namespace

TEST_CASE("hints alone win from positions that the solution never passes through") {
    const Device device = GENERATE(Device::touch, Device::pad);
    SECTION("with the solution's skill wasted") {
        Tester player(Tester::make_meadow_setup());
        for (const int tick : {90, 130}) {
            player.run_to_tick(tick);
            player.assign_skill(Skill::bash, 1);
        }
        player.run(60);
        REQUIRE(player.world().skills_left(Skill::bash) == 0);
        follow_hints(player, device);
        player.run_until([&] { return player.world().won(); });
    }
    SECTION("in the campaign, with an order given at the wrong position") {
        const auto [number, skill] = GENERATE(std::pair(2, Skill::bash), std::pair(3, Skill::build),
                                              std::pair(6, Skill::mine));
        Tester player(Tester::make_level_setup(number));
        player.run_until([&] { return player.world().can_assign_skill(1, Skill(skill)); });
        player.assign_skill(skill, 1);
        REQUIRE(player.world().skills_used() == 1);
        follow_hints(player, device);
        player.run_until([&] { return player.world().won(); });
    }
}

TEST_CASE("in an unwinnable state, a hint offers to rewind to a winnable one") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(200);
    player.assign_skill(Skill::dig, 2);
    player.run_until([&] { return player.world().is_unwinnable(); });
    for (int request_count = 0; request_count < 3; ++request_count) player.use_action("hint");
    player.run(3);
    CHECK(player.sees("one is known from earlier"));
    player.click_on("Rewind");
    follow_hints(player, Device::mouse);
    player.run_until([&] { return player.world().won(); });
}
