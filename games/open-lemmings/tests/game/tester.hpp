#pragma once

#include <Scene/play/play_scene.hpp>

#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

namespace lumikins {

using wick::Device;

inline std::string get_data_file(const std::string& name) {
    return wick::to_utf8(wick::get_game_directory(wick::game_id) / "tests/game/data" / name);
}

/// A `Player` with helpers for this game's scenes.
class Tester : public wick::testing::Player {
public:
    using Player::Player;

    /// Starts in a level: a number of the campaign, or a file.
    static wick::testing::Setup make_level_setup(const wick::Json& level,
                                                 wick::SceneStack::Params params = {}) {
        params.emplace_back("level", level);
        return {.scene = "PlayScene", .params = wick::Json::object(params).text()};
    }
    static wick::testing::Setup make_meadow_setup(wick::SceneStack::Params params = {}) {
        return make_level_setup(get_data_file("meadow.yaml"), std::move(params));
    }

    PlayScene& level() { return scene<PlayScene>(); }
    const PlaySession& play() { return level().play(); }
    const World& world() { return play().world(); }
    const Camera& camera() { return play().camera.now(); }
    std::optional<Score> get_stored_score() {
        return play().game.progress.get_score(play().chosen.key);
    }
    wick::Path get_replay_path() {
        return app().saves.directory() / Progress::get_replay_name(play().chosen.key);
    }
    Vec2 get_view_position(int number) {
        return camera().to_view(get_body_center(*world().find_lumikin(number)));
    }

    /// Clicks the HUD button for `action` or, with keyboard and gamepad, presses the action.
    void use_action(const std::string& action, Device device = Device::mouse) {
        if (device == Device::keyboard || device == Device::pad) return press(action, device);
        click(level().hud().get_widget_box(action).centre(), device);
    }
    void assign_skill(Skill skill, int number, Device device = Device::mouse) {
        use_action("skill_" + std::string(skill_names[index_of(skill)]), device);
        click(get_view_position(number), device);
    }
    void open_level(const wick::Path& file) {
        app().scenes.replace("PlayScene", {{"level", wick::to_utf8(file)}});
        run_until([&] { return app().scenes.is_settled(); });
    }
    void run_to_tick(int tick) {
        run_until([&] { return world().tick() >= tick; });
    }
    void run_until_lumikin_at(int number, int x) {
        run_until(
            [&] { return world().find_lumikin(number) && world().find_lumikin(number)->x == x; });
    }
    void run_to_result() {
        run_until([&] { return scene_name() == "ResultScene"; });
    }
};

} // namespace lumikins
