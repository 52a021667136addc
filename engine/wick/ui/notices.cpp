#include <wick/ui/notices.hpp>

namespace wick::ui {
namespace {

constexpr int notice_fade_updates = 12;
constexpr float notice_margin = 14;

/// In updates; it grows with the length of `text`.
int get_notice_duration(const std::string& text) {
    return 120 + 3 * static_cast<int>(std::min<std::size_t>(text.size(), 200));
}

} // namespace

void Notices::show(std::string text) {
    queue_.push_back(std::move(text));
}

void Notices::update() {
    if (queue_.empty() || ++age_ < get_notice_duration(queue_.front())) return;
    queue_.pop_front();
    age_ = 0;
}

void Notices::draw(Canvas& canvas, const Theme& theme) const {
    if (queue_.empty()) return;
    const std::string& text = queue_.front();
    const TextStyle style{
        .size = theme.text_size * 0.85F, .color = theme.text, .align = Align::centre};
    const Rect view = canvas.view();
    const float max_width = view.w * 0.75F, line_height = style.size * Font::line_height;
    // The panel grows with the text, which is truncated after the last line that fits the view.
    std::string_view visible_text;
    float height = 0;
    font_.break_lines(text, max_width / style.size, [&](std::string_view line) {
        if (height + line_height > view.h - 2 * notice_margin) return;
        height += line_height;
        visible_text = {text.data(), line.data() + line.size()};
    });
    const float width = std::min(canvas.text_width(visible_text, style) + 2, max_width);
    const Rect box{(view.w - width) / 2, notice_margin, width, height};
    canvas.faded(static_cast<float>(std::min(age_, get_notice_duration(text) - age_)) /
                     notice_fade_updates,
                 [&] {
                     theme.draw_panel(canvas, box.grown(7));
                     canvas.label(visible_text, box, style);
                 });
}

} // namespace wick::ui
