#pragma once

#include <Sim/terrain.hpp>
#include <View/camera.hpp>

#include <map>
#include <optional>

namespace lumikins {

/// A line segment of the terrain's clockwise outline. Extruded along z, it is a floor, a wall or a
/// ceiling.
struct Face {
    Vec2 from, to;

    /// The outward unit normal.
    Vec2 get_normal() const;
};

/// The terrain's outline, by chunk. A face belongs to the chunk of the solid pixels that it bounds,
/// and the faces of all chunks together form closed loops.
class TerrainMesh {
public:
    /// The maximum distance from a face to the pixel boundary. It lets a slope be a single face.
    static constexpr float tolerance = 0.55F;

    /// Calls `on_rebuilt` with the bounds and faces of each new or changed chunk in `area`. Chunks
    /// outside `area` are evicted.
    void refresh(const Terrain& terrain, Rect area,
                 wick::FunctionRef<void(wick::IntRect, std::span<const Face>)> on_rebuilt);

    int get_build_count() const { return build_count_; }

private:
    std::map<std::pair<int, int>, std::optional<std::uint64_t>> versions_; // by column and row
    int build_count_ = 0;
};

} // namespace lumikins
