#pragma once

#include <Sim/level.hpp>

#include <wick/gfx/pixmap.hpp>
#include <wick/platform/files.hpp>

#include <mutex>

namespace lumikins {
namespace terrain {
/// An internal skin: `Skin::wood` is drawn as bark on curved shapes, and as planks on straight
/// ones.
inline constexpr Skin bark{skin_names.size()};
} // namespace terrain

/// The textures and colors of one world's terrain, in one art style.
struct TerrainArt {
    /// Tall plants need flat terrain and clearance. `foliage` plants grow on foliage, and the
    /// others on skins that have a cap.
    enum class Placement : std::uint8_t { low, tall, foliage };

    /// Plant sprites of equal size.
    struct PlantType {
        std::vector<wick::Pixmap> variants;
        wick::Int2 origin{}; // the anchor on the surface
        int spacing = 1;     // mean distance, in level pixels
        bool hangs = false;
        Placement placement = Placement::low;
    };

    /// The edge length of the largest steel plate, in level pixels.
    static constexpr int plate_size = 24;

    /// `pixel_scale` is 3 for HD and 1 for retro.
    TerrainArt(const wick::Path& assets, std::string_view world, int pixel_scale);

    /// Returns an opaque tile whose alpha channel holds emissive intensity. Loads lazily;
    /// thread-safe.
    const wick::Pixmap& get_tile(Skin skin) const;

    int scale;
    std::array<bool, skin_names.size() + 1> has_cap{}; // indexed by skin
    wick::Pixmap cap, plate, brick;
    wick::Pixmap chevron; // points right
    /// Retro only: a lookup table from RGB555 to the nearest palette color.
    wick::Pixmap palette;
    std::vector<PlantType> plant_types;
    wick::Color depth_tint; // multiplies terrain far from air
    wick::Color wall_tint;  // multiplies back walls
    wick::Color haze_color; // added to back walls

private:
    wick::Path directory_;
    int soil_emissive_threshold_;
    mutable std::array<wick::Pixmap, skin_names.size() + 1> tiles_;
    mutable std::mutex tiles_mutex_;
};

} // namespace lumikins
