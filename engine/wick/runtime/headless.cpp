#include <wick/runtime/headless.hpp>

#include <wick/io/sandbox_file_system.hpp>
#include <wick/platform/threads.hpp>

#include <SDL_events.h>
#include <fmt/core.h>

namespace wick {
namespace {

/// SDL turns Ctrl-C into an event.
void throw_if_interrupted() {
    SDL_PumpEvents();
    if (SDL_HasEvent(SDL_QUIT)) throw Error("interrupted");
}

} // namespace

struct Headless::Scope {
    explicit Scope(const Headless& run)
        : files(run.sandbox_ ? *run.sandbox_ : get_native_file_system()),
          threads(!run.uses_threads_) {}

    FileSystemScope files;
    SingleThreadedScope threads;
};

Headless::Headless(const Config& config, Recording script, const Settings& settings)
    : config_(config), uses_threads_(settings.use_threads), script_(std::move(script)),
      display_(
          {.size = settings.size.x > 0 ? settings.size : config.view * 3, .gl = script_.start.gl}) {
    if (!script_.game.empty() && script_.game != config.id) {
        throw StartupError("game", fmt::format("this is a recording of {}, not of {}",
                                               in_quotes(script_.game), config.id));
    }
    if (settings.is_sandboxed) {
        sandbox_ = std::make_unique<SandboxFileSystem>(SandboxFileSystem::Settings{
            script_.working_directory, script_.data_directory, std::move(script_.files)});
    }
    if (script_.data_directory.empty() || !sandbox_)
        script_.data_directory = temporary_directory_.path();
    StartupError::attribute_to("saves", [&] {
        const Scope scope(*this);
        for (const auto& [name, text] : script_.start.saves)
            write_file(script_.data_directory / name, text);
    });
    restart();
}

Headless::~Headless() {
    const Scope scope(*this); // a game saves as it quits
    display_.activate();
    game_.reset();
}

void Headless::restart() {
    const Scope scope(*this);
    display_.activate();
    game_.emplace(config_, script_.start, display_.get_backend(), script_.data_directory, false);
}

void Headless::step(std::span<const Event> events) {
    const Scope scope(*this);
    throw_if_interrupted();
    for (; next_event_ < script_.events.size() && script_.events[next_event_].first <= app().frame;
         ++next_event_) {
        due_events_.push_back(script_.events[next_event_].second);
    }
    // Unless a recording says when, a job ends by the next frame, however long that takes.
    if (const auto job = app().jobs.find_undelivered();
        job && app().frame >= std::ssize(script_.checksums)) {
        due_events_.emplace_back(event::JobEnded{*job});
    }
    due_events_.append_range(events);
    for (const Event& event : due_events_) {
        if (const auto* ended = std::get_if<event::JobEnded>(&event))
            app().jobs.wait_for(ended->job, [] { throw_if_interrupted(); });
    }
    get_game().step(due_events_);
    due_events_.clear();
    if (sandbox_) sandbox_->advance_frame();
}

void Headless::replay() {
    if (!script_.checksums.empty() && script_.start.gl && !display_.get_backend().has_gl())
        throw Error("this was recorded with OpenGL, and there is none here");
    for (int frame = 0; frame < script_.frames; ++frame) {
        step();
        if (frame < std::ssize(script_.checksums) && script_.checksums[frame] != checksum()) {
            throw CheckFailed(fmt::format(
                "the replay differs from the recording at frame {}, in {}", frame,
                app().scenes.top_name().empty() ? "a dialog" : app().scenes.top_name()));
        }
    }
}

void Headless::draw() {
    const Scope scope(*this);
    GameInstance& game = get_game(); // first, since `screen` may create a texture
    game.draw(display_.get_screen());
    display_.present();
}

Pixmap Headless::take_screenshot() {
    draw();
    Pixmap pixmap = display_.get_screen().read();
    for (Pixel& pixel : pixmap.pixels()) pixel |= 0xff000000; // a screen is opaque
    return pixmap;
}

NameMap<std::string> Headless::get_saves() {
    const Scope scope(*this);
    return app().saves.contents();
}

bool Headless::has_read(const Path& path) const {
    return sandbox_ && sandbox_->has_read(path);
}

} // namespace wick
