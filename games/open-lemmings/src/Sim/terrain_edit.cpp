#include <Sim/terrain_edit.hpp>

namespace lumikins {
namespace {

using Tool = TerrainEdit::Tool;

/// Half the height of a crater, indexed by the distance from its center column.
constexpr auto crater_half_heights = [] {
    constexpr int radius = rules::crater_radius;
    std::array<int, radius + 1> half_height{};
    for (int dx = 0; dx <= radius; ++dx) {
        while (dx * dx + (half_height[dx] + 1) * (half_height[dx] + 1) <= radius * radius)
            ++half_height[dx];
    }
    return half_height;
}();

/// The top row of a tunnel, `distance` columns ahead.
int get_tunnel_top(const TerrainEdit& edit, int distance) {
    const int drop =
        edit.tool == Tool::bash ? 0 : (distance + (edit.tool == Tool::mine_down ? 1 : 0)) / 2;
    return edit.y + drop - rules::tunnel_height;
}

void cut(const TerrainEdit& edit, Terrain& terrain) {
    if (edit.tool == Tool::crater) {
        for (int dx = -rules::crater_radius; dx <= rules::crater_radius; ++dx) {
            const int half_height = crater_half_heights[std::abs(dx)];
            terrain.cut(edit.x + dx, edit.y - rules::crater_lift - half_height,
                        2 * half_height + 1);
        }
    } else if (edit.tool == Tool::dig) {
        // Starting above the feet leaves no overhang over a shaft on a slope.
        for (int dx = -rules::shaft_radius; dx <= rules::shaft_radius; ++dx) {
            terrain.cut(edit.x + dx, edit.y - rules::step_up, rules::step_up + 1);
        }
    } else {
        for (int distance = 1; distance <= rules::tunnel_cut_length; ++distance) {
            terrain.cut(edit.x + distance * sign(edit.facing), get_tunnel_top(edit, distance),
                        rules::tunnel_height);
        }
    }
}

/// A brick is clipped at a wall, so that it does not protrude beyond a thin one.
void lay_brick(const TerrainEdit& edit, Terrain& terrain) {
    constexpr int min_wall_height = rules::brick_height + 1;
    for (int distance = 0; distance < rules::brick_length; ++distance) {
        const int x = edit.x + distance * sign(edit.facing), top = edit.y - min_wall_height;
        if ((terrain.solid_rows(x, top, min_wall_height) &
             ~terrain.brick_rows(x, top, min_wall_height)) == first_rows(min_wall_height)) {
            return;
        }
        terrain.lay(x, edit.y - rules::brick_height, rules::brick_height);
    }
}

} // namespace

bool is_tunnel_blocked(const TerrainEdit& edit, const Terrain& terrain) {
    for (int distance = 1; distance <= rules::tunnel_cut_length; ++distance) {
        if (terrain.blocking_rows(edit.x + distance * sign(edit.facing),
                                  get_tunnel_top(edit, distance), rules::tunnel_height,
                                  edit.facing) != 0) {
            return true;
        }
    }
    return false;
}

void apply_edits(std::span<const TerrainEdit> edits, Terrain& terrain) {
    for (const TerrainEdit& edit : edits) {
        if (edit.tool != Tool::brick) cut(edit, terrain);
    }
    for (const TerrainEdit& edit : edits) {
        if (edit.tool == Tool::brick) lay_brick(edit, terrain);
    }
}

} // namespace lumikins
