// A steady-state frame allocates nothing, and memory use does not grow over time.
#include "tester.hpp"

#include <Scene/editor/editor_scene.hpp>

#include <wick/testing/allocations.hpp>

using namespace lumikins;

namespace {

class AllocationTester : public Tester {
public:
    AllocationTester(wick::testing::Setup setup, bool hd)
        : Tester(suppress_tips(std::move(setup))) {
        app().options.change([hd](wick::Options& options) { options.game["hd"] = hd; });
    }

    /// The bytes that `frames` frames allocate, after as many warm-up frames.
    std::size_t measure_steady_allocations(int frames = 40) {
        const auto run_frames = [&] {
            for (int i = 0; i < frames; ++i) {
                run();
                draw();
            }
        };
        run_frames();
        return wick::testing::bytes_allocated_by(run_frames);
    }

private:
    static wick::testing::Setup suppress_tips(wick::testing::Setup setup) {
        setup.size = {96, 54};
        // Showing a tip allocates.
        setup.saves["progress.json"] = R"({"explained": ["tip.aim", "tip.pause", "tip.hint",
            "tip.wide", "tip.wide_keys", "tip.steel"]})";
        return setup;
    }
};

} // namespace

TEST_CASE("a steady frame of a menu allocates nothing") {
    AllocationTester player({.language = "ru"}, GENERATE(false, true));
    player.run(2500); // until the title demo has stopped editing its terrain
    CHECK(player.measure_steady_allocations() == 0);
    for (const char* scene : {"LevelScene", "OptionsScene", "ControlsScene"}) {
        CAPTURE(scene);
        player.app().scenes.push(scene);
        player.run(30);
        CHECK(player.measure_steady_allocations() == 0);
    }
    player.press("confirm"); // it now waits for a key
    player.app().notices.show(player.app().texts("tip.hint"));
    CHECK(player.measure_steady_allocations() == 0);
}

TEST_CASE("a steady frame of play allocates nothing") {
    AllocationTester player(Tester::make_meadow_setup(), GENERATE(false, true));
    player.run_to_tick(2000);
    CHECK(player.measure_steady_allocations(150) == 0); // long enough for a keyframe

    for (const char* action : {"skill_build", "next_lumikin", "fast", "pause", "plain"}) {
        CAPTURE(action);
        player.press(action);
        CHECK(player.measure_steady_allocations() == 0);
    }
    player.move(player.level().hud().get_widget_box("skill_bash").centre());
    CHECK(player.measure_steady_allocations() == 0);
    player.send(wick::event::ControlChange{player.app().input.get_controls("rewind").front(), 1});
    CHECK(player.measure_steady_allocations(120) ==
          0); // long enough for the clock to show every digit

    for (const char* scene : {"PauseScene", "ResultScene"}) {
        CAPTURE(scene);
        player.app().scenes.push(scene);
        player.run(60);
        CHECK(player.measure_steady_allocations() == 0);
    }
}

TEST_CASE("a steady frame of the editor allocates nothing") {
    AllocationTester player({.scene = "EditorScene"}, GENERATE(false, true));
    const EditorScene& editor = player.scene<EditorScene>();
    const auto button = [&](const char* name) {
        return editor.toolbar().get_button_box(name).centre();
    };
    CHECK(player.measure_steady_allocations() == 0);

    player.click(editor.tool().camera.now().to_view({240, 200}));
    player.run();
    for (int i = 0; i < 3; ++i) player.click(button("material"));
    player.move(button("duplicate"));
    CHECK(player.measure_steady_allocations() == 0);

    player.click(button("settings"));
    CHECK(player.measure_steady_allocations() == 0);
    player.click_on("Name");
    CHECK(player.measure_steady_allocations() == 0);
}

TEST_CASE("a step of the editor's history holds what it changed, not the level") {
    Level level = editor::make_blank_level();
    level.terrain.resize(2000, level.terrain.front());
    level.scenery.resize(2000);
    editor::History history(level);
    const std::size_t initial_bytes = wick::testing::bytes_held();
    for (int step = 0; step < 100; ++step) {
        Level next = history.current();
        next.terrain[step * 20].box.x += 1;
        history.push(std::move(next));
    }
    const std::size_t final_bytes = wick::testing::bytes_held();
    CHECK(final_bytes < initial_bytes + 200'000); // a hundred copies would be 15 MB
    while (history.can_undo()) history.undo();
    CHECK(history.current() == level);
}

TEST_CASE("memory use is constant over an hour of play") {
    constexpr int minute = 60 * rules::ticks_per_second;
    Tester player(Tester::make_meadow_setup());
    player.press("fast");
    player.run_to_tick(minute);
    const std::size_t initial_bytes = wick::testing::bytes_held();
    player.run_to_tick(30 * minute);
    player.run_to_tick(60 * minute);
    const std::size_t final_bytes = wick::testing::bytes_held();
    CHECK(final_bytes < initial_bytes + 2000); // a tip may have been marked as shown
}
