#include <Scene/play/play_scene.hpp>

#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

TEST_CASE("a level that is saved while it is played restarts, unless it is invalid") {
    const wick::TemporaryDirectory directory;
    const std::string file = wick::to_utf8(directory.path() / "level.yaml");
    const auto campaign =
        wick::list_files(wick::get_game_directory(wick::game_id) / "levels", {".yaml"});
    wick::write_file(file, wick::read_file(campaign[0]));
    wick::testing::Player player(
        {.scene = "PlayScene", .params = wick::Json::object({{"level", file}}).text()});
    const auto id = [&] { return player.scene<PlayScene>().play().level().id; };
    const std::string first = id();

    wick::write_file(file, "width: [");
    player.app().watcher.poll();
    player.send(wick::event::FocusLost{});
    CHECK(player.scene_name() == "PauseScene");
    CHECK(player.sees("level.yaml:"));
    CHECK(id() == first);

    wick::write_file(file, wick::read_file(campaign[1]));
    player.app().watcher.poll();
    CHECK(player.scene_name() == "PlayScene");
    CHECK(id() != first);
}
