#include "game.hpp"

#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

TEST_CASE("a bowl that follows the lowest star catches them all") {
    game::Game game{wick::Random(1)};
    for (int frame = 0; frame < 900; ++frame) {
        game.update(game.stars.empty() ? 0 : std::clamp(game.stars[0].x - game.bowl, -8.0F, 8.0F));
    }
    CHECK(game.score >= 8);
    CHECK(game.lives == 3);
}

TEST_CASE("a player can start, pause, lose and play again") {
    wick::testing::Player player;
    player.click_on("Play");
    player.press("pause");
    player.click_on("Resume");
    player.run_until([&] { return player.scene_name() == "EndScene"; });
    CHECK(player.app().audio.times_played("miss") == 3);
    player.click_on("Play again");
    CHECK(player.sees("Stars: 0"));
}
