#pragma once

#include <wick/app/app.hpp>

/// Stock scenes, to use directly or as base classes.
namespace wick {

/// A column of buttons.
class MenuScreen : public Scene {
public:
    struct Button {
        std::string text; ///< a text key
        std::function<void()> press;
    };

    ~MenuScreen() override;

    void update() override { menu_.update(); }
    void draw(Canvas& canvas) const override { menu_.draw(canvas); }
    void checksum(Hash& hash) const override { hash.add(menu_.get_focus()); }
    void set_focus(int button) { menu_.set_focus(button); }

protected:
    explicit MenuScreen(App& app);
    void add_column(float top, const std::vector<Button>& buttons);

    App& app_;
    ui::Menu menu_;
};

/// The game's title above Play, Options and Quit. It draws no background.
class TitleScreen : public MenuScreen {
public:
    TitleScreen(App& app, const std::string& play_scene);
    void draw(Canvas& canvas) const override;
};

/// A modal dialog. `back` presses its last button, unless `menu_.on_back` is changed.
class Dialog : public MenuScreen {
public:
    /// `message` is localized text, not a key, and may be empty.
    Dialog(App& app, std::string title_key, std::string message,
           const std::vector<Button>& buttons);
    void draw(Canvas& canvas) const override;
    bool is_overlay() const override { return true; }

private:
    std::string title_key_, message_;
    Rect box_;
};

/// "PauseScene", which every game has unless it adds its own: Resume, Options and Main menu.
class PauseDialog : public Dialog {
public:
    explicit PauseDialog(App& app);
    void update() override;
};

/// Opens "PauseScene", and returns true, if `pause` was pressed or the input was interrupted.
bool pause_if_asked(App& app);

} // namespace wick
