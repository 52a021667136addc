// The whole game runs with no extra thread, as it must in a browser.
#include "editor_driver.hpp"

#include <wick/platform/environment.hpp>
#include <wick/platform/process.hpp>

#include <ext/atomicity.h>

using namespace lumikins;

namespace {

/// The C library clears this flag for good when any code in the process starts a thread.
bool has_started_thread() {
    return !__gnu_cxx::__is_single_threaded();
}

/// Visits every scene and starts every kind of job. Each checksum covers all frames before it.
std::vector<std::uint16_t> play_whole_game(bool use_threads) {
    Level unsolved = load_level(get_data_file("meadow.yaml"));
    unsolved.solution.clear(); // so that the hint and the check must search
    EditorDriver player({.size = {96, 54},
                         .saves = {{"levels/meadow.yaml", serialize_level(unsolved)}},
                         .use_threads = use_threads});
    std::vector<std::uint16_t> checksums;
    const auto expect_scene = [&](std::string_view name) {
        player.run(3);
        player.draw();
        REQUIRE(player.scene_name() == name);
        checksums.push_back(player.checksum());
    };

    expect_scene("TitleScene");
    player.click_text("Play");
    expect_scene("LevelScene");
    player.press("back");
    player.click_text("My levels");
    player.click_text("Meadow");
    expect_scene("PlayScene");
    player.press("menu");
    expect_scene("PauseScene");
    player.click_text("Options");
    expect_scene("OptionsScene");
    for (int i = 0; i < 2; ++i) player.press("back");

    player.press("hint"); // the level's text; each further hint is the next order
    for (int order = 0; order < 20; ++order) {
        player.press("hint");
        expect_scene("PlayScene");
        if (player.sees("Nothing more is needed")) break;
        player.run_until([&] { return player.level().hints().get_due_target().has_value(); });
        player.press("give");
    }
    player.run_until([&] { return player.world().won(); });
    player.run();
    player.press("accept");
    player.run_to_result();
    expect_scene("ResultScene");
    player.click_text("Done");
    expect_scene("LevelScene");
    CHECK(player.sees("Best:"));

    player.click({457, 18}); // the edit button
    player.click_text("Meadow");
    player.click_tool("check");
    expect_scene("EditorScene");
    CHECK(player.sees("It can be won."));
    player.click_text("Watch it");
    player.run_to_result();
    player.click_text(player.app().texts("pause.editor"));
    expect_scene("EditorScene");
    return checksums;
}

} // namespace

// Hidden, since it needs a process in which no other test has started a thread.
TEST_CASE("threads in a new process", "[.]") {
    const std::vector<std::uint16_t> without_threads = play_whole_game(false);
    CHECK_FALSE(has_started_thread());
    const wick::EnvironmentOverride thread_count("WICK_THREADS", "2");
    CHECK(play_whole_game(true) == without_threads);
    CHECK(has_started_thread());
}

TEST_CASE("the whole game runs with no extra thread, and gives the same checksums") {
    const wick::Path program = wick::get_executable_directory() / "open-lemmings-tests";
    CHECK(wick::Process({wick::to_utf8(program), "threads in a new process"}).wait() == 0);
}
