#include <wick/app/text_entry.hpp>

#include <wick/text/code_points.hpp>

namespace wick {
namespace {

constexpr std::string_view key_characters = "abcdefghijklmnopqrstuvwxyz0123456789.,'-!?:&";
constexpr int key_column_count = 11;
constexpr float entry_margin = 12, key_gap = 3, key_height = 25;
constexpr float field_height = 30, field_padding = 8;

/// Excludes control characters, noncharacters, and the marker of invalid UTF-8.
bool is_printable(char32_t code_point) {
    return code_point >= ' ' && code_point != replacement_character &&
           (code_point < 0xfdd0 || code_point > 0xfdef) && (code_point & 0xfffe) != 0xfffe;
}

} // namespace

TextEntry::TextEntry(App& app, std::string title_key, std::string text, int max_length,
                     std::function<void(const std::string&)> on_done)
    : app_(app), menu_(app.ui),
      box_(Rect::around(Vec2(app.config.view) / 2.0F,
                        {std::min(app.config.view.x - 12, 400),
                         ui::Theme::dialog_header_height + field_height +
                             5 * (key_height + key_gap) + 2 * key_gap + entry_margin})),
      title_key_(std::move(title_key)), text_(std::move(text)), max_length_(max_length),
      on_done_(std::move(on_done)), uppercase_(text_.empty()) {
    const float pitch = (box_.w - 2 * entry_margin + key_gap) / key_column_count;
    const auto get_key_box = [&](int index, int column_span) {
        const Vec2 cell(index % key_column_count, index / key_column_count);
        return Rect::at(
            box_.corner() +
                Vec2(entry_margin, ui::Theme::dialog_header_height + field_height + 2 * key_gap) +
                cell * Vec2(pitch, key_height + key_gap),
            {column_span * pitch - key_gap, key_height});
    };
    for (const char character : key_characters) {
        const auto get_label = [this, character] {
            return std::string(1,
                               uppercase_ && character >= 'a' ? character - 'a' + 'A' : character);
        };
        add_key(get_key_box(menu_.size(), 1), get_label,
                [this, get_label] { append_text(get_label()); });
    }
    const int last_row = menu_.size();
    menu_.on_back = [&app] { app.scenes.pop(); };
    add_key(get_key_box(last_row, 1), [] { return "Aa"; }, [this] { uppercase_ = !uppercase_; });
    add_key(get_key_box(last_row + 1, 3), [] { return "___"; }, [this] { append_text(" "); });
    add_key(get_key_box(last_row + 4, 1), [] { return "←"; }, [this] { erase_last_character(); });
    menu_.button(get_key_box(last_row + 5, 3), "menu.cancel", menu_.on_back);
    menu_.button(get_key_box(last_row + 8, 3), "menu.done", [this] { submit(); });
}

void TextEntry::add_key(Rect box, std::function<std::string()> get_label,
                        std::function<void()> on_press) {
    const auto draw = [&theme = app_.ui.theme, get_label = std::move(get_label)](
                          Canvas& canvas, Rect area, const ui::State& state) {
        theme.draw_widget_background(canvas, area, state);
        canvas.text(get_label(), area.centre(),
                    {.size = theme.text_size,
                     .color = theme.get_text_color(state),
                     .align = Align::centre});
    };
    menu_.add({.box = box, .draw = draw, .press = std::move(on_press)});
}

void TextEntry::update() {
    const Input& input = app_.input;
    append_text(input.typed());
    if (input.repeated("erase")) erase_last_character();
    app_.takes_text = true;
    app_.text_input_area = get_composition_box();
    // A keyboard types directly, so only a gamepad navigates the on-screen keys.
    menu_.pointer_only = input.device() != Device::pad;
    if (input.pressed("enter")) return submit();
    if (menu_.pointer_only && input.pressed("back")) return menu_.on_back();
    menu_.update();
}

void TextEntry::append_text(std::string_view text) {
    while (!text.empty() && count_code_points(text_) < max_length_) {
        const std::string_view remaining = text;
        if (!is_printable(pop_code_point(text))) continue;
        text_ += remaining.substr(0, remaining.size() - text.size());
        uppercase_ = false;
    }
}

void TextEntry::erase_last_character() {
    std::size_t last_offset = 0;
    for (std::string_view rest = text_; !rest.empty(); pop_code_point(rest))
        last_offset = text_.size() - rest.size();
    text_.resize(last_offset);
    uppercase_ = text_.empty();
}

void TextEntry::submit() {
    on_done_(text_);
    app_.scenes.pop();
}

Rect TextEntry::get_field_box() const {
    return {box_.x + entry_margin, box_.y + ui::Theme::dialog_header_height,
            box_.w - 2 * entry_margin, field_height};
}

float TextEntry::get_text_width(std::string_view text) const {
    return app_.font.measure_width(text) * app_.ui.theme.text_size;
}

/// The box of the IME's uncommitted text, between the committed text and the caret. Long text
/// scrolls left to keep the caret visible.
Rect TextEntry::get_composition_box() const {
    const Rect field = get_field_box();
    const float width = get_text_width(app_.input.get_composition());
    const float caret_x = std::min(field.x + field_padding + get_text_width(text_) + width,
                                   field.right() - field_padding);
    return {caret_x - width, field.y, width, field.h};
}

void TextEntry::draw(Canvas& canvas) const {
    const ui::Theme& theme = app_.ui.theme;
    theme.draw_dialog(canvas, box_, app_.texts(title_key_));
    const Rect field = get_field_box(), composition = get_composition_box();
    const float y = field.centre().y;
    canvas.rect(field, mix(theme.panel, black, 0.45F), {.radius = theme.radius});
    canvas.clipped(field.grown(-3), [&] {
        canvas.text(text_, {composition.x - get_text_width(text_), y},
                    {.size = theme.text_size, .color = theme.text});
        if (composition.w == 0) return;
        canvas.text(app_.input.get_composition(), {composition.x, y},
                    {.size = theme.text_size, .color = theme.accent});
        canvas.rect({composition.x, y + 7, composition.w, 0.7F}, theme.accent);
    });
    if (app_.frame % 60 < 40)
        canvas.rect(Rect::around({composition.right() + 1, y}, {1, 14}), theme.accent);
    menu_.draw(canvas);
}

} // namespace wick
