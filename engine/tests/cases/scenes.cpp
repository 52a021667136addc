// The scene stack, menus, and the options and controls scenes.
#include "support.hpp"

#include <wick/testing/monkey.hpp>

using namespace test_support;
using namespace event;

namespace {

struct SceneFixture : Player {
    using Player::Player;

    void open(std::string_view name, const SceneStack::Params& params = {}) {
        app().scenes.push(name, params);
        run_until([this] { return app().scenes.is_settled(); });
    }
    void tap_control(Control control) {
        send(ControlChange{control, 1});
        send(ControlChange{control, 0});
    }
    Pixel sample_corner() { return picture().at(1, 268); }
    std::string stored_bindings() {
        return yaml::load(app().saves.directory() / "options.json")["bindings"].json().text();
    }
};

} // namespace

TEST_CASE_METHOD(SceneFixture,
                 "a pushed scene fades in from black, and the one below is not updated") {
    const MenuScene& first = scene<MenuScene>();
    app().scenes.push("MenuScene", {{"colour", 0xffffff}});
    CHECK(&scene<MenuScene>() == &first);
    while (&scene<MenuScene>() == &first && app().frame < 60) run();
    CHECK(sample_corner() == black.pixel());
    run(30);
    CHECK(sample_corner() == white.pixel());
    CHECK(first.updates == 0);

    app().scenes.pop();
    run(30);
    CHECK((first.resumed == 1 && first.updates > 0));
    app().scenes.pop();
    run(30);
    CHECK(app().is_quitting());
}

TEST_CASE_METHOD(SceneFixture,
                 "an overlay leaves the scene below drawn, and replacing it closes both") {
    open("BlankScene");
    open("SamplerScene");
    CHECK_FALSE(sees("First"));
    open("OptionsScene");
    CHECK((sees("Music") && sees("masked")));
    app().scenes.replace("MenuScene");
    app().scenes.pop();
    run(60);
    CHECK(scene_name() == "BlankScene");
}

TEST_CASE("an unknown scene or parameter is an error that lists the known ones") {
    CHECK_THROWS_WITH(Player({.scene = "MenuScen"}), Contains("did you mean 'MenuScene'?") &&
                                                         Contains("BlankScene, ControlsScene"));
    CHECK_THROWS_WITH(Player({.params = R"({"color": 1})"}),
                      Contains("parameters of MenuScene") && Contains("(known: colour)"));
    CHECK_THROWS_WITH(Player({.scene = "BlankScene", .params = R"({"a": 1})"}),
                      Contains("there are none"));
    CHECK_THROWS_WITH(Player().app().scenes.push("Nowhere"), Contains("unknown scene 'Nowhere'"));
}

TEST_CASE_METHOD(SceneFixture, "a menu works with keyboard and gamepad") {
    const Device device = GENERATE(Device::keyboard, Device::pad);
    for (const char* action :
         {"confirm", "down", "confirm", "up", "up", "confirm", "down", "left", "confirm"}) {
        press(action, device);
    }
    CHECK(scene<MenuScene>().presses == "fstf");
}

TEST_CASE_METHOD(SceneFixture, "a menu works with mouse and touch") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    click_on("Third", device);
    click({20, 200}, device);
    drag({240, 92}, {240, 124}, device); // releasing outside the button cancels
    click_on("Second", device);
    CHECK(scene<MenuScene>().presses == "ts");
}

TEST_CASE_METHOD(SceneFixture, "presses that are queued during a stall are all handled, in order") {
    for (const char* name : {"Down", "Return", "Space", "Up", "Up", "Return", "Up"}) {
        for (const float value : {1.0F, 0.0F})
            app().input.queue_event(ControlChange{key(name), value});
    }
    for (const auto phase : {PointerChange::down, PointerChange::up})
        app().input.queue_event(PointerChange{{240, 92}, phase});
    run(10);
    CHECK(scene<MenuScene>().presses == "sstf");
}

TEST_CASE_METHOD(SceneFixture, "the press that closes an overlay does not reach the scene below") {
    open("OptionsScene");
    click_on("Done");
    open("OptionsScene");
    press("up");
    press("right");
    hold("confirm", 40);
    CHECK(scene_name() == "MenuScene");
    CHECK(scene<MenuScene>().presses.empty());
}

TEST_CASE_METHOD(SceneFixture, "options take effect immediately, and persist across a restart") {
    open("OptionsScene");
    press("left");
    press("down", Device::pad);
    hold("right", 60, Device::pad);
    click_on("Music"); // the label is not part of the slider
    click_on("Shiny", Device::touch);
    click_on("Glow effects"); // disabled, with no OpenGL
    click_on("English");
    CHECK(sees("Erstens"));

    restart();
    CHECK((app().options->music == 6 && app().options->sound == 10 && app().options->effects));
    CHECK_FALSE(app().option("shiny"));
    CHECK((sees("Erstens") && sees("Zweitens")));

    open("OptionsScene");
    drag({200, 75}, {0, 0});
    CHECK(app().options->music == 0);
}

TEST_CASE_METHOD(SceneFixture, "only the bindings that were changed are stored") {
    open("ControlsScene");
    click_on("J");
    CHECK(sees("Press a key"));
    tap_control(key("Escape"));
    CHECK(scene_name() == "ControlsScene");
    CHECK(stored_bindings() == R"({"jump": {"keys": ["Escape"]}})");
    restart();
    send(ControlChange{key("Escape")});
    CHECK(app().input.pressed("jump"));

    open("ControlsScene");
    click_on("Escape");
    tap_control(key("J"));
    CHECK(stored_bindings() == "{}");
}

TEST_CASE_METHOD(SceneFixture, "binding another action's control swaps the two, until a reset") {
    open("ControlsScene");
    click_on("Y");
    tap_control(control(Device::pad, "x"));
    send(ControlChange{control(Device::pad, "y")});
    CHECK((app().input.pressed("jump") && !app().input.held("duck")));
    click_on("Reset all");
    CHECK(stored_bindings() == "{}");
}

TEST_CASE("actions are listed in file order, on several pages if needed") {
    const TemporaryDirectory directory;
    std::string actions = "actions:\n", texts = "texts:\n";
    for (char letter = 'l'; letter >= 'a'; --letter) {
        actions += std::string("  ") + letter + ": {keys: [" + letter + "]}\n";
        texts += std::string("  action.") + letter + ": " + letter + '\n';
    }
    write_file(directory.path() / "config/input.yaml", actions);
    write_file(directory.path() / "config/lang/en.yaml", texts);
    write_file(directory.path() / "keys.recording", R"(
        scene: ControlsScene
        gl: false
        input: [{frame: 0, click: [160, 240]}, {frame: 4, click: [290, 50]}, {frame: 8, key: Z}])");
    Headless run(Config::load(game_id, directory.path()),
                 Recording::load(directory.path() / "keys.recording"));
    run.replay();
    CHECK(to_json(run.app().options->bindings).text() == R"({"e": {"keys": ["Z"]}})");
}

TEST_CASE_METHOD(SceneFixture, "a notice of any length fits its panel, and the view") {
    const int word_count = GENERATE(1, 9, 20, 45, 100, 2000);
    std::string text = "Note:";
    for (int i = 0; i < word_count; ++i) text += i % 7 == 6 ? "\nagain" : " incomprehensibilities";
    app().notices.show(text);
    run(20);
    const DrawnText notice = texts().back();
    CHECK((notice.text == text || (word_count > 20 && text.starts_with(notice.text))));
    CHECK(notice.fits);
    CHECK(notice.box.bottom() < app().config.view.y);
}

TEST_CASE_METHOD(SceneFixture, "waiting for a key times out") {
    open("ControlsScene");
    press("confirm");
    CHECK(sees("Press a key"));
    run(6 * updates_per_second);
    CHECK_FALSE(sees("Press a key"));
    CHECK(app().options->bindings.empty());
}

TEST_CASE("the monkey visits several scenes, and a failure leaves a recording that reproduces it") {
    const testing::Monkey monkey{.seed = 77, .frames = 3000};
    const auto report = monkey.play();
    CHECK(report.frames == 3000);
    CHECK(report.frames_in.size() >= 3);
    CHECK_FALSE(exists(monkey.recording()));

    std::string failing_presses;
    const auto check = [&](App& app) {
        const auto* menu = app.scenes.find<MenuScene>();
        if (menu && menu->presses.size() == 4) throw Error(failing_presses = menu->presses);
    };
    CHECK_THROWS_WITH(monkey.play(check), Contains("--input " + to_utf8(monkey.recording())));
    Headless replay(Config::load(game_id), Recording::load(monkey.recording()));
    replay.replay();
    CHECK(replay.app().scenes.find<MenuScene>()->presses == failing_presses);
    remove(monkey.recording());
}

TEST_CASE("the monkey's recording completes a job in the same frame as its run") {
    const testing::Monkey monkey{.seed = 79};
    const auto start_work = [](App& app) {
        return app.jobs.start([](const std::stop_token& /*stop*/) { return 1; });
    };
    const auto work_then_fail = [&](App& app) {
        if (app.frame == 1) start_work(app);
        if (app.frame == 5) throw Error("enough");
    };
    CHECK_THROWS_WITH(monkey.play(work_then_fail), Contains("enough"));
    Headless replay(Config::load(game_id), Recording::load(monkey.recording()));
    replay.step();
    const Job<int> job = start_work(replay.app());
    replay.step();
    CHECK(job.result());
    remove(monkey.recording());
}

TEST_CASE("the monkey reports a scene that cannot be left") {
    const testing::Monkey monkey{.seed = 78, .frames = 120'000};
    const auto open_dead_end = [](App& app) {
        if (app.frame == 1) app.scenes.push("BlankScene");
    };
    CHECK_THROWS_WITH(monkey.play(open_dead_end),
                      Contains("a dead end: 10000 frames in 'BlankScene'"));
    remove(monkey.recording());
}
