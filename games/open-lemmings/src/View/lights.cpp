#include <View/lights.hpp>

namespace lumikins {

float get_light_strength(int world) {
    constexpr std::array<float, world_names.size()> strengths{
        0.85F, 0.9F, 0.9F, 0.75F, 0.42F, 0.36F, 0.75F, 0.28F, 0.42F, 0.45F, 0.65F};
    return strengths[world];
}

void for_each_light(const RenderState& state, Rect area,
                    wick::FunctionRef<void(Vec2, float, Color)> visit) {
    const Level& level = state.world.level();
    LightDensityLimiter limiter(area.grown(60));
    const auto emit_light = [&](Vec2 position, float radius, Color color) {
        if (limiter.try_add(position)) visit(position, radius, color);
    };
    for (const Point& exit : level.exits)
        emit_light({exit.x, exit.y - 8}, 78 + 4 * get_exit_pulse(state), lantern_color);
    for (const Hatch& hatch : level.hatches)
        emit_light({hatch.x, hatch.y - 20}, 64, lantern_color.faded(0.7F));
    for (const Scenery& scenery : level.scenery) {
        if (scenery.kind == SceneryKind::lamp)
            emit_light({scenery.x, scenery.y - 20}, 50, lantern_color.faded(0.6F));
    }
    for (const Pool& pool : level.pools) {
        if (pool.liquid != Liquid::lava && pool.liquid != Liquid::acid) continue;
        const Color color = pool.liquid == Liquid::lava ? wick::rgb(0xff5a1e) : wick::rgb(0x6aff50);
        for (int x = pool.rect.x + std::min(12, pool.rect.w / 2); x < pool.rect.x + pool.rect.w;
             x += 24) {
            emit_light({x, pool.rect.y - 6}, 50, color.faded(0.5F));
        }
    }
    for (const Lumi& lumi : state.world.lumikins()) {
        if (limiter.try_add(get_body_center(lumi)))
            visit(state.get_foot_position(lumi) - Vec2(0, 4), 46, lantern_color.faded(0.8F));
    }
    for (const TimedEvent& event : state.recent_events) {
        const float intensity = 1 - state.get_age(event) / 24;
        if (!event.is_departure() || intensity <= 0) continue;
        const bool is_flash = event.kind == EventKind::burst && !state.reduced_motion;
        emit_light({event.x, event.y - 4}, is_flash ? 100 : 46,
                   (is_flash ? wick::white : lantern_color).faded(0.8F * intensity));
    }
}

} // namespace lumikins
