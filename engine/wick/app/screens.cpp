#include <wick/app/screens.hpp>

namespace wick {
namespace {

constexpr Vec2 button_size{132, 24};
constexpr float button_gap = 5, dialog_margin = 14, message_height = 30;

float get_column_height(std::size_t button_count) {
    return button_count * (button_size.y + button_gap) - button_gap;
}

} // namespace

MenuScreen::MenuScreen(App& app) : app_(app), menu_(app.ui) {}
MenuScreen::~MenuScreen() = default;

void MenuScreen::add_column(float top, const std::vector<Button>& buttons) {
    const Vec2 corner{(app_.config.view.x - button_size.x) / 2, top};
    auto boxes = ui::Flow::down(Rect::at(corner, button_size), button_gap);
    for (const Button& button : buttons) menu_.button(boxes.next(), button.text, button.press);
}

TitleScreen::TitleScreen(App& app, const std::string& play_scene) : MenuScreen(app) {
    add_column(app.config.view.y * 0.92F - get_column_height(3),
               {{"menu.play", [&app, play_scene] { app.scenes.replace(play_scene); }},
                {"options.title", [&app] { app.scenes.push("OptionsScene"); }},
                {"menu.quit", [&app] { app.quit(); }}});
}

void TitleScreen::draw(Canvas& canvas) const {
    const ui::Theme& theme = app_.ui.theme;
    const Vec2 view = canvas.view().size();
    const Rect box = Rect::around(view * Vec2(0.5F, 0.21F), view * Vec2(0.9F, 0.28F));
    canvas.glow(box.grown(20), theme.accent.faded(0.2F));
    canvas.label(app_.texts.or_plain(app_.config.title), box,
                 {.size = view.y / 5.5F,
                  .color = theme.text,
                  .align = Align::centre,
                  .shadow = black.faded(0.4F)});
    MenuScreen::draw(canvas);
}

Dialog::Dialog(App& app, std::string title_key, std::string message,
               const std::vector<Button>& buttons)
    : MenuScreen(app), title_key_(std::move(title_key)), message_(std::move(message)) {
    const float header_height =
        ui::Theme::dialog_header_height + (message_.empty() ? 0 : message_height);
    // Wide enough for the message to fit in two lines.
    const float min_width = button_size.x + 3 * dialog_margin;
    const float width = std::clamp(
        app.font.measure_width(message_) * app.ui.theme.text_size * 0.55F + 2 * dialog_margin,
        min_width, std::max(min_width, app.config.view.x - dialog_margin));
    box_ = Rect::around(Vec2(app.config.view) / 2.0F,
                        {width, header_height + get_column_height(buttons.size()) + dialog_margin});
    add_column(box_.y + header_height, buttons);
    if (!buttons.empty()) menu_.on_back = buttons.back().press;
}

void Dialog::draw(Canvas& canvas) const {
    const ui::Theme& theme = app_.ui.theme;
    theme.draw_dialog(canvas, box_, app_.texts(title_key_));
    if (!message_.empty()) {
        canvas.label(
            message_,
            {box_.x + 8, box_.y + ui::Theme::dialog_header_height - 4, box_.w - 16, message_height},
            {.size = theme.text_size, .color = theme.text, .align = Align::centre});
    }
    MenuScreen::draw(canvas);
}

PauseDialog::PauseDialog(App& app)
    : Dialog(app, "menu.paused", "",
             {{"menu.resume", [&app] { app.scenes.pop(); }},
              {"options.title", [&app] { app.scenes.push("OptionsScene"); }},
              {"menu.main", [&app] { app.scenes.replace(app.scenes.get_first_name()); }}}) {
    menu_.on_back = [&app] { app.scenes.pop(); };
}

void PauseDialog::update() {
    app_.input.pressed("pause") ? menu_.on_back() : Dialog::update();
}

bool pause_if_asked(App& app) {
    const bool requested = app.input.pressed("pause") || app.input.interrupted();
    if (requested) app.scenes.push("PauseScene");
    return requested;
}

} // namespace wick
