#include "play_scene.hpp"

#include <wick/testing/golden.hpp>
#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

using namespace snake;
using Outcome = Game::Outcome;

namespace {

constexpr Int2 up{0, -1}, down{0, 1}, left{-1, 0}, right{1, 0};

/// Passes every cell of a board whose height is a multiple of its width, and so never bites.
Int2 tour(const Game& game) {
    const Int2 head = game.body().front();
    return (head.x + head.y) % game.size().x == game.size().x - 1 ? down : right;
}

/// The action that leads nearest to the fruit, over a free cell.
const char* hungry(const Game& game) {
    const auto cost = [&](const auto& choice) {
        const Int2 cell = (game.body().front() + choice.second + game.size()) % game.size();
        return std::abs(cell.x - game.fruit().x) + std::abs(cell.y - game.fruit().y) +
               100 * std::ranges::count(game.body(), cell);
    };
    return std::ranges::min({std::pair{"up", up}, {"down", down}, {"left", left}, {"right", right}},
                            {}, cost)
        .first;
}

void eat(testing::Player& player, int score) {
    const Game& game = player.scene<PlayScene>().game();
    while (game.score() < score && !game.over()) {
        const Int2 head = game.body().front();
        player.press(hungry(game));
        player.run_until([&] { return game.body().front() != head || game.over(); });
    }
    REQUIRE(game.score() == score);
}

} // namespace

TEST_CASE("two quick presses turn twice, and never reverse") {
    Game game({20, 16}, 1);
    const Int2 start = game.body().front();
    game.turn(left); // straight back: ignored
    game.turn(up);
    game.turn(left);
    game.step();
    game.step();
    CHECK(game.body().front() == start + up + left);
    CHECK_FALSE(game.over());
}

TEST_CASE("the edges wrap") {
    const Int2 way = GENERATE(as<Int2>(), up, down, right);
    Game game({20, 20}, 1);
    const Int2 start = game.body().front();
    game.turn(way);
    for (int step = 0; step < 20; ++step) game.step();
    CHECK(game.body().front() == start);
}

TEST_CASE("it starts at ten steps a second") {
    Game game({40, 40}, 1);
    for (int update = 0; update < 60; ++update) game.update();
    CHECK(game.body().front() == Int2(30, 20));
}

TEST_CASE("fruit lies on a free cell, adds length and speed, and a full board wins") {
    Game game({6, 6}, GENERATE(range(0, 20)));
    Outcome outcome{};
    bool sound = true;
    while (!game.over()) {
        const Game before = game;
        game.turn(tour(game));
        outcome = game.step();
        const int eaten = game.body().front() == before.fruit() ? 1 : 0;
        sound &= !std::ranges::contains(before.body(), before.fruit()) &&
                 game.score() == before.score() + eaten &&
                 game.body().size() == before.body().size() + eaten &&
                 (game.steps_per_second() > before.steps_per_second()) == (eaten == 1);
    }
    CHECK(sound);
    CHECK(outcome == Outcome::won);
    CHECK(game.body().size() == 36);
}

TEST_CASE("keys, a pad, swipes and the pad on the screen all steer") {
    testing::Player player;
    player.click_on("Play", Device::touch);
    const Game& game = player.scene<PlayScene>().game();
    const auto heads = [&](Int2 way) {
        player.run(7);
        return game.heading() == way;
    };
    player.touch(player.app().touch_pad.place_of("up"));
    CHECK(heads(up));
    player.drag({300, 100}, {250, 105}, Device::touch);
    CHECK(heads(left));
    player.press("down", Device::pad);
    CHECK(heads(down));
    player.press("right");
    CHECK(heads(right));
}

TEST_CASE("after a pause, the snake waits to be steered") {
    testing::Player player({.scene = "PlayScene"});
    player.press("up");
    player.press("pause");
    const Int2 head = player.scene<PlayScene>().game().body().front();
    player.click_on("Resume");
    player.run(60);
    CHECK(player.scene<PlayScene>().game().body().front() == head);
}

TEST_CASE("biting itself ends the game, and the best score is kept") {
    testing::Player player({.scene = "PlayScene"});
    eat(player, 3);
    CHECK(player.app().audio.times_played("eat") == 3);
    for (int turn = 0; player.scene_name() == "PlayScene" && turn < 40; ++turn) {
        player.hold(std::array{"up", "left", "down", "right"}[turn % 4], 4);
    }
    CHECK(player.sees("A new best: 3"));
    player.click_on("Play again");
    CHECK(player.scene<PlayScene>().game().score() == 0);
    player.restart();
    CHECK(player.sees("3"));
}

TEST_CASE("a game under way looks as it did", "[golden]") {
    testing::Player player({.scene = "PlayScene", .size = {960, 540}});
    eat(player, 21);
    player.run(9);
    testing::check_golden(player.picture(), "playing");
}

TEST_CASE("every screen is legible in every language", "[texts]") {
    testing::Player player({.size = {96, 54}});
    const auto visit = [&](const char* scene, const SceneStack::Params& params = {}) {
        player.app().scenes.replace(scene, params);
        player.run_until([] { return true; });
        CHECK_THAT(player.flawed_texts(), Catch::Equals(""));
    };
    player.in_each_language([&] {
        for (const char* scene : {"TitleScene", "PlayScene", "PauseScene"}) visit(scene);
        for (const bool best : {false, true})
            visit("EndScene", {{"won", best}, {"record", best}, {"score", 100}});
    });
}
