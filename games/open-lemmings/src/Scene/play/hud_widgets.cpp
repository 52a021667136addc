#include <Scene/play/hud.hpp>

#include <View/minimap.hpp>

#include <fmt/format.h>

namespace lumikins {
namespace {

constexpr Rect first_skill_box{2, bar.y + 3, 29, 34}, counters_box{236, bar.y + 4, 100, 32};
constexpr Rect first_time_button_box{338, bar.y + 3, 28, 34}, first_tool_box{1, 1, 28, 27};
constexpr float minimap_right = 421, max_minimap_width = 84, minimap_height = 21;

auto make_fixed_icon(std::string_view icon) {
    return [icon] { return icon; };
}

} // namespace

Hud::Control& Hud::add_button(ui::Menu& menu, Rect box, std::string action, Icon icon,
                              std::function<void()> run_action,
                              std::function<bool()> is_highlighted, std::function<bool()> enabled) {
    const auto draw = [this, icon = std::move(icon), is_highlighted = std::move(is_highlighted)](
                          Canvas& canvas, Rect area, const ui::State& state) {
        const Color icon_color = draw_button(canvas, play_.game.app.ui.theme, area, state,
                                             is_highlighted && is_highlighted());
        canvas.sprite(play_.art().get_icon(icon()), area.centre(), {.tint = icon_color});
    };
    Control& control =
        add_control(menu, std::move(action),
                    {.box = box, .draw = draw, .press = run_action, .enabled = std::move(enabled)});
    control.run_action = std::move(run_action);
    return control;
}

void Hud::add_skills() {
    auto row = ui::Flow::across(first_skill_box, 0);
    for (const Skill skill : all_skills) {
        const auto select = [this, skill] {
            play_.select_skill(skill);
            if (play_.game.progress.mark_tip_shown("about." +
                                                   std::string(skill_names[index_of(skill)])))
                skill_tooltip_age_ = 0;
        };
        // Selects on press rather than on release, for lower latency.
        add_control(main_menu_, "skill_" + std::string(skill_names[index_of(skill)]),
                    {.box = row.next(),
                     .draw =
                         [this, skill](Canvas& canvas, Rect box, const ui::State& state) {
                             draw_skill(canvas, skill, box, state);
                         },
                     .drag =
                         [this, select](Vec2 /*position*/) {
                             if (play_.game.app.input.pointer().pressed) select();
                         }})
            .run_action = select;
    }
}

void Hud::add_time_buttons() {
    auto row = ui::Flow::across(first_time_button_box, 0);
    add_button(
        main_menu_, row.next(), "rewind", make_fixed_icon("rewind"), [this] { play_.rewind(); },
        [this] { return play_.is_rewinding(); })
        .trigger = Control::while_held;
    main_menu_.get_last_widget().drag = [this](Vec2 /*position*/) { play_.rewind(); };
    add_button(
        main_menu_, row.next(), "pause", [this] { return play_.is_paused() ? "play" : "pause"; },
        [this] { play_.set_paused(!play_.is_paused()); }, [this] { return play_.is_paused(); });
    add_button(
        main_menu_, row.next(), "fast", make_fixed_icon("fast"),
        [this] {
            play_.is_fast_forwarding = !play_.is_fast_forwarding;
            play_.set_paused(false);
        },
        [this] { return play_.is_fast_forwarding; });
    add_button(main_menu_, row.next(), "restart", make_fixed_icon("restart"),
               [this] { play_.restart(); });
    add_button(main_menu_, row.next(), "menu", make_fixed_icon("menu"), parts_.open_menu);
}

void Hud::add_tools() {
    auto row = ui::Flow::across(first_tool_box, -1);
    add_button(main_menu_, row.next(), "hint", make_fixed_icon("hint"),
               [this] { parts_.hints.request_hint(); });
    add_button(
        pause_tools_, row.next(), "undo", make_fixed_icon("undo"), [this] { play_.undo(); }, {},
        [this] { return play_.can_undo(); });
    add_button(pause_tools_, row.next(), "step_back", make_fixed_icon("step_back"), [this] {
        play_.step(-1);
    }).trigger = Control::repeating;
    const float timeline_width = play_.level().width > stage.w ? 142 : 226;
    add_timeline({row.box.x, row.box.y, timeline_width, row.box.h});
    row.box.x += timeline_width;
    add_button(pause_tools_, row.next(), "step_on", make_fixed_icon("step_on"), [this] {
        play_.step(1);
    }).trigger = Control::repeating;
    add_button(
        pause_tools_, row.next(), "facing",
        [this] {
            return !play_.facing_filter                  ? "face_both"
                   : play_.facing_filter == Facing::left ? "face_left"
                                                         : "face_right";
        },
        [this] {
            play_.facing_filter = !play_.facing_filter ? Facing::left
                                  : play_.facing_filter == Facing::left
                                      ? std::optional(Facing::right)
                                      : std::nullopt;
        },
        [this] { return play_.facing_filter.has_value(); });
    add_button(
        pause_tools_, row.next(), "plain", make_fixed_icon("eye"),
        [this] { play_.shows_collision_view = !play_.shows_collision_view; },
        [this] { return play_.shows_collision_view; });
    // Keyboard and gamepad zoom continuously, through separate actions.
    add_button(
        pause_tools_, row.next(), "zoom",
        [this] { return play_.camera.now().zoom >= 3 ? "zoom_out" : "zoom_in"; },
        [this] { parts_.camera_controller.cycle_zoom(); })
        .run_action = nullptr;
}

void Hud::add_timeline(Rect box) {
    const Rect track = Rect::around(box.centre(), {box.w - 46, 2.4F}).moved({-13, 0});
    const auto draw = [this, track](Canvas& canvas, Rect area, const ui::State& state) {
        const ui::Theme& theme = play_.game.app.ui.theme;
        const Timeline& run = play_.playback.timeline();
        const auto get_tick_position = [&](int tick) {
            return Vec2(track.x + track.w * tick / std::max(run.furthest_tick(), 1),
                        track.centre().y);
        };
        const int now = run.world().tick(), seconds = now / rules::ticks_per_second;
        draw_overlay_panel(canvas, theme, area.grown(-3));
        canvas.rect(track, theme.border_color, {.radius = 2});
        canvas.rect({track.x, track.y, get_tick_position(now).x - track.x, track.h}, theme.accent,
                    {.radius = 2});
        for (const Step& order : run.orders()) {
            if (!order.tick || *order.tick > run.furthest_tick()) break;
            canvas.circle(get_tick_position(*order.tick) - Vec2(0, 5.5F), 1.7F,
                          *order.tick <= now ? good : theme.dim_text);
        }
        canvas.circle(get_tick_position(now), 3.4F + state.focus, theme.text);
        canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                    {area.right() - 8, track.centre().y},
                    {.size = 8, .color = theme.text, .align = Align::right});
    };
    const auto drag = [this, track](Vec2 position) {
        const float fraction = std::clamp((position.x - track.x) / track.w, 0.0F, 1.0F);
        play_.seek(
            static_cast<int>(std::lround(fraction * play_.playback.timeline().furthest_tick())));
    };
    add_control(pause_tools_, "timeline", {.box = box, .draw = draw, .drag = drag});
}

void Hud::add_minimap() {
    const Vec2 level_size{play_.level().width, stage.h};
    const float width =
        std::min(max_minimap_width - 8, (minimap_height - 3) * level_size.x / level_size.y);
    const Rect box{minimap_right - width - 8, first_tool_box.y, width + 10, first_tool_box.h};
    const Rect map = Rect::around(box.centre(), {width, minimap_height - 3});
    const auto draw = [this, map](Canvas& canvas, Rect area, const ui::State& /*state*/) {
        draw_overlay_panel(canvas, play_.game.app.ui.theme, area.grown(-3));
        draw_minimap(canvas, play_.art(), parts_.map, play_.world(), play_.camera.on(canvas), map);
    };
    add_control(main_menu_, "map", {.box = box, .draw = draw, .drag = [=, this](Vec2 position) {
                                        parts_.camera_controller.look_at((position - map.corner()) /
                                                                         map.size() * level_size);
                                    }});
}

void Hud::add_turn_button(int direction) {
    const char* name = direction < 0 ? "turn_left" : "turn_right";
    const Rect box = first_tool_box.moved({stage.w - (direction < 0 ? 57 : 30), 0});
    add_button(
        main_menu_, box, name, make_fixed_icon(name),
        [this, direction] { parts_.camera_controller.turn(direction); }, {},
        [this, direction] { return parts_.camera_controller.can_turn(direction); });
    if (play_.game.app.graphics.has_gl()) return;
    // Without OpenGL the button is never enabled, so it has no hit box and clicks reach the level.
    ui::Widget& arrow = main_menu_.get_last_widget();
    arrow.box = {};
    arrow.draw = [box, draw = arrow.draw](Canvas& canvas, Rect /*none*/, const ui::State& state) {
        draw(canvas, box, state);
    };
}

void Hud::draw_skill(Canvas& canvas, Skill skill, Rect box, const ui::State& state) const {
    const ui::Theme& theme = play_.game.app.ui.theme;
    const int left = play_.world().skills_left(skill);
    const bool chosen = skill == play_.skill;
    theme.draw_widget_background(canvas, box.grown(-1.2F),
                                 {chosen ? 1 : state.focus * 0.4F, false, left > 0});
    const Vec2 center{box.centre().x, box.y + 13.5F};
    if (chosen && left > 0) canvas.glow(center, 17, theme.accent.faded(0.3F));
    canvas.sprite(play_.art().get_icon(skill_names[index_of(skill)]), center,
                  {.tint = left > 0 ? wick::white : wick::rgb(0x8078a8).faded(0.45F)});
    if (play_.level().skills[skill] == 0) return;
    canvas.text(std::to_string(left), {center.x, box.bottom() - 6.6F},
                {.size = 8.5F,
                 .color = left == 0 ? theme.dim_text
                          : chosen  ? theme.accent
                                    : theme.text,
                 .align = Align::centre,
                 .shadow = text_shadow});
}

void Hud::draw_counters(Canvas& canvas) const {
    const wick::App& app = play_.game.app;
    const ui::Theme& theme = app.ui.theme;
    const World& world = play_.world();
    const Color status_color = world.won() ? good : world.is_unwinnable() ? bad : theme.accent;
    const std::array<std::tuple<const char*, int, Color>, 3> columns{
        {{"count.out", world.lumikins().size(), theme.text},
         {"count.home", world.saved(), status_color},
         {"count.needed", play_.level().save, theme.text}}};
    auto row =
        ui::Flow::across({counters_box.x, counters_box.y, counters_box.w / 3, counters_box.h}, 0);
    for (const auto& [key, count, color] : columns) {
        const Rect box = row.next();
        canvas.label(app.texts(key), {box.x + 0.5F, box.y, box.w - 1, 10},
                     {.size = 7, .color = theme.dim_text, .align = Align::centre});
        canvas.text(std::to_string(count), {box.centre().x, box.y + 17},
                    {.size = count < 1000 ? 13.0F : 10, .color = color, .align = Align::centre});
    }
    // A progress bar: saved from the left, lost from the right, and a mark at the required count.
    const Rect track{counters_box.x + 5, counters_box.bottom() - 5, counters_box.w - 10, 2.4F};
    const auto length = [&](int count) { return track.w * count / play_.level().lumikins; };
    canvas.rect(track, theme.widget_color, {.radius = 2});
    canvas.rect({track.x, track.y, length(world.saved()), track.h}, status_color, {.radius = 2});
    canvas.rect({track.right() - length(world.lost()), track.y, length(world.lost()), track.h},
                bad.faded(0.55F), {.radius = 2});
    canvas.rect(Rect::around({track.x + length(play_.level().save), track.centre().y}, {1, 5}),
                theme.text);
}

} // namespace lumikins
