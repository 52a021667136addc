#include <View/perspective/terrain_mesh.hpp>

#include <wick/core/hash.hpp>

#include <glm/geometric.hpp>

#include <bit>
#include <utility>

namespace lumikins {
namespace {

using wick::Int2;
using wick::IntRect;

constexpr Int2 chunk_size{Terrain::chunk_width, Terrain::chunk_height};

/// A pixel's four edges, clockwise from the top.
constexpr std::array<Int2, 4> edge_starts{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr std::array<Int2, 4> edge_directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The directed edges between solid and empty pixels in one chunk.
class BoundaryEdges {
public:
    BoundaryEdges(const Terrain& terrain, IntRect area) : origin_(area.corner()) {
        for (int x = area.x; x < area.right(); ++x) {
            for (int y = area.y; y < area.bottom(); ++y) {
                if (!terrain.solid(x, y)) continue;
                for (int side = 0; side < 4; ++side) {
                    if (terrain.solid(x + edge_directions[side].y, y - edge_directions[side].x))
                        continue;
                    const Int2 start = Int2(x, y) + edge_starts[side];
                    at(start).outgoing_mask |= 1U << side;
                    ++at(start + edge_directions[side]).incoming_count;
                }
            }
        }
    }

    bool has_outgoing_edge(Int2 corner) { return at(corner).outgoing_mask != 0; }
    /// Whether a path from another chunk continues at `corner`.
    bool is_path_entry(Int2 corner) {
        return std::popcount(at(corner).outgoing_mask) > at(corner).incoming_count;
    }

    /// Removes a path, and returns its two ends with the midpoint of each edge between them.
    std::vector<Vec2> extract_path(Int2 corner) {
        std::vector<Vec2> path{corner};
        while (has_outgoing_edge(corner)) {
            const int side = std::countr_zero(at(corner).outgoing_mask);
            at(corner).outgoing_mask &= ~(1U << side);
            path.push_back(Vec2(corner) + Vec2(edge_directions[side]) / 2.0F);
            corner += edge_directions[side];
            --at(corner).incoming_count;
        }
        path.emplace_back(corner);
        return path;
    }

private:
    struct Vertex {
        std::uint8_t outgoing_mask = 0; // a bit for each direction
        std::uint8_t incoming_count = 0;
    };

    Vertex& at(Int2 corner) { return vertices_[corner.y - origin_.y][corner.x - origin_.x]; }

    Int2 origin_;
    std::array<std::array<Vertex, chunk_size.x + 1>, chunk_size.y + 1> vertices_{};
};

/// The Ramer-Douglas-Peucker algorithm.
void simplify_path(std::span<const Vec2> path, std::vector<Face>& faces) {
    const Vec2 from = path.front(), chord = path.back() - from;
    const auto get_deviation = [&](Vec2 point) {
        const float fraction = dot(point - from, chord) / std::max(dot(chord, chord), 0.01F);
        return distance(point, from + chord * std::clamp(fraction, 0.0F, 1.0F));
    };
    const auto farthest = std::ranges::max_element(path, {}, get_deviation);
    if (get_deviation(*farthest) <= TerrainMesh::tolerance)
        return faces.push_back({from, path.back()});
    simplify_path({path.begin(), farthest + 1}, faces);
    simplify_path({farthest, path.end()}, faces);
}

std::vector<Face> trace_outline(const Terrain& terrain, IntRect area) {
    BoundaryEdges edges(terrain, area);
    std::vector<Face> faces;
    // After the open paths are removed, only loops remain.
    for (const auto is_start : {&BoundaryEdges::is_path_entry, &BoundaryEdges::has_outgoing_edge}) {
        for (int y = area.y; y <= area.bottom(); ++y) {
            for (int x = area.x; x <= area.right(); ++x) {
                while ((edges.*is_start)({x, y})) simplify_path(edges.extract_path({x, y}), faces);
            }
        }
    }
    return faces;
}

/// Includes the pixels adjacent to the chunk.
std::uint64_t hash_chunk(const Terrain& terrain, IntRect area) {
    wick::Hash hash;
    hash.add(terrain.chunk_version(area.x / area.w, area.y / area.h));
    for (int x = area.x; x < area.right(); ++x)
        hash.add(2 * terrain.solid(x, area.y - 1) + terrain.solid(x, area.bottom()));
    for (int y = area.y; y < area.bottom(); y += BitGrid::band) {
        hash.add(terrain.solid_rows(area.x - 1, y, BitGrid::band),
                 terrain.solid_rows(area.right(), y, BitGrid::band));
    }
    return hash.value();
}

} // namespace

Vec2 Face::get_normal() const {
    return normalize(Vec2(to.y - from.y, from.x - to.x));
}

void TerrainMesh::refresh(const Terrain& terrain, Rect area,
                          wick::FunctionRef<void(IntRect, std::span<const Face>)> on_rebuilt) {
    const int first = std::floor(area.x / chunk_size.x),
              last = std::floor(area.right() / chunk_size.x);
    std::erase_if(versions_, [&](const auto& entry) {
        return entry.first.first < first || entry.first.first > last;
    });
    for (int column = first; column <= last; ++column) {
        for (int row = 0; row < Terrain::chunk_rows(); ++row) {
            const IntRect pixels = IntRect::at(Int2(column, row) * chunk_size, chunk_size);
            const std::uint64_t version = hash_chunk(terrain, pixels);
            if (std::exchange(versions_[{column, row}], version) == version) continue;
            ++build_count_;
            on_rebuilt(pixels, trace_outline(terrain, pixels));
        }
    }
}

} // namespace lumikins
