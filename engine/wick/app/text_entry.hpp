#pragma once

#include <wick/app/app.hpp>

namespace wick {

/// A dialog for one line of text. It accepts the keyboard, an input method (IME) and the clipboard,
/// and has an on-screen keyboard for pointers and gamepads.
///
///     const auto on_done = [this](const std::string& text) { name_ = text; };
///     app.scenes.push(std::make_unique<TextEntry>(app, "name.title", name_, 40, on_done));
class TextEntry : public Scene {
public:
    /// `max_length` is in code points. `on_done` is not called if the player cancels.
    TextEntry(App& app, std::string title_key, std::string text, int max_length,
              std::function<void(const std::string&)> on_done);

    void update() override;
    void draw(Canvas& canvas) const override;
    bool is_overlay() const override { return true; }
    void checksum(Hash& hash) const override { hash.add(text_); }

private:
    void add_key(Rect box, std::function<std::string()> get_label, std::function<void()> on_press);
    void append_text(std::string_view text);
    void erase_last_character();
    void submit();
    Rect get_field_box() const;
    float get_text_width(std::string_view text) const;
    Rect get_composition_box() const;

    App& app_;
    ui::Menu menu_;
    Rect box_;
    std::string title_key_, text_;
    int max_length_;
    std::function<void(const std::string&)> on_done_;
    bool uppercase_;
};

} // namespace wick
