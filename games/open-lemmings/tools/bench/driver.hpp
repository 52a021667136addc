#pragma once

#include "bench.hpp"

#include <View/camera.hpp>

#include <wick/runtime/headless.hpp>

namespace lumikins::bench {

inline wick::Recording make_recording(wick::NameMap<std::string> saves) {
    wick::Recording script;
    script.start = {.gl = false, .saves = std::move(saves)};
    script.checksums.resize(1'000'000); // as in a replay, no frame then waits for a job
    return script;
}

/// Runs the game from its title screen on the software back end, and times every frame.
class Driver {
public:
    explicit Driver(wick::NameMap<std::string> saves = {})
        : game_(wick::Config::load(wick::game_id), make_recording(std::move(saves)), {1280, 720}) {
        run(1);
    }

    wick::App& app() { return game_.app(); }
    std::string path(const std::string& name) {
        return wick::to_utf8(app().saves.directory() / name);
    }

    void run(int frames) {
        for (; frames > 0; --frames) frame({});
    }
    void send(const wick::Event& event) { frame({&event, 1}); }
    void hold(std::string_view action, int frames) {
        const wick::Control control = app().input.get_controls(action).front();
        send(wick::event::ControlChange{control, 1});
        run(frames - 1);
        send(wick::event::ControlChange{control, 0});
    }
    void press(std::string_view action) {
        hold(action, 1);
        wait_for_transition();
    }
    void drag(Vec2 from, Vec2 delta, int frames) {
        send(wick::event::PointerChange{from, wick::event::PointerChange::down});
        for (int i = 1; i <= frames; ++i)
            send(wick::event::PointerChange{from + delta * (1.0F * i / frames)});
        send(wick::event::PointerChange{from + delta, wick::event::PointerChange::up});
    }
    void click(Vec2 at) {
        drag(at, {0, 0}, 0);
        wait_for_transition();
    }
    void replace_scene(std::string_view scene, const wick::SceneStack::Params& params = {}) {
        app().scenes.replace(scene, params);
        wait_for_transition();
    }
    void push_scene(std::string_view scene) {
        app().scenes.push(scene);
        wait_for_transition();
    }

    /// The longest frame time during `action` and the 24 frames after it, in ms.
    double measure_max_frame(wick::FunctionRef<void()> action) {
        frame_times_.clear();
        action();
        run(24);
        return std::ranges::max(frame_times_);
    }
    /// The median frame time during `action`, in ms.
    double measure_median_frame(wick::FunctionRef<void()> action) {
        frame_times_.clear();
        action();
        std::ranges::sort(frame_times_);
        return frame_times_[frame_times_.size() / 2];
    }
    double measure_steady_frame() {
        return measure_median_frame([this] { run(15); });
    }

private:
    void frame(std::span<const wick::Event> events) {
        if (const auto job = app().jobs.find_finished()) app().jobs.deliver(*job);
        frame_times_.push_back(measure_milliseconds([&] {
            game_.step(events);
            game_.draw();
        }));
    }
    void wait_for_transition() {
        while (!app().scenes.is_settled()) run(1);
    }

    wick::Headless game_;
    std::vector<double> frame_times_;
};

} // namespace lumikins::bench
