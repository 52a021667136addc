#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

using namespace wick;
using testing::Player;

namespace {

/// A temporary directory of games, which the launcher lists instead of the built ones.
struct GameDirectoryFixture {
    void add_game(const std::string& id, const std::string& config) const {
        write_file(directory.path() / id / "config/game.yaml", config);
    }
    Player start_launcher() const {
        return Player({.params = Json::object({{"games", to_utf8(directory.path())}}).text()});
    }

    TemporaryDirectory directory;
};

} // namespace

TEST_CASE_METHOD(GameDirectoryFixture,
                 "a game is shown with its texts and cover image, and starts from any device") {
    add_game("apples", "title: Apples");
    add_game("pears", "title: game.title\ndescription: Soft and sweet.\npicture: cover.png");
    write_file(directory.path() / "pears/config/lang/en.yaml", "texts: {game.title: Pears}");
    Pixmap({16, 9}, rgb(0x00ff00).pixel()).save(directory.path() / "pears/cover.png");
    Player player = start_launcher();
    CHECK(player.sees("Soft and sweet."));
    CHECK(player.picture().at(340, 100) == rgb(0x00ff00).pixel());

    const Device device = GENERATE(Device::keyboard, Device::pad, Device::mouse, Device::touch);
    if (device == Device::mouse || device == Device::touch) {
        player.click_on("Pears", device);
    } else {
        player.press("right", device);
        player.press("confirm", device);
    }
    CHECK(player.app().get_launch_request() == "pears");
    CHECK(player.app().is_quitting());
}

TEST_CASE_METHOD(
    GameDirectoryFixture,
    "a broken game shows its error without affecting the others, and a hidden one is omitted") {
    add_game("apples", "titel: Apples");
    add_game("nuts", "title: Nuts\nhidden: true");
    add_game("pears", "title: Pears");
    Player player = start_launcher();
    CHECK(player.sees("game.yaml:1: unknown key 'titel'"));
    CHECK_FALSE(player.sees("Nuts"));
    player.click_on("apples");
    CHECK_FALSE(player.app().is_quitting());
    player.click_on("Pears");
    CHECK(player.app().get_launch_request() == "pears");
}

TEST_CASE_METHOD(GameDirectoryFixture, "more games than fit are on further pages") {
    for (const char* id : {"one", "three", "two"}) add_game(id, "{}");
    Player player = start_launcher();
    CHECK_FALSE(player.sees("two"));
    player.click_on("›");
    player.press("confirm");
    CHECK(player.app().get_launch_request() == "two");
}

TEST_CASE_METHOD(GameDirectoryFixture,
                 "with no games the launcher shows a message, and Options and Quit still work") {
    Player player = start_launcher();
    CHECK(player.sees("There are no games here yet."));
    player.click_on("Options");
    CHECK(player.scene_name() == "OptionsScene");
    player.press("back");
    CHECK_FALSE(player.app().is_quitting());
    player.press("back");
    CHECK((player.app().is_quitting() && player.app().get_launch_request().empty()));
}

TEST_CASE_METHOD(GameDirectoryFixture, "a text that overflows or lacks a glyph is reported",
                 "[texts]") {
    add_game("apples", "title: " + std::string(60, 'A') + "\ndescription: ᚠ");
    const std::string problems = start_launcher().flawed_texts();
    CHECK_THAT(problems, Catch::Contains("AAA' overflows") && Catch::Contains("'ᚠ' lacks a glyph"));
}

TEST_CASE("the repository's games are described legibly in every language", "[texts]") {
    const Path games = canonical(get_game_directory(game_id)) / "../../games";
    Player player({.params = Json::object({{"games", to_utf8(games)}}).text()});
    player.in_each_language([&] {
        player.click_on(player.app().texts("options.title"));
        player.press("back");
        CHECK_THAT(player.flawed_texts(), Catch::Equals(""));
    });
}
