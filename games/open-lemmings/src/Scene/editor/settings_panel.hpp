#pragma once

#include <Scene/editor/level_document.hpp>
#include <Scene/style.hpp>

namespace lumikins::editor {

/// A dialog for the level's texts, world, width, Lumikin count, goal and skills.
class SettingsPanel : public wick::Scene {
public:
    SettingsPanel(GameContext& game, LevelDocument& document);

    void update() override {
        menu_.update();
        document_.update();
    }
    void draw(Canvas& canvas) const override;
    bool is_overlay() const override { return true; }

private:
    void add_text(Rect box, const char* key, std::string Level::* text, int max_characters);
    /// `set` receives the next value from `low` to `high`, in multiples of `unit`.
    void add_number(Rect box, const char* key, int Level::* number, int unit, int low, int high,
                    std::function<void(int)> set);
    void set_width(int width);
    void add_skill(Rect box, Skill skill);

    GameContext& game_;
    LevelDocument& document_;
    ui::Menu menu_;
    std::string value_text_;
    bool is_width_notice_shown_ = false;
};

} // namespace lumikins::editor
