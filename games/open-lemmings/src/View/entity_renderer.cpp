#include <View/entity_renderer.hpp>

#include <View/lights.hpp>

namespace lumikins {
namespace {

constexpr float hatch_height = 48, chain_link_height = 8;

/// The animation of a state, with the overlay sprites for gliders and climbers.
struct StateAnimation {
    std::string_view body, glider, climber;
    float ticks;
    bool loops = true;
    float tick_offset = 0; // syncs the tool's impact with the terrain edit
};

constexpr std::array<StateAnimation, state_names.size()> state_animations{{
    {"walk", "walk_glider", "walk_climber", 16},
    {"fall", "fall_glider", "fall_climber", 12},
    {"climb", "climb_glider", "climb_climber", 16},
    {"pull_up", "pull_up_glider", "pull_up_climber", rules::pull_up_ticks, false},
    {"glide", "glide_glider", "glide_climber", 32},
    {"block", "block_glider", "block_climber", 48},
    {"build", "build_glider", "build_climber", rules::brick_ticks, true,
     rules::brick_ticks - rules::brick_laid_at - 1},
    {"shrug", "shrug_glider", "shrug_climber", rules::shrug_ticks, false},
    {"bash", "bash_glider", "bash_climber", rules::swing_ticks, true, 6},
    {"mine", "mine_glider", "mine_climber", rules::swing_ticks, true, 6},
    {"dig", "dig_glider", "dig_climber", rules::swing_ticks, true, 6},
}};
constexpr StateAnimation glider_opening{"glide_open", "glide_open_glider", "glide_open_climber", 6,
                                        false};

/// Returns the sprite name and duration in ticks, which is 0 if `kind` has no animation.
std::pair<std::string_view, float> get_removal_animation(EventKind kind) {
    switch (kind) {
    case EventKind::burst: return {"burst", 12};
    case EventKind::splat: return {"splat", 24};
    case EventKind::drown: return {"drown", 24};
    case EventKind::trapped: return {"trapped", 20};
    case EventKind::home: return {"home", 20};
    default: return {"", 0};
    }
}

void draw_lumikin(SpriteSink& sink, const wick::Sheet& sheet, const RenderState& state,
                  const Lumi& lumi) {
    const float ticks = std::max(lumi.ticks - 1 + state.interpolation, 0.0F);
    const StateAnimation& animation = lumi.state == State::glide && ticks < glider_opening.ticks
                                          ? glider_opening
                                          : state_animations[index_of(lumi.state)];
    const float cycles = (ticks + animation.tick_offset) / animation.ticks;
    Vec2 position = state.get_foot_position(lumi);
    wick::SpriteStyle style{.flip_x = lumi.facing == Facing::left};
    if (lumi.state == State::pull_up) { // the sprite's origin is on the ledge
        position = get_foot_position(lumi.x + sign(lumi.facing), lumi.y);
        while (state.world.terrain().solid(lumi.x + sign(lumi.facing),
                                           static_cast<int>(position.y) - 1) &&
               position.y > lumi.y - rules::step_up)
            --position.y;
    }
    if (lumi.fuse > 0 && !state.reduced_motion && lumi.fuse % 10 < 4)
        style.tint = wick::rgb(0xff9a80);
    const auto draw = [&](std::string_view name) {
        sink.sprite(animation.loops ? sheet[name].looped(cycles) : sheet[name].once(cycles),
                    position, style);
    };
    const bool is_blinking =
        lumi.state == State::walk && (static_cast<int>(cycles) + lumi.number * 3) % 7 == 0;
    draw(is_blinking ? "walk_blink" : animation.body);
    if (lumi.glides) draw(animation.glider);
    if (lumi.climbs) draw(animation.climber);
}

} // namespace

void draw_scenery(SpriteSink& sink, Art& art, const Level& level, Rect area) {
    const wick::Sheet& sheet = art.get_world_art(level.world).scenery;
    for (const Scenery& scenery : level.scenery) {
        if (!area.grown(100).contains({scenery.x, scenery.y})) continue;
        sink.sprite(sheet.still(scenery_names[index_of(scenery.kind)]), {scenery.x, scenery.y},
                    {.flip_x = scenery.flip});
    }
}

void draw_props(BillboardSink& sink, Art& art, const RenderState& state, Rect area) {
    const Level& level = state.world.level();
    const wick::Sheet &props = art.get_sheet("props"),
                      &world_props = art.get_world_art(level.world).props;
    const auto is_visible = [&](int x) { return std::abs(x - area.centre().x) < area.w / 2 + 60; };
    for (const Hatch& hatch : level.hatches) {
        if (!is_visible(hatch.x)) continue;
        const Vec2 position = get_foot_position(hatch.x, hatch.y);
        // The chain extends up to the first solid pixel, or off screen.
        for (float y = position.y - hatch_height;
             y > -stage.h / 3 && !state.world.terrain().solid(hatch.x, static_cast<int>(y));
             y -= chain_link_height) {
            sink.sprite(props.still("chain"), {position.x, y}, {});
        }
        sink.glow(position - Vec2(0, 24), 36, lantern_color.faded(0.22F));
        sink.sprite(props["hatch"].once((state.get_interpolated_tick() - rules::hatch_opens) / 20),
                    position, {});
    }
    for (const Point& exit : level.exits) {
        if (!is_visible(exit.x)) continue;
        const Vec2 position = get_foot_position(exit.x, exit.y);
        sink.glow(position - Vec2(0, 14), 52,
                  lantern_color.faded(0.36F + 0.06F * get_exit_pulse(state)));
        sink.sprite(props["exit"].looped(state.ambient_seconds / 2.6F), position, {});
    }
    for (std::size_t i = 0; i < level.traps.size(); ++i) {
        if (!is_visible(level.traps[i].x)) continue;
        const float cooldown = state.world.trap_cooldown(i);
        sink.sprite(cooldown > 0
                        ? world_props["trap_sprung"].once(1 - cooldown / rules::trap_cooldown)
                        : world_props["trap"].looped(state.ambient_seconds / 1.4F),
                    get_foot_position(level.traps[i].x, level.traps[i].y), {});
    }
}

void draw_halos(BillboardSink& sink, const RenderState& state, Rect area) {
    LightDensityLimiter halos(area.grown(24));
    for (const Lumi& lumi : state.world.lumikins()) {
        if (halos.try_add(get_body_center(lumi)))
            sink.glow(state.get_foot_position(lumi) - Vec2(0, 6), 15, lantern_color.faded(0.26F));
    }
}

void draw_crowd(SpriteSink& sink, Art& art, const RenderState& state, Rect area) {
    area = area.grown(24);
    const wick::Sheet& sheet = art.get_sheet("lumikin");
    // Workers are drawn last, so that walkers do not occlude them.
    for (const bool working : {false, true}) {
        for (const Lumi& lumi : state.world.lumikins()) {
            if (lumi.is_working() == working && area.contains(get_body_center(lumi)))
                draw_lumikin(sink, sheet, state, lumi);
        }
    }
    for (const TimedEvent& event : state.recent_events) {
        const auto [name, ticks] = get_removal_animation(event.kind);
        const Vec2 position = get_foot_position(event.x, event.y);
        if (state.get_age(event) >= ticks || !area.contains(position)) continue;
        sink.sprite(sheet[name].once(state.get_age(event) / ticks), position,
                    {.flip_x = event.facing == Facing::left});
    }
}

} // namespace lumikins
