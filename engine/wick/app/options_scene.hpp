#pragma once

#include <wick/app/app.hpp>

namespace wick {

/// "OptionsScene", the options screen that every game has.
class OptionsScene : public Scene {
public:
    explicit OptionsScene(App& app);

    void update() override { menu_.update(); }
    void draw(Canvas& canvas) const override;
    bool is_overlay() const override { return true; }
    void checksum(Hash& hash) const override { hash.add(menu_.get_focus()); }

private:
    void add_volume_slider(Rect box, const char* text_key, int Options::* volume);
    ui::Widget& add_toggle(Rect box, const char* text_key, bool Options::* flag);
    void cycle_language(int direction);

    App& app_;
    ui::Menu menu_;
    Rect box_;
};

} // namespace wick
