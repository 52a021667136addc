#include "bench.hpp"

#include <Scene/play/play_scene.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

#include <wick/gl/objects.hpp>
#include <wick/runtime/display.hpp>
#include <wick/runtime/game_instance.hpp>

#include <fstream>

namespace lumikins::bench {
namespace {

/// `getrusage` would count the program that started this one too.
double get_peak_megabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    status >> word;
    return std::stod(word) / 1024;
}

} // namespace

Measurements time_frames(const FrameOptions& options) {
    const wick::TemporaryDirectory data;
    Level level = load_level(resolve_level_files(options.level).front());
    level.lumikins = level.save = options.lumikins; // so that no offer to finish covers the stage
    wick::write_file(data.path() / "level.yaml", serialize_level(level));
    wick::SceneStack::Params params{{"level", wick::to_utf8(data.path() / "level.yaml")},
                                    {"auto", true},
                                    {"tick", options.tick},
                                    {"hd", !options.retro},
                                    {"bloom", !options.no_bloom}};
    if (options.angle != 0) params.emplace_back("angle", options.angle);

    wick::Display display({.size = wick::parse_size(options.size), .window = true});
    display.show();
    wick::GameInstance run(wick::Config::load(wick::game_id),
                           {.scene = "PlayScene", .params = wick::Json::object(params).text()},
                           display.get_backend(), data.path(), true);
    const PlaySession& play = run.app.scenes.find<PlayScene>()->play();
    const auto frame = [&] {
        run.step();
        run.draw(display.get_screen());
        display.present();
        if (display.get_backend().has_gl()) glFinish();
    };
    const double first = measure_milliseconds(frame); // loads the images, behind a fade
    const wick::Control turn_key = run.app.get_default_bindings().at("turn_right").front();
    std::vector<double> times;
    double turn_latency = 0; // from the key press to the start of the turn
    do {
        if (options.turn && times.size() == 30)
            run.app.input.queue_event(wick::event::ControlChange{turn_key});
        if (const auto job = run.app.jobs.find_finished()) run.app.jobs.deliver(*job);
        times.push_back(measure_milliseconds(frame));
        if (options.turn) { // run in real time, on which a job's length in frames depends
            const double length = std::max(times.back(), 1000.0 / wick::updates_per_second);
            std::this_thread::sleep_for(
                std::chrono::duration<double, std::milli>(length - times.back()));
            if (times.size() > 30 && play.camera.now().angle == 0) turn_latency += length;
        }
    } while (std::ssize(times) < options.frames && !play.world().ended() &&
             !play.world().only_blockers_left());
    if ((options.turn || options.angle != 0) && play.camera.now().angle == 0)
        throw wick::Error("the view did not turn");

    return {{"frames", times.size()},
            {"first", first},
            {"median", get_percentile(times, 0.5)},
            {"p99", get_percentile(times, 0.99)},
            {"worst", get_percentile(times, 1)},
            {"worst at frame", std::ranges::max_element(times) - times.begin()},
            {"waited", turn_latency},
            {"batches", run.canvas.counts().batches},
            {"megabytes", get_peak_megabytes()}};
}

} // namespace lumikins::bench
