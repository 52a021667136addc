#pragma once

#include <Scene/style.hpp>

#include <wick/wick.hpp>

namespace lumikins {

/// A text for the banner, with an optional button.
struct Message {
    std::string_view text{};
    std::string_view button{}; ///< a text key
    std::function<void()> accept{};
    /// If set, the banner draws a progress bar, from 0 to 1. It is called only by `draw`.
    std::function<float()> get_progress{};

    explicit operator bool() const { return !text.empty(); }
};

/// Shows one `Message` at a time over the stage.
class Banner {
public:
    explicit Banner(wick::App& app) : app_(app), menu_(app.ui) { menu_.pointer_only = true; }

    /// Shows `message` for this update, and handles its button.
    /// The banner docks at the top of the stage if `get_occlusion_cost` is lower there.
    void update(
        const Message& message,
        wick::FunctionRef<int(Rect)> get_occlusion_cost = [](Rect) { return 0; });
    void draw(Canvas& canvas) const;
    bool has_widget_at(Vec2 position) const { return menu_.find_widget_at(position) >= 0; }

private:
    void update_layout(const Message& message);
    Rect get_docked_box(bool top) const;

    wick::App& app_;
    ui::Menu menu_;
    std::string text_, button_, button_text_;
    wick::Device device_ = wick::Device::mouse;
    std::function<void()> accept_;
    std::function<float()> get_progress_;
    Rect box_, text_box_;
    float opacity_ = 0;
    bool is_at_top_ = false;
    int occlusion_duration_ = 0;
};

} // namespace lumikins
