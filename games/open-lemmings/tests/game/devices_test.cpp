// Mouse, touchpad and keyboard behavior that depends on the engine's input handling.
#include "tester.hpp"

using namespace lumikins;

TEST_CASE("a mouse resting at the edge scrolls a new level only after it moves") {
    const auto start_level = [](Tester& player) {
        player.press("confirm");
        player.run(120);
        return player.camera().centre.x;
    };
    const wick::testing::Setup setup{.scene = "LevelScene", .params = R"({"level": 3})"};
    Tester without_mouse(setup), player(setup);
    player.move({478, 100});
    const float start_x = start_level(without_mouse);
    CHECK(start_level(player) == start_x);
    player.move({479, 100});
    player.run(60);
    CHECK(player.camera().centre.x > start_x + 50);
}

TEST_CASE("touchpad scroll fractions turn the page of the level list like a wheel notch") {
    const auto scroll = [](int event_count, float notches) {
        Tester player({.scene = "LevelScene"});
        player.run(20);
        for (int i = 0; i < event_count; ++i) player.send(wick::event::Wheel{{0, notches}});
        player.run(20);
        return player.sees(player.app().texts("level.first-light.name"));
    };
    CHECK(scroll(3, -0.125F));
    CHECK_FALSE(scroll(8, -0.125F));
    CHECK_FALSE(scroll(1, -1));
}
