#include <Scene/editor/settings_panel.hpp>

#include <Scene/editor/items.hpp>
#include <Service/level_io/level_file.hpp>

#include <wick/app/text_entry.hpp>

namespace lumikins::editor {
namespace {

constexpr Rect panel{14, 6, 452, 258};
constexpr float row_height = 23, gap = 3;

/// Returns the next round value in `direction`. The step size grows with `number`.
int get_next_round_value(int number, int direction, int unit) {
    const int magnitude = number - (direction < 0 ? 1 : 0);
    const int step = unit * (magnitude < 20 * unit     ? 1
                             : magnitude < 100 * unit  ? 5
                             : magnitude < 1000 * unit ? 50
                                                       : 500);
    return (magnitude / step + (direction > 0 ? 1 : 0)) * step;
}

} // namespace

SettingsPanel::SettingsPanel(GameContext& game, LevelDocument& document)
    : game_(game), document_(document), menu_(game.app.ui) {
    auto left = ui::Flow::down(
        {panel.x + 10, panel.y + ui::Theme::dialog_header_height, 214, row_height}, gap);
    auto right = ui::Flow::down(left.box.moved({218, 0}), gap);
    add_text(left.next(), "setting.name", &Level::name, 60);
    add_text(left.next(), "setting.guide", &Level::guide, 200);
    add_text(left.next(), "setting.hint", &Level::hint, 200);
    menu_.choice(
        left.next(), "setting.world",
        [this] {
            return get_enum_text(game_.app.texts, "world", world_names, document_.level().world);
        },
        [this](int direction) {
            document_.apply_edit([&](Level& level) {
                level.world = (level.world + direction + world_names.size()) % world_names.size();
            });
        });
    menu_.toggle(
        left.next(), "setting.roughen", [this] { return document_.level().roughen; },
        [this](bool on) { document_.apply_edit([&](Level& level) { level.roughen = on; }); });
    add_number(right.next(), "setting.width", &Level::width, 80, limits::min_width,
               limits::max_width, [this](int width) { set_width(width); });
    add_number(right.next(), "setting.lumikins", &Level::lumikins, 1, 1, limits::lumikins,
               [this](int count) { document_.set_lumikin_count(count); });
    add_number(right.next(), "setting.save", &Level::save, 1, 1, limits::lumikins,
               [this](int goal) { document_.set_goal(goal); });
    add_number(
        right.next(), "setting.interval", &Level::interval, 1, 1, limits::interval,
        [this](int ticks) { document_.apply_edit([&](Level& level) { level.interval = ticks; }); });
    menu_.on_back = [&game] { game.app.scenes.pop(); };

    auto skills = ui::Flow::across({left.box.x, left.box.y + 4, 51, 82}, 3.4F);
    for (const Skill skill : all_skills) add_skill(skills.next(), skill);
    menu_.button(right.next(), "menu.done", menu_.on_back);
}

void SettingsPanel::add_text(Rect box, const char* key, std::string Level::* text,
                             int max_characters) {
    const auto draw = [this, key, text](Canvas& canvas, Rect area, const ui::State& state) {
        const ui::Theme& theme = game_.app.ui.theme;
        theme.draw_widget_background(canvas, area, state);
        canvas.label(game_.app.texts(key), {area.x + 8, area.y + 1, 66, area.h - 3},
                     {.size = 9.9F, .color = theme.get_text_color(state)});
        canvas.clipped({area.x + 78, area.y, area.w - 84, area.h}, [&] {
            canvas.text(document_.level().*text, {area.x + 78, area.centre().y - 0.5F},
                        {.size = 9.9F, .color = theme.accent});
        });
    };
    const auto set = [&document = document_, text](const std::string& value) {
        if (!value.empty() || text != &Level::name)
            document.apply_edit([&](Level& level) { level.*text = value; });
    };
    menu_.add({.box = box, .draw = draw, .press = [=, this] {
                   game_.app.scenes.push(std::make_unique<wick::TextEntry>(
                       game_.app, key, document_.level().*text, max_characters, set));
               }});
}

void SettingsPanel::add_number(Rect box, const char* key, int Level::* number, int unit, int low,
                               int high, std::function<void(int)> set) {
    menu_.choice(
        box, key,
        [this, number]() -> std::string_view {
            return value_text_ = std::to_string(document_.level().*number);
        },
        [=, this, set = std::move(set)](int direction) {
            set(std::clamp(get_next_round_value(document_.level().*number, direction, unit), low,
                           high));
        });
}

/// Rejects a width that excludes an object, since moving the object would lose its position.
void SettingsPanel::set_width(int width) {
    if (width >= get_min_width(document_.level()))
        document_.apply_edit([&](Level& level) { level.width = width; });
    else if (!std::exchange(is_width_notice_shown_, true))
        game_.app.notices.show(game_.app.texts("setting.width_blocked"));
}

/// Adds an increment button above the count, and a decrement button below it.
void SettingsPanel::add_skill(Rect box, Skill skill) {
    for (const int direction : {1, -1}) {
        const auto draw = [this, box, skill, direction](Canvas& canvas, Rect area,
                                                        const ui::State& state) {
            const ui::Theme& theme = game_.app.ui.theme;
            theme.draw_widget_background(canvas, area, state);
            canvas.text(direction > 0 ? "+" : "–", area.centre(),
                        {.size = 14, .color = theme.get_text_color(state), .align = Align::centre});
            if (direction < 0) return;
            const int count = document_.level().skills[skill];
            canvas.sprite(select_art(game_).get_icon(skill_names[index_of(skill)]),
                          box.centre() - Vec2(12, 0),
                          {.tint = wick::white.faded(count > 0 ? 1 : 0.35F)});
            canvas.text(
                std::to_string(count), box.centre() + Vec2(13, 0),
                {.size = count < 100 ? 13.0F : 9, .color = theme.accent, .align = Align::centre});
        };
        menu_.add({.box = {box.x, direction > 0 ? box.y : box.bottom() - 25, box.w, 25},
                   .draw = draw,
                   .press = [this, skill, direction] {
                       document_.apply_edit([&](Level& level) {
                           level.skills[skill] =
                               std::clamp(get_next_round_value(level.skills[skill], direction, 1),
                                          0, limits::skills);
                       });
                   }});
    }
}

void SettingsPanel::draw(Canvas& canvas) const {
    game_.app.ui.theme.draw_dialog(canvas, panel, game_.app.texts("editor.settings"));
    menu_.draw(canvas);
}

} // namespace lumikins::editor
