#pragma once

#include <wick/runtime/headless.hpp>

namespace wick::testing {

struct Setup {
    std::string scene{};  ///< empty for the game's first
    std::string params{}; ///< JSON
    std::string language{};
    int seed = 1;
    bool gl = false;              ///< if set and there is none, that is an `Error`
    Int2 size{0, 0};              ///< of a frame in pixels; the view's own by default
    NameMap<std::string> saves{}; ///< the files that the player already has
    bool use_threads = true;      ///< if false, jobs run between frames, as in a browser
};

/// Plays the game inside a test, as a person would. Each action runs the frames that it takes, and
/// any fade that it starts. An impossible action is an `Error`, which fails the test.
///
///     testing::Player player({.scene = "TitleScene"});
///     player.click_on("Play");
///     CHECK(player.scene_name() == "LevelScene");
class Player {
public:
    explicit Player(const Setup& setup = {});

    App& app() { return game_.app(); }
    std::string scene_name() { return std::string(app().scenes.top_name()); }
    /// The topmost open scene of that class.
    template <class S>
    S& scene() {
        if (S* found = app().scenes.find<S>()) return *found;
        throw Error("no such scene is open; on top is " + scene_name());
    }

    void run(int frames = 1);
    /// Runs until `done` holds, for `max_frames` at most.
    void run_until(FunctionRef<bool()> done, int max_frames = 36'000);
    /// One frame that begins with the event.
    void send(const Event& event);

    /// Presses and releases the first control that the action has on the device.
    void press(std::string_view action, Device device = Device::keyboard);
    void hold(std::string_view action, int frames, Device device = Device::keyboard);
    void move(Vec2 to);
    /// With the mouse, or with `Device::touch` a finger.
    void click(Vec2 at, Device device = Device::mouse);
    void touch(Vec2 at) { click(at, Device::touch); }
    void drag(Vec2 from, Vec2 to, Device device = Device::mouse);
    /// Clicks the topmost label that equals `text`.
    void click_on(std::string_view text, Device device = Device::mouse);

    /// The texts now drawn, in order, with their boxes in view units.
    std::vector<DrawnText> texts();
    bool sees(std::string_view text);
    /// The texts now drawn that overflow their boxes or lack a glyph, a line each.
    std::string flawed_texts();
    /// Runs `test` once in each of the game's languages.
    void in_each_language(FunctionRef<void()> test);
    void draw() { game_.draw(); }
    Pixmap picture() { return game_.take_screenshot(); }
    /// The draw calls and quads of the last frame.
    const SpriteBatcher::Counts& counts() { return game_.canvas().counts(); }
    std::uint16_t checksum() const { return game_.checksum(); }
    /// Quits and starts the game again, with the same saves.
    void restart() { game_.restart(); }

private:
    void wait_for_transition();

    Headless game_;
};

} // namespace wick::testing
