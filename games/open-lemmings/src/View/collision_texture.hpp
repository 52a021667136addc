#pragma once

#include <View/render_state.hpp>

namespace lumikins {

/// Colors shared by the collision view and the minimap.
namespace collision_palette {
inline constexpr Color air_color = wick::rgb(0x12101f), exit_color = wick::rgb(0x6cf08c),
                       hazard_color = wick::rgb(0xff5468), lumikin_color = wick::rgb(0xffc45c);
}

/// A texture of the collision terrain, with one texel per level pixel.
class CollisionTexture {
public:
    /// Updates only the chunks that changed since the last call.
    wick::Image get_image(wick::Graphics& graphics, const Terrain& terrain);

private:
    wick::Image image_;
    std::vector<std::optional<std::uint64_t>> chunk_versions_;
};

} // namespace lumikins
