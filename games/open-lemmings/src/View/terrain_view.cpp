#include <View/terrain_view.hpp>

#include <wick/core/hash.hpp>

#include <cmath>

namespace lumikins {
namespace {

constexpr wick::Int2 chunk_size{Terrain::chunk_width, Terrain::chunk_height};
constexpr int cached_column_margin = 1; // on each side of the viewport

wick::IntRect get_chunk_area(int column, int row) {
    return wick::IntRect::at(wick::Int2(column, row) * chunk_size, chunk_size);
}

/// Returns the first and last chunk column that intersect `area`.
std::pair<int, int> get_column_range(Rect area) {
    return {static_cast<int>(std::floor(area.x / chunk_size.x)),
            static_cast<int>(std::ceil(area.right() / chunk_size.x)) - 1};
}

std::uint64_t hash_neighborhood_versions(const Terrain& terrain, int column, int row) {
    wick::Hash hash;
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) hash.add(terrain.chunk_version(x, y));
    }
    return hash.value();
}

/// Hashes the terrain on which a chunk's texture depends.
std::uint64_t hash_chunk_content(const Terrain& terrain, int column, int row) {
    constexpr int band = 24;
    const wick::IntRect area = get_chunk_area(column, row)
                                   .grown(TerrainPainter::influence_radius + 1)
                                   .overlap({0, 0, terrain.width(), Terrain::height});
    wick::Hash hash;
    for (int x = area.x; x < area.right(); ++x) {
        for (int y = area.y; y < area.bottom(); y += band) {
            const int count = std::min(band, area.bottom() - y);
            hash.add(std::uint64_t{terrain.solid_rows(x, y, count)} << band |
                     terrain.brick_rows(x, y, count));
        }
    }
    return hash.value();
}

/// Returns whether the chunk must be painted.
bool update_versions(TerrainView::Chunk& chunk, const Terrain& terrain, int column, int row) {
    const std::uint64_t neighborhood_version = hash_neighborhood_versions(terrain, column, row);
    if (std::exchange(chunk.neighborhood_version, neighborhood_version) == neighborhood_version &&
        chunk.painted)
        return false;
    const std::uint64_t content_hash = hash_chunk_content(terrain, column, row);
    return std::exchange(chunk.content_hash, content_hash) != content_hash || !chunk.painted;
}

} // namespace

TerrainView::TerrainView(const Art& art, const Level& level)
    : graphics_(art.graphics()), art_(art.assets(), world_names[level.world], art.scale()),
      painter_(art_, level) {}

void TerrainView::refresh(const Terrain& terrain, Rect area) {
    const auto [first, last] = get_column_range(area);
    std::erase_if(columns_, [&](const auto& entry) {
        return entry.first < first - cached_column_margin ||
               entry.first > last + cached_column_margin;
    });
    int painted = 0;
    for (int column = first; column <= last; ++column)
        painted += refresh_column(terrain, column, Terrain::chunk_rows());
    // If nothing was painted, prefetch one chunk next to the viewport.
    for (const int column : {first - 1, last + 1}) {
        if (painted == 0) painted = refresh_column(terrain, column, 1);
    }
}

int TerrainView::refresh_column(const Terrain& terrain, int column, int max_count) {
    if (column < 0 || column >= terrain.chunk_columns()) return 0;
    Column& chunks = columns_[column];
    std::array<std::pair<int, TerrainPainter::Chunk>, Terrain::chunk_rows()> stale_chunks;
    int count = 0;
    for (int row = 0; row < Terrain::chunk_rows() && count < max_count; ++row) {
        if (update_versions(chunks[row], terrain, column, row)) stale_chunks[count++].first = row;
    }
    graphics_.workers().each(count, [&](int i, int /*worker*/) {
        auto& [row, pixels] = stale_chunks[i];
        pixels = painter_.paint(terrain, column, row);
        const Rect bounds = Rect::at(get_chunk_area(column, row).corner(), chunk_size);
        chunks[row].front_cover = {pixels.front, bounds, cover_cell_size, 1};
        chunks[row].back_cover = {pixels.back, bounds, cover_cell_size, 1};
    });
    for (const auto& [row, pixels] : std::span(stale_chunks).first(count)) {
        chunks[row].front = upload_chunk(pixels.front, get_chunk_area(column, row).corner());
        chunks[row].back = upload_chunk(pixels.back, get_chunk_area(column, row).corner());
        chunks[row].painted = true;
    }
    paint_count_ += count;
    return count;
}

/// Crops transparent margins before uploading.
wick::Image TerrainView::upload_chunk(const wick::Pixmap& pixels, Vec2 origin) const {
    const wick::IntRect used = pixels.find_content_bounds(pixels.bounds());
    if (used.empty()) return {};
    const wick::IntRect cropped = used.grown(2).overlap(pixels.bounds());
    const float scale = art_.scale;
    // The atlas costs more memory, and only the GL back end benefits from it.
    const bool alone = hd() || !graphics_.has_gl();
    wick::Image image =
        graphics_.image(pixels.part(cropped), {.smooth = hd(), .alone = alone, .immutable = true});
    // The one-pixel border exists only for linear filtering.
    image.source = image.source.grown(-1);
    image.place = Rect::at(origin + Vec2(cropped.corner()) / scale, image.source.size() / scale);
    return image;
}

void TerrainView::repaint(const Level& level) {
    const TerrainPainter previous = std::exchange(painter_, TerrainPainter(art_, level));
    const wick::IntRect area = painter_.find_changed_area(previous);
    for (auto& [column, chunks] : columns_) {
        for (int row = 0; row < Terrain::chunk_rows(); ++row) {
            if (area.touches(get_chunk_area(column, row))) chunks[row].painted = false;
        }
    }
}

void TerrainView::for_each_chunk(Rect area, wick::FunctionRef<void(const Chunk&)> visit) const {
    const auto [first, last] = get_column_range(area);
    for (auto column = columns_.lower_bound(first);
         column != columns_.end() && column->first <= last; ++column) {
        for (const Chunk& chunk : column->second) visit(chunk);
    }
}

} // namespace lumikins
