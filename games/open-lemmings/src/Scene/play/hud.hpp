#pragma once

#include <Scene/play/hints.hpp>
#include <View/collision_texture.hpp>

namespace lumikins {

/// The bottom bar and the tools along the top. Each button is also an input action, so keyboard and
/// gamepad run the same code as a click.
class Hud {
public:
    struct Parts {
        PlaySession& play;
        CameraController& camera_controller;
        Hints& hints;
        CollisionTexture& map;
        std::function<void()> open_menu;
    };

    explicit Hud(Parts parts);

    void update();
    void draw(Canvas& canvas) const;
    bool has_widget_at(Vec2 position) const;
    /// Describes the widget under the pointer, or the skill that was just selected.
    std::string_view get_tooltip() const { return tooltip_; }

    /// The box of the widget for `action`, such as "pause" or "skill_dig"; also "timeline", "map"
    /// and "zoom".
    Rect get_widget_box(std::string_view action) const;

private:
    struct Control {
        std::string action;
        ui::Menu* menu;
        Rect box;
        std::function<void()> run_action{};
        enum { on_press, repeating, while_held } trigger = on_press;
        bool held = false;
    };
    using Icon = std::function<std::string_view()>;

    Control& add_control(ui::Menu& menu, std::string action, ui::Widget widget);
    Control& add_button(ui::Menu& menu, Rect box, std::string action, Icon icon,
                        std::function<void()> run_action, std::function<bool()> is_highlighted = {},
                        std::function<bool()> enabled = {});
    void add_skills();
    void add_time_buttons();
    void add_tools();
    void add_timeline(Rect box);
    void add_minimap();
    void add_turn_button(int direction);
    void dispatch_actions();
    void update_tooltip();
    void draw_skill(Canvas& canvas, Skill skill, Rect box, const ui::State& state) const;
    void draw_counters(Canvas& canvas) const;
    void draw_level_name(Canvas& canvas) const;

    Parts parts_;
    PlaySession& play_;
    ui::Menu main_menu_, pause_tools_; // the tools are shown only while paused
    std::deque<Control> controls_;
    float tools_opacity_ = 0;
    std::string tooltip_;
    const Control* tooltip_control_ = nullptr;
    int tooltip_age_ = 0, skill_tooltip_age_ = 1000, age_ = 0, revision_ = 0;
};

} // namespace lumikins
