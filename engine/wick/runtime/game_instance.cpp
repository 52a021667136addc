#include <wick/runtime/game_instance.hpp>

#include <wick/app/controls_scene.hpp>
#include <wick/app/options_scene.hpp>
#include <wick/app/screens.hpp>

#include <fmt/core.h>

#include <array>

namespace wick {
namespace {

/// A key whose label has no glyph falls back to its US label. If a letter has none, all keys do:
/// Hebrew, Arabic and Thai keyboards also have the US labels, and a mixture would have duplicates.
event::KeyboardLayout remove_undrawable_labels(const event::KeyboardLayout& layout,
                                               const Font& font) {
    event::KeyboardLayout drawable;
    for (const auto& [key, label] : layout.labels) {
        if (font.has_glyphs(label))
            drawable.labels[key] = label;
        else if (key.is_letter_key())
            return {};
    }
    return drawable;
}

/// Options in format 1 hold a copy of the defaults for the devices that the player did not rebind.
/// Removing the copy lets later changes of those defaults take effect.
void remove_redundant_overrides(App& app) {
    const Bindings& defaults = app.get_default_bindings();
    const BindingOverrides minimal =
        diff_bindings(defaults, apply_overrides(defaults, app.options->bindings));
    if (minimal != app.options->bindings)
        app.options.change([minimal](Options& options) { options.bindings = minimal; });
}

} // namespace

GameInstance::GameInstance(Config config, const StartupConfig& start, Backend& backend,
                           const Path& data_directory, bool use_audio_device)
    : app(std::move(config), start, backend, data_directory, use_audio_device),
      canvas(app.graphics, app.font, app.config.view), system_languages_(start.system_language) {
    if (app.checksum_version != 1) remove_redundant_overrides(app); // it changes the checksum
    apply_options();
    if (!start.language.empty())
        StartupError::attribute_to("language", [&] { app.set_language(start.language); });
    set_up(app);
    app.scenes.add<OptionsScene>("OptionsScene", app);
    app.scenes.add<ControlsScene>("ControlsScene", app);
    app.scenes.add<PauseDialog>("PauseScene", app);
    std::string scene;
    StartupError::attribute_to("scene", [&] { scene = app.scenes.resolve_name(start.scene); });
    StartupError::attribute_to("params", [&] { app.scenes.start(scene, start.params); });
}

void GameInstance::step(std::span<const Event> events) {
    for (const Event& event : events) dispatch_event(event);
    app.input.update(app.takes_text);
    app.hides_cursor = app.takes_text = false;
    app.text_input_area = {};
    app.touch_pad.begin_update();
    if (app.scenes.update()) app.input.consume();
    if (app.input.pressed("fullscreen")) {
        app.options.change(
            [on = !app.options->fullscreen](Options& options) { options.fullscreen = on; });
    }
    overlay.meter_visible ^= app.input.pressed("meter");
    apply_options();
    report_save_errors();
    app.notices.update();
    app.audio.update();
    ++app.frame;

    const Pointer& pointer = app.input.pointer();
    app.scenes.checksum(history_.add(app.random.state(), pointer.down, app.options.version()));
}

void GameInstance::draw(Texture& screen, float between) {
    canvas.between = between;
    canvas.bloom_enabled = app.options->effects;
    canvas.frame(screen, [&] {
        app.scenes.draw(canvas);
        app.touch_pad.draw(canvas, app.ui.theme, app.input);
        app.notices.draw(canvas, app.ui.theme);
        overlay.draw(canvas, app);
    });
}

void GameInstance::dispatch_event(const Event& event) {
    if (const auto* ended = std::get_if<event::JobEnded>(&event))
        app.jobs.deliver(ended->job);
    else if (const auto* layout = std::get_if<event::KeyboardLayout>(&event))
        app.input.queue_event(remove_undrawable_labels(*layout, app.font));
    else
        app.touch_pad.route(event, app.input);
}

void GameInstance::apply_options() {
    const bool is_first_call = applied_options_version_ < 0;
    if (std::exchange(applied_options_version_, app.options.version()) == app.options.version())
        return;
    const Options& options = *app.options;
    const auto to_gain = [](float volume) {
        return volume * volume / (Options::max_volume * Options::max_volume);
    };
    app.audio.set_volumes(to_gain(options.music), to_gain(options.sound));
    app.input.set_bindings(apply_overrides(app.get_default_bindings(), options.bindings));
    if (std::exchange(applied_language_, options.language) == options.language && !is_first_call)
        return;
    if (const auto code = app.texts.find_best_language(options.language + ':' + system_languages_))
        app.set_language(*code);
}

void GameInstance::report_save_errors() {
    constexpr std::array keys{"saves.damaged", "saves.newer", "saves.not_written"};
    for (const Saves::SaveError& error : app.saves.take_errors()) {
        log_error(fmt::format("{}: {}", app.config.id, error.detail));
        app.notices.show(app.texts(keys[error.kind], {{"file", error.file}}));
    }
}

} // namespace wick
