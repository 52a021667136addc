#include <wick/app/options_scene.hpp>

namespace wick {
namespace {

constexpr float option_row_height = 25, option_gap = 5, options_margin = 12;

} // namespace

OptionsScene::OptionsScene(App& app) : app_(app), menu_(app.ui) {
    const bool has_languages = app.texts.get_languages().size() > 1;
    const int option_count =
        5 + (has_languages ? 1 : 0) + static_cast<int>(app.get_game_options().size());
    const int row_count = (option_count + 1) / 2;
    const Vec2 view = app.config.view;
    box_ = Rect::around(view / 2.0F, {std::min(view.x - 16, 420.0F),
                                      ui::Theme::dialog_header_height +
                                          (row_count + 1) * (option_row_height + option_gap) +
                                          option_gap + options_margin});
    const float width = (box_.w - 2 * options_margin - option_gap) / 2;
    const auto get_cell_box = [&](int column, int row) {
        return Rect{box_.x + options_margin + column * (width + option_gap),
                    box_.y + ui::Theme::dialog_header_height +
                        row * (option_row_height + option_gap),
                    width, option_row_height};
    };
    const auto get_next_box = [&] {
        return get_cell_box(menu_.size() / row_count, menu_.size() % row_count);
    };

    add_volume_slider(get_next_box(), "options.music", &Options::music);
    add_volume_slider(get_next_box(), "options.sound", &Options::sound);
    if (has_languages) {
        menu_.choice(
            get_next_box(), "options.language",
            [&app]() -> std::string_view { return app.texts("language.name"); },
            [this](int direction) { cycle_language(direction); });
    }
    add_toggle(get_next_box(), "options.fullscreen", &Options::fullscreen);
    for (const auto& entry : app.get_game_options()) {
        const std::string& name = entry.first;
        menu_.toggle(
            get_next_box(), "options." + name, [&app, name] { return app.option(name); },
            [&app, name](bool on) {
                app.options.change([name, on](Options& options) { options.game[name] = on; });
            });
    }
    add_toggle(get_next_box(), "options.effects", &Options::effects).enabled = [&app] {
        return app.graphics.has_gl();
    };
    add_toggle(get_next_box(), "options.reduced_motion", &Options::reduced_motion);

    menu_.on_back = [&app] { app.scenes.pop(); };
    menu_.button(get_cell_box(0, row_count).moved({0, option_gap}), "options.controls",
                 [&app] { app.scenes.push("ControlsScene"); });
    menu_.button(get_cell_box(1, row_count).moved({0, option_gap}), "menu.done", menu_.on_back);
}

void OptionsScene::draw(Canvas& canvas) const {
    app_.ui.theme.draw_dialog(canvas, box_, app_.texts("options.title"));
    menu_.draw(canvas);
}

void OptionsScene::add_volume_slider(Rect box, const char* text_key, int Options::* volume) {
    menu_.slider(
        box, text_key, Options::max_volume, [this, volume] { return *app_.options.*volume; },
        [this, volume](int value) {
            app_.options.change([=](Options& options) { options.*volume = value; });
        });
}

ui::Widget& OptionsScene::add_toggle(Rect box, const char* text_key, bool Options::* flag) {
    return menu_.toggle(
        box, text_key, [this, flag] { return *app_.options.*flag; },
        [this, flag](bool on) {
            app_.options.change([=](Options& options) { options.*flag = on; });
        });
}

void OptionsScene::cycle_language(int direction) {
    const std::vector<std::string>& codes = app_.texts.get_languages();
    const auto index = std::ranges::find(codes, app_.texts.get_language()) - codes.begin();
    const std::string code = codes[(index + direction + std::ssize(codes)) % std::ssize(codes)];
    app_.set_language(code);
    app_.options.change([code](Options& options) { options.language = code; });
}

} // namespace wick
