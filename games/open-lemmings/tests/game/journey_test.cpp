// End-to-end runs from the title to a win, and the progress that they store.
#include "tester.hpp"

#include <Scene/play/pause_scene.hpp>
#include <Scene/play/result_scene.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

#include <wick/platform/process.hpp>

using namespace lumikins;

namespace {

constexpr Vec2 fourth_card{420, 70};

std::string make_format_1_progress(int count) {
    std::vector<wick::Json::Member> levels;
    levels.reserve(count);
    for (int i = 0; i < count; ++i) {
        levels.emplace_back(load_level(list_campaign_files()[i]).id,
                            wick::Json::object({{"saved", 1}, {"skills", 99}}));
    }
    return wick::Json::object({{"levels", wick::Json::object(levels)}}).text();
}

void win_meadow(Tester& player) {
    player.run_until_lumikin_at(1, 293);
    player.assign_skill(Skill::bash, 1);
    player.run_to_result();
}

} // namespace

TEST_CASE("level 1 is won from the title with each device alone, and the win is stored") {
    const Device device = GENERATE(Device::mouse, Device::touch, Device::keyboard, Device::pad);
    const bool uses_pointer = device == Device::mouse || device == Device::touch;
    Tester player;
    const auto choose = [&](const char* text) {
        uses_pointer ? player.click_on(text, device) : player.press("confirm", device);
    };
    choose("Play");
    REQUIRE(player.scene_name() == "LevelScene");
    CHECK(player.sees("0 / 72"));
    choose("First Light");
    REQUIRE(player.scene_name() == "PlayScene");

    player.run_until_lumikin_at(1, *player.play().level().solution.front().x);
    if (uses_pointer) {
        player.assign_skill(Skill::dig, 1, device);
    } else {
        player.press("next_lumikin", device);
        player.press("give", device);
    }
    CHECK(player.world().skills_used() == 1);
    player.use_action("fast", device);
    player.run_to_result();
    CHECK(player.world().won());
    choose("Next level");
    CHECK(player.play().chosen.number == 2);

    player.restart();
    choose("Play");
    CHECK(player.sees("3 / 72"));
}

TEST_CASE("smoke: level 3 autoplays to a win under OpenGL") {
    auto setup = Tester::make_level_setup(3, {{"auto", true}});
    setup.gl = true;
    Tester player(setup);
    player.run_until([&] {
        if (player.app().frame % 20 == 0) player.picture(); // a GL error throws
        return player.scene_name() == "ResultScene";
    });
    CHECK(player.world().won());
    CHECK(player.sees("That is one way home"));
    CHECK_FALSE(player.get_stored_score()); // it was only watched
}

TEST_CASE("three levels that are not won are always unlocked") {
    const int wins = GENERATE(0, 1);
    Tester player(
        {.scene = "LevelScene", .saves = {{"progress.json", make_format_1_progress(wins)}}});
    player.click(fourth_card);
    CHECK(player.scene_name() == (wins == 0 ? "LevelScene" : "PlayScene"));
}

TEST_CASE("every page of levels is reached by each device") {
    Tester player({.scene = "LevelScene"});
    player.press("next_page", Device::pad);
    CHECK(player.sees("16"));
    player.drag({400, 100}, {100, 100}, Device::touch);
    CHECK(player.sees("24"));
    player.click({451, 251});
    CHECK(player.sees("First Light"));
}

TEST_CASE("progress in format 1 is migrated completely") {
    const std::string sample = wick::read_file(get_data_file("progress-1.json"));
    auto setup = Tester::make_meadow_setup();
    setup.saves = {{"progress.json", sample}};
    Tester player(setup);
    win_meadow(player);
    player.restart();
    const Progress& progress = player.play().game.progress;
    CHECK(progress.get_score(compute_content_key(load_level(list_campaign_files()[0]))) ==
          Score{7, 1});
    CHECK(player.get_stored_score() == Score{6, 1});
    Level own = load_level(get_data_file("meadow.yaml"));
    own.id = "ein Pfad/über den Bach";
    own.save = 3;
    const wick::Path file = player.app().saves.directory() / "levels/own.yaml";
    wick::write_file(file, serialize_level(own));
    player.open_level(file);
    CHECK(player.get_stored_score() == Score{3, 4});
    CHECK(progress.was_tip_shown("tip.pause"));
}

TEST_CASE("progress follows a level's content, whatever its file, id and looks") {
    const wick::TemporaryDirectory directory;
    Level level = load_level(get_data_file("same-id-b.yaml"));
    level.id = GENERATE("../../Λιβάδι {x}", "<<");
    wick::write_file(directory.path() / "a.yaml", serialize_level(level));
    Tester player(Tester::make_level_setup(wick::to_utf8(directory.path() / "a.yaml")));
    player.run_to_result();
    CHECK(wick::list_files(player.app().saves.directory() / "replays", {".yaml"}).size() == 1);
    player.restart();
    CHECK(player.get_stored_score() == Score{2, 0});

    level.id = level.name = "renamed";
    level.world = 4;
    wick::write_file(directory.path() / "moved/b.yaml", serialize_level(level));
    player.open_level(directory.path() / "moved/b.yaml");
    CHECK(player.get_stored_score() == Score{2, 0});
}

TEST_CASE("two levels with one id each keep their own score and replay") {
    Tester player({.scene = "LevelScene",
                   .params = R"({"folder": "."})",
                   .saves = {{"levels/a.yaml", wick::read_file(get_data_file("same-id-a.yaml"))},
                             {"levels/b.yaml", wick::read_file(get_data_file("same-id-b.yaml"))}}});
    player.click_on("Pack A");
    player.run_until([&] { return player.world().can_assign_skill(1, Skill::dig); });
    player.press("next_lumikin");
    player.press("give");
    player.run_to_result();
    player.click_on("Done");
    CHECK(player.sees("Best: 5 of 5"));
    player.press("right");
    CHECK_FALSE(player.sees("Best:"));
    player.press("confirm");
    player.run_to_result();
    player.click_on("Done");
    CHECK(player.sees("Best: 2 of 2"));

    player.restart();
    player.click_on("Pack A");
    player.use_action("menu");
    player.click_on("Watch my best win");
    player.run_to_result();
    CHECK(player.world().saved() == 5);
}

TEST_CASE("the best win is stored, passes solve, and can be watched and taken over") {
    Tester player(Tester::make_meadow_setup());
    win_meadow(player);
    const wick::Path replay = player.get_replay_path();
    const std::string best = wick::read_file(replay);
    CHECK(wick::Process({wick::to_utf8(wick::get_executable_directory() / "open-lemmings-solve"),
                         get_data_file("meadow.yaml"), "--replay", wick::to_utf8(replay)})
              .wait() == 0);

    player.click_on("Start again");
    player.run_to_tick(100);
    player.assign_skill(Skill::glide, 1); // a worse win
    win_meadow(player);
    CHECK(wick::read_file(replay) == best);

    player.click_on("Start again");
    player.use_action("menu");
    player.click_on("Watch my best win");
    REQUIRE(player.play().is_watching());
    SECTION("to its end, even if the selection changes") {
        player.press("facing");
        player.press("skill_dig");
        player.run_to_result();
        CHECK(player.world().saved() == 6);
    }
    SECTION("until an order takes over") {
        player.run_to_tick(100);
        player.assign_skill(Skill::glide, 1);
        player.run_to_tick(600);
        CHECK_FALSE(player.play().is_watching());
        CHECK(player.world().skills_left(Skill::bash) == 2);
    }
}

TEST_CASE("a win that was watched earns nothing, however the watching ends") {
    Tester player(Tester::make_meadow_setup({{"auto", true}}));
    player.run_until([&] { return player.world().skills_used() == 1; });
    player.press(GENERATE("hint", "accept"));
    player.run_to_result();
    CHECK(player.sees("That is one way home"));
    CHECK_FALSE(player.get_stored_score());
}

TEST_CASE("rewinding keeps the best score that the run had reached") {
    Tester player(Tester::make_meadow_setup());
    player.run_until_lumikin_at(1, 293);
    player.assign_skill(Skill::bash, 1);
    player.run_until([&] { return player.world().saved() == 6; });
    player.hold("rewind", 40);
    REQUIRE(player.world().saved() < 6);
    CHECK(player.get_stored_score() == Score{6, 1});
}

TEST_CASE("a modified copy of a campaign level has its own progress") {
    const wick::TemporaryDirectory directory;
    Level level = load_level(list_campaign_files().front());
    level.save = 1;
    wick::write_file(directory.path() / "easy.yaml", serialize_level(level));
    auto setup = Tester::make_level_setup(1);
    setup.saves = {{"progress.json", make_format_1_progress(1)}};
    Tester player(setup);
    CHECK(player.get_stored_score());
    player.open_level(directory.path() / "easy.yaml");
    CHECK_FALSE(player.get_stored_score());
}

TEST_CASE("finishing as soon as the level is won still counts later arrivals") {
    Tester player(Tester::make_meadow_setup());
    player.run_until_lumikin_at(1, 293);
    player.assign_skill(Skill::bash, 1);
    player.run_until([&] { return player.world().won(); });
    player.run(1);
    REQUIRE(player.world().saved() == 5);
    player.click_on("Finish");
    CHECK(player.sees("Everyone is home!"));
}

TEST_CASE("Finish counts Lumikins that arrive minutes after the others") {
    const wick::TemporaryDirectory directory;
    wick::write_file(directory.path() / "far.yaml",
                     "{id: far, world: ice, width: 4000, lumikins: 10, save: 5, interval: 2, "
                     "hatches: [{x: 3850, y: 90}, {x: 60, y: 90}], exits: [{x: 3900, y: 100}], "
                     "terrain: [{rect: [0, 100, 4000, 9]}]}");
    Tester player(
        Tester::make_level_setup(wick::to_utf8(directory.path() / "far.yaml"), {{"tick", 200}}));
    player.run(20);
    REQUIRE(player.world().saved() == 5);
    player.click_on("Finish");
    CHECK(player.sees("Home: 10 of 10."));
}

TEST_CASE("finishing with a large crowd takes many frames, and rewinding cancels it") {
    const wick::TemporaryDirectory directory;
    wick::write_file(directory.path() / "march.yaml",
                     "{id: march, world: ice, width: 1400, lumikins: 9000, save: 1, interval: 1, "
                     "hatches: [{x: 20, y: 90}], exits: [{x: 1380, y: 100}], "
                     "terrain: [{rect: [0, 100, 1400, 9]}]}");
    Tester player(
        Tester::make_level_setup(wick::to_utf8(directory.path() / "march.yaml"), {{"tick", 1600}}));
    player.run(1);
    REQUIRE(player.world().won());
    player.send(wick::event::ControlChange{player.app().input.get_controls("accept").front(), 1});
    CHECK((player.world().tick() > 2000 && player.world().saved() < 9000));
    if (GENERATE(true, false)) {
        player.run_to_result();
        CHECK(player.sees("Everyone is home!"));
    } else {
        player.hold("rewind", 60);
        CHECK(player.scene_name() == "PlayScene");
    }
}

TEST_CASE("the menu and the result never open together") {
    Tester player(Tester::make_meadow_setup({{"auto", true}}));
    player.run_until([&] { return player.world().ended(); });
    player.run(GENERATE(range(44, 52)));
    player.press("menu");
    player.run(30);
    const wick::SceneStack& scenes = player.app().scenes;
    CHECK((scenes.find<PauseScene>() == nullptr || scenes.find<ResultScene>() == nullptr));
}

TEST_CASE("losing focus opens the pause menu, and closing that with a pad does not rewind") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(60);
    player.send(wick::event::FocusLost{});
    player.run(100);
    CHECK(player.scene_name() == "PauseScene");
    CHECK(player.world().tick() == 60);
    player.hold("back", 30, Device::pad);
    CHECK(player.world().tick() > 60);
}

TEST_CASE("the attract mode ends at any press") {
    Tester player(Tester::make_level_setup(1, {{"demo", true}}));
    player.run_until([&] { return player.world().ended(); });
    player.run(200);
    CHECK_FALSE(player.world().ended()); // it has looped
    player.press("pause");
    CHECK(player.scene_name() == "TitleScene");
}
