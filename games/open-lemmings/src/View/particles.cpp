#include <View/particles.hpp>

#include <wick/core/random.hpp>

#include <cmath>

namespace lumikins {
namespace {

constexpr Color amber = wick::rgb(0xffc45c);

/// The particles that an event emits. Units are pixels and ticks, for a Lumikin facing right.
struct Emitter {
    EventKind event_kind;
    std::string_view sprite;
    int count;
    Vec2 offset, velocity;
    float max_random_speed, gravity, lifetime;
    Color tint = wick::white;
    bool uses_terrain_color = false;
};

constexpr std::array emitters{
    Emitter{EventKind::assign, "spark", 7, {0, -6}, {0, -0.2F}, 0.9F, 0, 14},
    Emitter{
        EventKind::land, "puff", 1, {0, -1}, {0, -0.05F}, 0.05F, 0, 10, wick::white.faded(0.35F)},
    Emitter{EventKind::brick, "spark", 1, {5, -1}, {0.1F, -0.3F}, 0.2F, 0, 8},
    Emitter{EventKind::brick_warning,
            "spark",
            5,
            {2, -14},
            {0, -0.4F},
            0.5F,
            0,
            14,
            wick::rgb(0xff7050)},
    Emitter{EventKind::bash, "crumb", 5, {4, -7}, {-0.7F, -0.6F}, 0.6F, 0.13F, 14, {}, true},
    Emitter{EventKind::mine, "crumb", 5, {4, -1}, {-0.6F, -1.1F}, 0.6F, 0.13F, 16, {}, true},
    Emitter{EventKind::dig, "crumb", 6, {0, 1}, {0, -1.6F}, 0.8F, 0.14F, 20, {}, true},
    Emitter{EventKind::steel,
            "spark",
            7,
            {4, -4},
            {-0.5F, -0.7F},
            0.9F,
            0.08F,
            14,
            wick::rgb(0xdff0ff)},
    Emitter{
        EventKind::burst, "puff", 6, {0, -4}, {0, -0.2F}, 0.55F, 0, 26, wick::white.faded(0.7F)},
    Emitter{EventKind::burst, "crumb", 22, {0, 2}, {0, -1.7F}, 1.9F, 0.12F, 36, {}, true},
    Emitter{EventKind::burst, "spark", 16, {0, -4}, {0, -0.5F}, 1.8F, 0.03F, 28},
    Emitter{EventKind::drown, "crumb", 8, {0, 0}, {0, -1.4F}, 0.7F, 0.14F, 18, wick::rgb(0xcfe8ff)},
    Emitter{EventKind::home, "spark", 10, {0, -10}, {0, -0.7F}, 0.7F, 0.01F, 30},
};

void draw_emitter(BillboardSink& sink, const wick::Animation& sprite, const Emitter& emitter,
                  const TimedEvent& event, float age, Color tint) {
    wick::Random random(wick::Hash().add(event.tick, event.lumikin, emitter.count).value());
    const Vec2 mirror{sign(event.facing), 1};
    for (int i = 0; i < emitter.count; ++i) {
        const float angle = random.real(0, 6.2832F),
                    speed = emitter.max_random_speed * random.real(0.3F, 1);
        const float progress = age / (emitter.lifetime * random.real(0.7F, 1)),
                    variant = random.real();
        if (progress >= 1) continue;
        const Vec2 velocity = emitter.velocity + Vec2(std::cos(angle), std::sin(angle)) * speed;
        const Vec2 position = get_foot_position(event.x, event.y) +
                              (emitter.offset + velocity * age) * mirror +
                              Vec2(0, emitter.gravity * age * age / 2);
        sink.sprite(sprite.once(emitter.sprite == "crumb" ? variant : progress), position,
                    {.tint = tint.faded(4 * (1 - progress))});
    }
}

/// Adds `burst` to the front of `drawn`, unless that holds one close to it in space and time. Such
/// bursts look like one, and drawing them all would stall the frame.
bool try_add_burst(const TimedEvent& burst, std::span<const TimedEvent*> drawn) {
    const auto is_duplicate = [&](const TimedEvent* other) {
        return other && burst.tick - other->tick < 6 && std::abs(burst.x - other->x) < 28 &&
               std::abs(burst.y - other->y) < 28;
    };
    if (std::ranges::any_of(drawn, is_duplicate)) return false;
    std::shift_right(drawn.begin(), drawn.end(), 1);
    drawn.front() = &burst;
    return true;
}

/// The motion of a world's ambient particles, in pixels and seconds.
struct AmbientEffect {
    int count;
    Vec2 drift, sway;
    Color glow = wick::transparent;
};

constexpr std::array<AmbientEffect, world_names.size()> ambient_effects{{
    {22, {2, -1}, {14, 9}, wick::rgb(0xc8ff70)}, // forest: fireflies
    {9, {0, 70}, {0, 0}, wick::rgb(0x3080a0)},   // cave: drips
    {30, {5, -17}, {7, 2}, wick::rgb(0xff6a20)}, // forge: embers
    {10, {-3, 1}, {20, 12}},                     // night: moths
    {26, {85, 5}, {6, 4}},                       // desert: sand
    {54, {-7, 15}, {7, 1}},                      // ice: snow
    {46, {-26, 190}, {0, 0}},                    // jungle: rain
    {9, {9, 7}, {16, 3}},                        // sky: feathers
    {18, {-14, 14}, {13, 3}},                    // autumn: leaves
    {22, {1, -15}, {4, 1}},                      // reef: bubbles
    {18, {2, 4}, {8, 5}, wick::rgb(0xb08030)},   // clockwork: sparks
}};

float wrap_to_range(float value, float low, float length) {
    return value - std::floor((value - low) / length) * length;
}

} // namespace

void draw_particles(BillboardSink& sink, Art& art, const RenderState& state, Rect area,
                    wick::FunctionRef<Color(int, int)> get_terrain_color) {
    const wick::Sheet& props = art.get_sheet("props");
    std::array<const TimedEvent*, 16> bursts_drawn{};
    for (const TimedEvent& event : state.recent_events) {
        const float age = state.get_age(event);
        const Vec2 position = get_foot_position(event.x, event.y);
        if (age >= max_particle_ticks || !area.grown(60).contains(position)) continue;
        if (event.kind == EventKind::burst && !try_add_burst(event, bursts_drawn)) continue;
        for (const Emitter& emitter : emitters) {
            if (emitter.event_kind != event.kind || age >= emitter.lifetime) continue;
            const wick::Int2 source =
                Vec2(event.x, event.y) + emitter.offset * Vec2(sign(event.facing), 1);
            draw_emitter(sink, props[emitter.sprite], emitter, event, age,
                         emitter.uses_terrain_color ? get_terrain_color(source.x, source.y)
                                                    : emitter.tint);
        }
        const bool is_burst = event.kind == EventKind::burst,
                   is_saved = event.kind == EventKind::home;
        if ((is_burst || is_saved) && age < 14 && !state.reduced_motion) {
            sink.glow(position - Vec2(0, 6), is_burst ? 30 + 2 * age : 26,
                      amber.faded((is_burst ? 1 : 0.5F) * (1 - age / 14)));
        }
        if (event.is_departure() && !is_saved && age > 14) { // a wisp rises and fades
            const float rise = (age - 14) / (max_particle_ticks - 14);
            sink.sprite(props["wisp"].looped(age / 12),
                        position + Vec2(2 * std::sin(age / 5), -6 - 24 * rise),
                        {.tint = wick::white.faded(std::min(6 * rise, 2 * (1 - rise)))});
        }
    }
}

void draw_ambient_particles(BillboardSink& sink, Art& art, const RenderState& state, Rect area) {
    const int world = state.world.level().world;
    const AmbientEffect& effect = ambient_effects[world];
    const wick::Animation& sprite = art.get_world_art(world).props["mote"];
    const Vec2 tile_size = stage.size() + 40.0F; // repeated horizontally
    wick::Random random(world);
    for (int i = 0; i < effect.count / (state.reduced_motion ? 4 : 1); ++i) {
        const float time_scale = random.real(0.6F, 1.3F), offset = random.real(0, 100);
        const float time =
            state.ambient_seconds * time_scale * (state.reduced_motion ? 0.4F : 1) + offset;
        const Vec2 unwrapped =
            Vec2{random.real(0, tile_size.x), random.real(0, tile_size.y)} + effect.drift * time +
            effect.sway * Vec2(std::sin(time * 0.9F), std::sin(time * 1.3F + offset));
        const float brightness =
            effect.glow.a == 0 ? time_scale * 0.65F : 0.6F + 0.4F * std::sin(time * 1.7F);
        for (float x = wrap_to_range(unwrapped.x, area.x - 20, tile_size.x); x < area.right() + 20;
             x += tile_size.x) {
            const Vec2 position{x, wrap_to_range(unwrapped.y, -20, tile_size.y)};
            if (effect.glow.a > 0) sink.glow(position, 6, effect.glow.faded(0.4F * brightness));
            sink.sprite(sprite.looped(time), position, {.tint = wick::white.faded(brightness)});
        }
    }
}

} // namespace lumikins
