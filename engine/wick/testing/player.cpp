#include <wick/testing/player.hpp>

#include <fmt/core.h>

namespace wick::testing {
namespace {

using event::PointerChange;

Headless start_game(const Setup& setup) {
    const Config config = Config::load(game_id);
    Recording script;
    script.start = {.scene = setup.scene,
                    .params = setup.params,
                    .language = setup.language,
                    .seed = setup.seed,
                    .gl = setup.gl,
                    .saves = setup.saves};
    return {config, std::move(script),
            Headless::Settings{.size = setup.size.x > 0 ? setup.size : config.view,
                               .is_sandboxed = false,
                               .use_threads = setup.use_threads}};
}

int get_finger_id(Device device) {
    return device == Device::touch ? 0 : PointerChange::mouse;
}

} // namespace

Player::Player(const Setup& setup) : game_(start_game(setup)) {
    if (setup.gl && !app().graphics.has_gl())
        throw Error("this test needs OpenGL, and there is none");
}

void Player::run(int frames) {
    for (; frames > 0; --frames) game_.step();
}

void Player::run_until(FunctionRef<bool()> done, int max_frames) {
    for (int frame = 0; !done(); ++frame) {
        if (frame == max_frames) {
            throw Error(fmt::format("still waiting after {} frames, in {}", frame, scene_name()));
        }
        game_.step();
    }
    wait_for_transition();
}

void Player::send(const Event& event) {
    game_.step({&event, 1});
}

void Player::press(std::string_view action, Device device) {
    hold(action, 1, device);
}

void Player::hold(std::string_view action, int frames, Device device) {
    const std::vector<Control> controls = app().input.get_controls(action);
    const auto control = std::ranges::find(controls, device, &Control::device);
    if (control == controls.end())
        throw Error(in_quotes(action) + " has no control on that device");
    send(event::ControlChange{*control, 1});
    run(frames - 1);
    send(event::ControlChange{*control, 0});
    wait_for_transition();
}

void Player::move(Vec2 to) {
    send(PointerChange{to});
}

void Player::click(Vec2 at, Device device) {
    drag(at, at, device);
}

void Player::drag(Vec2 from, Vec2 to, Device device) {
    constexpr int steps = 8;
    send(PointerChange{from, PointerChange::down, get_finger_id(device)});
    for (int step = 1; from != to && step <= steps; ++step) {
        send(PointerChange{from + (to - from) * (static_cast<float>(step) / steps),
                           PointerChange::move, get_finger_id(device)});
    }
    send(PointerChange{to, PointerChange::up, get_finger_id(device)});
    wait_for_transition();
}

void Player::click_on(std::string_view text, Device device) {
    const std::vector<DrawnText> drawn = texts();
    const auto found = std::ranges::find(drawn.rbegin(), drawn.rend(), text, &DrawnText::text);
    if (found != drawn.rend()) return click(found->box.centre(), device);
    std::vector<std::string_view> visible_texts(drawn.size());
    std::ranges::transform(drawn, visible_texts.begin(), &DrawnText::text);
    throw Error(describe_unknown_name("text on screen", text, visible_texts));
}

std::vector<DrawnText> Player::texts() {
    std::vector<DrawnText> drawn;
    game_.canvas().on_text = [&](const DrawnText& text) { drawn.push_back(text); };
    const Int2 view = app().config.view, screen = picture().size();
    game_.canvas().on_text = nullptr;
    for (DrawnText& text : drawn) {
        const Vec2 corner = screen_to_view(text.box.corner(), view, screen);
        text.box = Rect::at(
            corner, screen_to_view(text.box.corner() + text.box.size(), view, screen) - corner);
    }
    return drawn;
}

bool Player::sees(std::string_view text) {
    return std::ranges::any_of(texts(),
                               [&](const DrawnText& drawn) { return drawn.text.contains(text); });
}

std::string Player::flawed_texts() {
    std::string report;
    for (const DrawnText& drawn : texts()) {
        if (drawn.fits && drawn.has_glyphs) continue;
        report += fmt::format("{}, in {}: '{}' {}\n", app().texts.get_language(), scene_name(),
                              drawn.text, drawn.fits ? "lacks a glyph" : "overflows");
    }
    return report;
}

void Player::in_each_language(FunctionRef<void()> test) {
    for (const std::string& code : app().texts.get_languages()) {
        app().set_language(code);
        test();
    }
}

void Player::wait_for_transition() {
    for (int frame = 0; frame < 120 && !app().scenes.is_settled(); ++frame) game_.step();
}

} // namespace wick::testing
