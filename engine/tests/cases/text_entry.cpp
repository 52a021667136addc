#include "support.hpp"

#include <wick/app/text_entry.hpp>

using namespace test_support;

namespace {

struct TextEntryFixture : Player {
    TextEntryFixture()
        : Player({.saves = {{"options.json",
                             R"({"bindings": {"fullscreen": {"keys": ["F", "F11"]}}})"}}}) {
        app().scenes.push(std::make_unique<TextEntry>(
            app(), "options.title", "", 6, [this](const std::string& text) { result = text; }));
        run(20);
    }

    void tap_key(const std::string& name) {
        send(event::ControlChange{key(name), 1});
        send(event::ControlChange{key(name), 0});
    }

    std::optional<std::string> result;
};

} // namespace

TEST_CASE_METHOD(TextEntryFixture, "character keys trigger no action during text input") {
    tap_key("F");
    CHECK_FALSE(app().options->fullscreen);
    send(event::ControlChange{key("P")});
    CHECK_FALSE(app().input.held("pause"));
    tap_key("F11");
    CHECK(app().options->fullscreen);

    tap_key("Escape");
    run(20);
    tap_key("F");
    CHECK_FALSE(app().options->fullscreen);
}

TEST_CASE_METHOD(TextEntryFixture, "an IME composition is drawn, and keeps Enter and Backspace") {
    send(event::Typed{"ab"});
    const Rect caret = app().text_input_area;
    send(event::Composition{"ni"});
    CHECK(sees("ni"));
    CHECK(app().text_input_area.x == Approx(caret.x));
    CHECK(app().text_input_area.w > 0);
    for (const char* name : {"Backspace", "Return", "Escape"}) tap_key(name);
    CHECK_FALSE(result);

    send(event::Typed{"に"});
    CHECK_FALSE(sees("ni"));
    tap_key("Return");
    CHECK(result == "abに");
}

TEST_CASE_METHOD(TextEntryFixture, "text is limited and erased by code point") {
    send(event::Typed{"é\n\xff光😀abcdef"});
    for (int i = 0; i < 4; ++i) tap_key("Backspace");
    tap_key("Return");
    CHECK(result == "é光");
}
