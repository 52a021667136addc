#include <wick/testing/monkey.hpp>

#include <wick/input/recorder.hpp>
#include <wick/runtime/headless.hpp>

#include <fmt/core.h>

#include <array>

namespace wick::testing {
namespace {

using namespace event;

constexpr int frames_per_draw = 60, max_run_frames = 20'000, dead_end_frames = 10'000;
constexpr std::array<Int2, 4> window_sizes{{{480, 270}, {333, 401}, {700, 90}, {23, 17}}};
constexpr std::array<const char*, 5> typed_texts{"a", "Z 9", "é", "光", "\"{x}\\"};

/// Generates random gestures, each of which is some events over the next frames.
class InputGenerator {
public:
    InputGenerator(Random& random, const App& app) : random_(random), view_(app.config.view) {
        for (const auto& [action, controls] : app.get_default_bindings()) {
            controls_.append_range(controls);
        }
    }

    /// The centers of the labels on screen. Clicking them gets through menus faster than chance.
    std::vector<Vec2> targets;

    std::vector<Event> generate_events() {
        if (random_.below(5) == 0) schedule_gesture();
        auto due = scheduled_.extract(frame_++);
        return due ? std::move(due.mapped()) : std::vector<Event>();
    }

private:
    template <class Items>
    const auto& choose(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    void schedule(int frames, Event event) {
        scheduled_[frame_ + frames].push_back(std::move(event));
    }

    /// In frames: usually short, sometimes zero, sometimes long enough for key repeat.
    int choose_duration() { return random_.below(random_.below(8) == 0 ? 70 : 5); }

    Vec2 choose_position() {
        if (!targets.empty() && random_.below(3) == 0) return choose(targets);
        return Vec2{random_.real(-0.05F, 1.05F), random_.real(-0.05F, 1.05F)} * view_;
    }

    void schedule_gesture() {
        const int roll = random_.below(100);
        if (roll < 40) return schedule_press(choose(controls_));
        if (roll < 42) return schedule_press(Control::key(random_.between(4, 99))); // any usual key
        if (roll < 60) return schedule_drag(PointerChange::mouse);
        if (roll < 76) return schedule_drag(0);
        if (roll < 80) {
            schedule_drag(0);
            return schedule_drag(1);
        }
        if (roll < 90) return schedule(0, PointerChange{choose_position()});
        if (roll < 94) return schedule(0, Wheel{{random_.between(-1, 1), random_.real(-3, 3)}});
        if (roll < 96) return schedule(0, Typed{choose(typed_texts)});
        const std::array<Event, 4> rare_events{FocusLost{}, MouseLeft{}, Unplugged{0},
                                               Dropped{"no such file.yaml"}};
        schedule(0, choose(rare_events));
    }

    void schedule_press(Control control) {
        const bool pad = control.device == Device::pad;
        const int id = pad ? random_.below(2) : 0;
        schedule(0, ControlChange{control, pad ? std::min(random_.real(0, 3), 1.0F) : 1, id});
        schedule(choose_duration(), ControlChange{control, 0, id});
    }

    void schedule_drag(int finger) {
        const Vec2 from = choose_position(), to = random_.below(4) == 0 ? choose_position() : from;
        const int frames = choose_duration();
        schedule(0, PointerChange{from, PointerChange::down, finger});
        for (int frame = 1; frame < frames && from != to; ++frame) {
            const float fraction = static_cast<float>(frame) / frames;
            schedule(frame,
                     PointerChange{from + (to - from) * fraction, PointerChange::move, finger});
        }
        schedule(frames, PointerChange{to, PointerChange::up, finger});
    }

    Random& random_;
    Vec2 view_;
    std::vector<Control> controls_;
    std::map<int, std::vector<Event>> scheduled_;
    int frame_ = 0;
};

/// Random input leaves any scene within a few hundred frames, if it has an exit. The scene
/// that a run starts in needs none: it may be the whole game.
class DeadEndDetector {
public:
    void check(std::string_view scene) {
        if (scene != scene_) {
            has_changed_scene_ = scene_.has_value();
            scene_ = scene;
            frames_in_scene_ = 0;
        }
        if (has_changed_scene_ && ++frames_in_scene_ == dead_end_frames)
            throw Error(
                fmt::format("a dead end: {} frames in {}", frames_in_scene_, in_quotes(scene)));
    }

private:
    std::optional<std::string> scene_;
    bool has_changed_scene_ = false;
    int frames_in_scene_ = 0;
};

StartupConfig choose_startup_config(const Config& config, int starts, Random& random) {
    StartupConfig start;
    start.gl = random.below(4) == 0;
    if (starts % 2 == 1 && !config.shots.empty()) {
        const GoldenShot& shot = config.shots[starts / 2 % config.shots.size()];
        const bool gl = start.gl || shot.needs_gl;
        start = shot.start;
        start.gl = gl;
    }
    start.seed = random.below(INT_MAX);
    return start;
}

/// Draws, and returns the centers of the labels in view units.
std::vector<Vec2> find_label_centers(Headless& game, Int2 size) {
    const Int2 view = game.app().config.view;
    std::vector<Vec2> centers;
    game.canvas().on_text = [&](const DrawnText& text) {
        const Vec2 center = screen_to_view(text.box.centre(), view, size);
        if (game.canvas().view().contains(center)) centers.push_back(center);
    };
    game.draw();
    game.canvas().on_text = nullptr;
    return centers;
}

} // namespace

Monkey::Report Monkey::play(FunctionRef<void(App&)> check) const {
    const Config config = Config::load(game_id);
    Random random(seed);
    Report report;
    NameMap<std::string> saves;
    for (; report.frames < frames && report.starts < max_starts; ++report.starts) {
        Recording script;
        script.start = choose_startup_config(config, report.starts, random);
        script.start.saves = saves;
        const Int2 size = window_sizes[random.below(window_sizes.size())];
        const int frame_limit = std::clamp(frames / 6, 1, max_run_frames);
        int frame = 0;
        try {
            Recorder recorder(recording(), config.id, script.start);
            Headless game(config, script, size);
            App& app = game.app();
            InputGenerator generator(random, app);
            DeadEndDetector dead_ends;
            for (; frame < frame_limit && report.frames < frames && !app.is_quitting(); ++frame) {
                ++report.frames;
                ++report.frames_in[std::string(app.scenes.top_name())];
                std::vector<Event> events = generator.generate_events();
                if (const auto job = app.jobs.find_undelivered())
                    events.emplace_back(JobEnded{*job});
                for (const Event& event : events) recorder.add(event);
                game.step(events);
                recorder.end_frame(game.checksum());
                dead_ends.check(app.scenes.top_name());
                check(app);
                if (random.below(frames_per_draw) == 0)
                    generator.targets = find_label_centers(game, size);
            }
            saves = game.get_saves();
        } catch (const std::exception& error) {
            throw CheckFailed(fmt::format(
                "{}\nTo reproduce it: bin/wick shot {} {} --size {}x{} --input {}", error.what(),
                config.id, frame + 1, size.x, size.y, to_utf8(recording())));
        }
    }
    remove_file(recording());
    return report;
}

Path Monkey::recording() const {
    return get_executable_directory().parent_path() / "shots" / game_id /
           fmt::format("monkey-{}.recording", seed);
}

} // namespace wick::testing
