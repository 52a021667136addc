#pragma once

#include <View/render_state.hpp>

/// The light sources of a level.
namespace lumikins {

inline constexpr Color lantern_color = wick::rgb(0xffb45a);

/// Limits overdraw by accepting at most two lights in each cell of a grid over an area.
class LightDensityLimiter {
public:
    explicit LightDensityLimiter(Rect area) : area_(area) {}

    bool try_add(Vec2 position) {
        if (!area_.contains(position)) return false;
        const wick::Int2 cell((position - area_.corner()) / area_.size() *
                              Vec2(column_count - 0.01F, row_count - 0.01F));
        return ++counts_[cell.y * column_count + cell.x] <= 2;
    }

private:
    static constexpr int column_count = 48, row_count = 24;

    Rect area_;
    std::array<std::uint16_t, column_count * row_count> counts_{};
};

/// Returns the oscillation of the exit's light, from -1 to 1.
inline float get_exit_pulse(const RenderState& state) {
    return state.reduced_motion ? 0 : std::sin(state.ambient_seconds * 2.4F);
}

/// Returns the light map's intensity for `world`. It is lower on bright terrain, which would clip.
float get_light_strength(int world);
/// Calls `visit` for each light source near `area`, subject to a `LightDensityLimiter`.
void for_each_light(const RenderState& state, Rect area,
                    wick::FunctionRef<void(Vec2 position, float radius, Color)> visit);

} // namespace lumikins
