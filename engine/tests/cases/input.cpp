#include "support.hpp"

using namespace test_support;
using namespace event;

namespace {

struct InputFixture {
    InputFixture() {
        input.set_bindings(load_bindings(get_game_directory(game_id) / "config/input.yaml"));
    }

    void run_update(std::initializer_list<Event> events = {}) {
        for (const Event& event : events) input.queue_event(event);
        input.update();
    }

    Input input{{480, 270}};
    const Pointer& pointer = input.pointer();
    const Control j = key("J"), x = control(Device::pad, "x"),
                  trigger = control(Device::pad, "righttrigger");
};

} // namespace

TEST_CASE_METHOD(InputFixture, "presses inside one frame are each reported") {
    run_update(
        {ControlChange{j, 1}, ControlChange{j, 0}, ControlChange{j, 1}, ControlChange{j, 0}});
    for (int press = 0; press < 2; ++press, run_update()) {
        CHECK((input.pressed("jump") && input.released("jump") && !input.held("jump")));
    }
    CHECK_FALSE(input.pressed("jump"));
    CHECK_THROWS_WITH(input.held("jmup"), Contains("did you mean 'jump'?"));
}

TEST_CASE_METHOD(InputFixture, "a held action repeats after a delay") {
    std::vector<int> repeats;
    run_update({ControlChange{j, 1}});
    for (int update = 0; update < 36; ++update, run_update()) {
        if (input.repeated("jump")) repeats.push_back(update);
    }
    CHECK(repeats == std::vector{0, 24, 29, 34});
}

TEST_CASE_METHOD(InputFixture, "an action is held until its last control is released") {
    run_update({ControlChange{j, 1}});
    CHECK(input.prompt("jump") == "J");
    run_update({ControlChange{x, 1}, ControlChange{j, 0}});
    CHECK((input.held("jump") && !input.pressed("jump") && !input.released("jump")));
    CHECK(input.prompt("jump") == "X");
    run_update({ControlChange{x, 0}});
    CHECK(input.released("jump"));
}

TEST_CASE_METHOD(InputFixture, "a stick that jitters around the threshold presses once") {
    int presses = 0;
    for (const float value : {0.2F, 0.49F, 0.51F, 0.45F, 0.55F, 0.35F, 0.75F}) {
        run_update({ControlChange{trigger, value}});
        presses += input.pressed("jump");
    }
    CHECK(presses == 1);
    CHECK(input.axis("jump", "duck") == -0.75F);
}

TEST_CASE_METHOD(InputFixture, "a control that is down when it is bound is not a press") {
    const Control stick = control(Device::pad, "rightx+");
    run_update({ControlChange{stick, 0.6F}});
    input.set_bindings({{"jump", {stick}}});
    run_update({ControlChange{stick, 1}});
    CHECK_FALSE(input.pressed("jump"));
    run_update({ControlChange{stick, 0}, ControlChange{stick, 1}});
    CHECK(input.pressed("jump"));
}

TEST_CASE_METHOD(InputFixture, "a disconnected gamepad releases only its own controls") {
    run_update({ControlChange{x, 1, 3}, ControlChange{control(Device::pad, "y"), 1, 4}});
    run_update({Unplugged{3}});
    CHECK((input.released("jump") && !input.held("jump")));
    CHECK(input.held("duck"));
    CHECK(input.interrupted());
}

TEST_CASE_METHOD(InputFixture, "losing focus releases every control, and is not a click") {
    run_update({ControlChange{j, 1}});
    run_update({PointerChange{{10, 10}, PointerChange::down}});
    run_update({PointerChange{{GENERATE(10, 90), 10}}});
    run_update({FocusLost{}});
    CHECK((input.interrupted() && !input.held("jump")));
    CHECK_FALSE((pointer.down || pointer.dragging || pointer.released));
    run_update({PointerChange{{10, 10}, PointerChange::up}});
    CHECK_FALSE((pointer.tapped || pointer.released || input.interrupted()));
}

TEST_CASE_METHOD(InputFixture, "a quick tap is reported once, at its own position") {
    const int finger = GENERATE(as<int>(), PointerChange::mouse, 7);
    run_update({PointerChange{{10, 10}, PointerChange::down, finger},
                PointerChange{{12, 11}, PointerChange::up, finger}, PointerChange{{300, 200}}});
    CHECK((pointer.pressed && pointer.at == Vec2(10, 10)));
    run_update();
    CHECK((pointer.tapped && pointer.at == Vec2(12, 11)));
    CHECK(pointer.touch == (finger != PointerChange::mouse));
    run_update();
    CHECK_FALSE(pointer.tapped);
    CHECK((pointer.hovering && pointer.at == Vec2(300, 200)));
}

TEST_CASE_METHOD(InputFixture, "a drag reports its whole distance, and is not a tap") {
    run_update({PointerChange{{10, 10}, PointerChange::down}});
    Vec2 total_drag{0, 0};
    for (const float x_position : {12.0F, 30.0F, 50.0F}) {
        run_update({PointerChange{{x_position, 10}}});
        CHECK(pointer.dragging == (x_position > 12));
        total_drag += pointer.drag;
    }
    CHECK(total_drag == Vec2(40, 0));
    run_update({PointerChange{{10, 10}, PointerChange::up}});
    CHECK((pointer.released && !pointer.tapped));
}

TEST_CASE_METHOD(InputFixture, "a long press is reported once, and not while dragging") {
    const bool is_dragging = GENERATE(false, true);
    run_update({PointerChange{{10, 10}, PointerChange::down, 0}});
    std::vector<int> long_press_updates;
    for (int update = 1; update < 100; ++update) {
        run_update({PointerChange{{is_dragging ? 60 : 11, 10}, PointerChange::move, 0}});
        if (pointer.long_pressed) long_press_updates.push_back(update);
    }
    CHECK(long_press_updates == (is_dragging ? std::vector<int>{} : std::vector{30}));
}

TEST_CASE_METHOD(InputFixture, "two fingers pinch about their midpoint, and do not tap") {
    run_update({PointerChange{{100, 50}, PointerChange::down, 0}});
    run_update({PointerChange{{140, 50}, PointerChange::down, 1},
                PointerChange{{0, 0}, PointerChange::down, 2},
                PointerChange{{0, 0}, PointerChange::down}});
    run_update({PointerChange{{80, 50}, PointerChange::move, 0},
                PointerChange{{160, 50}, PointerChange::move, 1}});
    CHECK(pointer.pinch == Approx(2));
    CHECK((pointer.at == Vec2(120, 50) && pointer.drag == Vec2(0)));
    run_update({PointerChange{{80, 50}, PointerChange::up, 0}});
    CHECK((pointer.down && pointer.drag == Vec2(0) && pointer.pinch == 1));
    run_update({PointerChange{{160, 50}, PointerChange::up, 1}});
    CHECK((pointer.released && !pointer.tapped));
}

TEST_CASE_METHOD(InputFixture,
                 "text and the wheel accumulate, and dropped files arrive one at a time") {
    run_update(
        {Typed{"a"}, Typed{"é"}, Wheel{{0, 1}}, Wheel{{1, 1}}, Dropped{"one"}, Dropped{"two"}});
    CHECK((input.typed() == "aé" && pointer.wheel == Vec2(1, 2) && input.dropped() == "one"));
    run_update();
    CHECK((input.typed().empty() && pointer.wheel == Vec2(0) && input.dropped() == "two"));
}

TEST_CASE_METHOD(InputFixture, "wheel fractions accumulate to whole steps") {
    const auto scroll = [&](int event_count, float notches) {
        int steps = 0;
        for (int i = 0; i < event_count; ++i) {
            run_update({Wheel{{0, notches}}});
            steps += pointer.wheel_steps.y;
        }
        return steps;
    };
    CHECK(scroll(1, -1) == -1);
    CHECK(scroll(30, 0.1F) == 3);
    CHECK(scroll(3, 0.25F) == 0);
    CHECK(scroll(4, -0.25F) == -1); // a reversal discards the remainder
}

TEST_CASE("Alt+Enter toggles fullscreen and triggers no other action") {
    Player player;
    const Control alt = key(GENERATE("Left Alt", "Right Alt"));
    player.send(ControlChange{alt, 1});
    player.press("confirm");
    CHECK(player.app().options->fullscreen);
    CHECK(player.scene<MenuScene>().presses.empty());
    player.send(ControlChange{alt, 0});
    player.press("confirm");
    CHECK(player.app().options->fullscreen);
    CHECK(player.scene<MenuScene>().presses == "f");
}

TEST_CASE("format 1 recordings replay with the input semantics that they were made with") {
    Input input({480, 270}, true);
    input.set_bindings({{"confirm", {key("Return")}}, {"jump", {key("J")}}});
    const auto send = [&](const Event& event) {
        input.queue_event(event);
        input.update(true);
    };
    send(ControlChange{key("Left Alt")});
    send(ControlChange{key("Return")});
    CHECK(input.pressed("confirm"));
    send(ControlChange{key("J")});
    CHECK(input.pressed("jump"));
    send(Wheel{{0, 0.75F}});
    CHECK(input.pointer().wheel_steps.y == 1);
    input.consume();
    CHECK(input.pointer().moved_in_scene);
}

TEST_CASE_METHOD(InputFixture, "prompts show the labels of the gamepad in use") {
    run_update({Plugged{3, GamepadType::ps4}, Plugged{4, GamepadType::nintendo},
                Plugged{5, GamepadType::xbox}});
    const auto get_labels = [&](int id) {
        run_update({ControlChange{x, 1, id}, ControlChange{x, 0, id}});
        return input.prompt("jump") + ' ' + std::string(input.get_label(trigger));
    };
    CHECK(get_labels(3) == "□ R2");
    CHECK(get_labels(4) == "X ZR");
    CHECK(get_labels(5) == "X RT");
}

TEST_CASE("prompts follow the keyboard layout, unless the font lacks its letters") {
    Player player;
    const Input& input = player.app().input;
    player.send(KeyboardLayout{{{key("J"), "H"}, {key(";"), "ᚠ"}}});
    CHECK(input.prompt("jump") == "H");
    CHECK(input.get_label(key(";")) == ";");
    player.send(KeyboardLayout{{{key("J"), "ח"}, {key("Q"), "/"}}});
    CHECK(input.prompt("jump") == "J");
    CHECK(input.get_label(key("Q")) == "Q");
}

TEST_CASE("keyboard layout, gamepad type and IME events are recorded") {
    const TemporaryDirectory directory;
    const std::string path = to_utf8(directory.path() / "run.recording");
    const KeyboardLayout layout{
        {{key("["), "´"}, {key("'"), "\""}, {key("International 1"), "\\"}}};
    {
        Recorder recorder(path, game_id, {});
        for (const Event& event :
             std::vector<Event>{layout, Plugged{7, GamepadType::ps5}, Composition{"に"}})
            recorder.add(event);
    }
    const auto events = Recording::load(path).events;
    CHECK(std::get<KeyboardLayout>(events.at(0).second).labels == layout.labels);
    CHECK(std::get<Plugged>(events.at(1).second).pad == 7);
    CHECK(std::get<Plugged>(events.at(1).second).type == GamepadType::ps5);
    CHECK(std::get<Composition>(events.at(2).second).text == "に");
}
