#include "support.hpp"

using namespace test_support;

namespace {

struct ControlsFixture : Player {
    explicit ControlsFixture(NameMap<std::string> saves = {})
        : Player({.scene = "ControlsScene", .saves = std::move(saves)}) {}

    /// Clicks the slot that shows `label`, and presses `new_control`.
    void rebind(std::string_view label, Control new_control) {
        click_on(label);
        send(event::ControlChange{new_control, 1});
        send(event::ControlChange{new_control, 0});
    }
    std::vector<Control> get_keys(std::string_view action) {
        std::vector<Control> keys = app().input.get_controls(action);
        std::erase_if(keys, [](Control bound) { return bound.device != Device::keyboard; });
        return keys;
    }
};

} // namespace

TEST_CASE_METHOD(ControlsFixture, "a swap of two bindings is announced until the next input") {
    rebind("J", key("K"));
    CHECK(get_keys("duck") == std::vector{key("J")});
    CHECK(sees("K was in use: “Duck” is now on J."));
    press("down");
    CHECK_FALSE(sees("was in use"));
}

TEST_CASE_METHOD(ControlsFixture, "a key that would trigger two actions at once is refused") {
    const auto [slot, name] = GENERATE(table<std::string, std::string>(
        {{"J", "F3"}, {"F11", "F3"}, {"F11", "Return"}, {"F11", "Backspace"}}));
    rebind(slot, key(name));
    CHECK(sees(name + " is reserved"));
    CHECK(app().options->bindings.empty());
}

TEST_CASE_METHOD(ControlsFixture, "a swap never gives an action a reserved key") {
    rebind("J", key("Return"));
    rebind("Return", key("F11"));
    CHECK(get_keys("jump") == std::vector{key("F11")});
    CHECK(get_keys("fullscreen").empty());
    CHECK(sees("F11 was in use: “Full screen” no longer has it."));
    restart();
    CHECK(get_keys("fullscreen").empty());
}

TEST_CASE_METHOD(ControlsFixture, "conflict messages fit in every language", "[texts]") {
    in_each_language([&] {
        app().options.change([](Options& options) { options.bindings.clear(); });
        run();
        for (const auto& [slot, name] :
             {std::pair{"J", "F3"}, {"J", "K"}, {"K", "Return"}, {"Return", "F11"}}) {
            rebind(slot, key(name));
            CHECK_THAT(flawed_texts(), Catch::Equals(""));
        }
    });
}

TEST_CASE_METHOD(ControlsFixture, "changing an action's key leaves its gamepad default in effect") {
    rebind("J", key("L"));
    const TemporaryDirectory next_release;
    write_file(next_release.path() / "config/input.yaml", "actions: {jump: {keys: [J], pad: [b]}}");
    Recording script;
    script.start = {.gl = false, .saves = {{"options.json", app().options->write().text()}}};
    Headless updated(Config::load(game_id, next_release.path()), script);
    CHECK(updated.app().input.get_controls("jump") ==
          std::vector{key("L"), control(Device::pad, "b")});
}

TEST_CASE("options in format 2 override bindings per device") {
    ControlsFixture fixture({{"options.json", read_file(get_sample_path("options-2.json"))}});
    const Input& input = fixture.app().input;
    CHECK(input.get_controls("jump") == std::vector{key("Q"), control(Device::mouse, "right")});
    CHECK(input.get_controls("duck") == std::vector{key("K"), control(Device::pad, "x")});
}

TEST_CASE("bindings in format 1 are kept when the options are saved in format 2") {
    ControlsFixture fixture({{"options.json", read_file(get_sample_path("options-1.json"))}});
    fixture.rebind("K", key("L"));
    fixture.restart();
    CHECK(fixture.app().input.get_controls("jump") ==
          std::vector{key("Q"), control(Device::pad, "leftx-")});
    CHECK(fixture.get_keys("duck") == std::vector{key("L")});
}

TEST_CASE("the default controls that format 1 copied into the options are removed") {
    ControlsFixture fixture(
        {{"options.json",
          R"({"format": 1, "bindings": {"duck": {"keys": ["Q"], "pad": ["y"]}}})"}});
    fixture.restart();
    CHECK(to_json(fixture.app().options->bindings).text() == R"({"duck": {"keys": ["Q"]}})");
}

TEST_CASE_METHOD(ControlsFixture, "the extra keys of non-US keyboards can be bound") {
    const Control extra_key = Control::key(GENERATE(100, 135, 136, 137, 138, 139, 144));
    rebind("J", extra_key);
    restart();
    CHECK(get_keys("jump") == std::vector{extra_key});
}
