#include <Scene/play/banner.hpp>

namespace lumikins {
namespace {

constexpr float text_size = 9, max_width = 456, padding = 8;

} // namespace

void Banner::update(const Message& message, wick::FunctionRef<int(Rect)> get_occlusion_cost) {
    const wick::Input& input = app_.input;
    opacity_ = std::clamp(opacity_ + (message ? 0.15F : -0.1F), 0.0F, 1.0F);
    accept_ = message.accept;
    get_progress_ = message.get_progress;
    if (message &&
        (message.text != text_ || message.button != button_ || input.device() != device_))
        update_layout(message);
    // It changes sides only after a delay, and never while the pointer is near its button.
    const bool is_pointer_near = !button_.empty() && box_.grown(30).contains(input.pointer().at);
    occlusion_duration_ = message && !is_pointer_near &&
                                  get_occlusion_cost(get_docked_box(!is_at_top_)) <
                                      get_occlusion_cost(box_) + (is_at_top_ ? 1 : 0)
                              ? occlusion_duration_ + 1
                              : 0;
    if (occlusion_duration_ > (opacity_ < 0.2F ? 0 : 45)) {
        is_at_top_ = !is_at_top_;
        button_text_.clear();
        update_layout(message);
    }
    if (!message && opacity_ == 0) {
        menu_.clear();
        text_.clear();
    }
    menu_.update();
    if (accept_ && input.pressed("accept")) accept_();
}

void Banner::update_layout(const Message& message) {
    const bool same_button = message.button == button_ && message.text == text_;
    text_ = message.text;
    button_ = message.button;
    device_ = app_.input.device();
    const bool by_pointer = app_.input.by_pointer();
    if (same_button && by_pointer && menu_.size() > 0 && button_text_ == app_.texts(button_))
        return; // keep the widget, which may be pressed
    button_text_ = button_.empty() ? "" : app_.texts(button_);
    if (!button_.empty() && !by_pointer) button_text_ += "  [" + app_.input.prompt("accept") + ']';

    const float button_width =
        button_.empty() ? 0 : app_.font.measure_width(button_text_) * text_size + 2 * padding;
    const float available_width = max_width - 2 * padding - button_width,
                text_width = app_.font.measure_width(text_) * text_size + 1;
    const Vec2 size{text_width <= available_width
                        ? text_width
                        : std::min(available_width, text_width * 0.6F + 30),
                    text_width > available_width || !button_.empty() ? 26 : 17};
    const float width = size.x + 2 * padding + button_width;
    box_ = {stage.centre().x - width / 2, 0, width, size.y};
    box_ = get_docked_box(is_at_top_);
    text_box_ = {box_.x + padding, box_.y + 1, size.x, size.y - 2};
    menu_.clear();
    if (button_.empty()) return;
    const auto draw = [this](Canvas& canvas, Rect box, const ui::State& state) {
        const ui::Theme& theme = app_.ui.theme;
        theme.draw_widget_background(canvas, box.grown(-2.5F),
                                     {std::max(state.focus, 0.45F), state.pressed});
        canvas.text(button_text_, box.centre(),
                    {.size = text_size, .color = theme.accent, .align = Align::centre});
    };
    menu_.add({.box = {box_.right() - button_width - 4, box_.y, button_width + 4, box_.h},
               .draw = draw,
               .press = [this] {
                   if (accept_) accept_();
               }});
}

Rect Banner::get_docked_box(bool top) const {
    return {box_.x, top ? 30 : stage.h - 4 - box_.h, box_.w, box_.h};
}

void Banner::draw(Canvas& canvas) const {
    canvas.faded(opacity_, [&] {
        draw_overlay_panel(canvas, app_.ui.theme, box_);
        canvas.label(text_, text_box_,
                     {.size = text_size, .color = app_.ui.theme.text, .align = Align::centre});
        if (get_progress_) {
            Rect progress_bar{text_box_.x, box_.bottom() - 3.5F, text_box_.w, 1.5F};
            canvas.rect(progress_bar, app_.ui.theme.text.faded(0.2F));
            progress_bar.w *= get_progress_();
            canvas.rect(progress_bar, app_.ui.theme.accent);
        }
        menu_.draw(canvas);
    });
}

} // namespace lumikins
