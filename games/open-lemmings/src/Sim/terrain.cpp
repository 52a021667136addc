#include <Sim/terrain.hpp>

#include <Sim/differences.hpp>

#include <wick/core/hash.hpp>

#include <utility>

namespace lumikins {

struct Terrain::LogEntry {
    mutable Revision parent;
    int depth = 0;
    std::vector<Change> changes;

    ~LogEntry() {
        // Iteratively, since recursive destruction of a long log would overflow the stack.
        while (parent && parent.use_count() == 1) parent = std::exchange(parent->parent, nullptr);
    }
};

Terrain::Terrain(int width, std::span<const Material> pixels)
    : planes_{BitGrid(width), BitGrid(width), BitGrid(width), BitGrid(width)},
      versions_(chunk_columns() * chunk_rows()), uncommitted_(planes_), changed_columns_(width),
      column_changed_(width) {
    // For each material, a bit mask of the planes in which it is set.
    constexpr std::array<std::uint64_t, 6> material_planes{
        0,                                                     // air
        1 << solid_plane,                                      // earth
        1 << solid_plane | 1 << stops_left | 1 << stops_right, // steel
        1 << solid_plane | 1 << stops_right,                   // oneway_left
        1 << solid_plane | 1 << stops_left,                    // oneway_right
        1 << solid_plane | 1 << brick_plane,                   // brick
    };
    const std::vector<Material> empty_row(width, Material::air);
    std::vector<std::array<Rows, plane_count>> words(width);
    for (std::uint8_t band = 0; band < BitGrid::bands; ++band) {
        const Material* above = empty_row.data();
        for (int row = 0; row < BitGrid::band; ++row) {
            const Material* current = &pixels[(band * BitGrid::band + row) * width];
            // A change of material toggles this row and all rows below it in the band.
            const Rows rows_below = first_rows(BitGrid::band) & ~first_rows(row);
            for_each_difference(above, current, width, [&](int x) {
                const std::uint64_t changed = material_planes[static_cast<int>(above[x])] ^
                                              material_planes[static_cast<int>(current[x])];
                for (int plane = 0; plane < plane_count; ++plane)
                    words[x][plane] ^= (changed >> plane & 1) * rows_below;
            });
            above = current;
        }
        for (int x = 0; x < width; ++x) {
            for (std::uint8_t plane = 0; plane < plane_count; ++plane) {
                if (const Rows bits = std::exchange(words[x][plane], 0))
                    apply_change({static_cast<std::uint16_t>(x), plane, band, bits});
            }
        }
    }
}

Material Terrain::at(int x, int y) const {
    if (!solid(x, y)) return Material::air;
    const bool to_left = planes_[stops_left].test(x, y), to_right = planes_[stops_right].test(x, y);
    if (to_left) return to_right ? Material::steel : Material::oneway_right;
    if (to_right) return Material::oneway_left;
    return planes_[brick_plane].test(x, y) ? Material::brick : Material::earth;
}

std::uint64_t Terrain::chunk_version(int chunk_x, int chunk_y) const {
    const bool inside =
        chunk_x >= 0 && chunk_x < chunk_columns() && chunk_y >= 0 && chunk_y < chunk_rows();
    return inside ? versions_[chunk_x * chunk_rows() + chunk_y] : 0;
}

void Terrain::cut(int x, int top, int count) {
    const Rows removed = solid_rows(x, top, count) & ~steel_rows(x, top, count);
    if (removed == 0) return;
    for (const Plane plane : {solid_plane, stops_left, stops_right, brick_plane}) {
        toggle_rows(plane, x, top, planes_[plane].rows(x, top, count) & removed);
    }
}

void Terrain::lay(int x, int top, int count) {
    const Rows empty = ~solid_rows(x, top, count) & first_rows(count);
    toggle_rows(solid_plane, x, top, empty);
    toggle_rows(brick_plane, x, top, empty);
}

void Terrain::toggle_rows(Plane plane, int x, int top, Rows rows) {
    if (rows == 0) return;
    planes_[plane].for_each_word(x, top, rows, [&](int band, Rows bits) {
        apply_change({static_cast<std::uint16_t>(x), plane, static_cast<std::uint8_t>(band), bits});
        uncommitted_[plane].word(x, band) ^= bits;
        if (!column_changed_[x]) changed_columns_.push_back(x);
        column_changed_[x] = true;
    });
}

void Terrain::apply_change(const Change& change) {
    Rows& word = planes_[change.plane].word(change.x, change.band);
    const auto word_key =
        static_cast<std::uint64_t>(change.x << 8 | change.plane << 4 | change.band) << 32;
    const std::uint64_t difference =
        wick::mix_bits(word_key | word) ^ wick::mix_bits(word_key | (word ^ change.bits));
    word ^= change.bits;
    hash_ ^= difference;
    versions_[change.x / chunk_width * chunk_rows() + change.band * BitGrid::band / chunk_height] ^=
        difference;
}

template <class Visit>
void Terrain::take_uncommitted(const Visit& visit) {
    for (const int x : changed_columns_) {
        for (std::uint8_t plane = 0; plane < plane_count; ++plane) {
            for (std::uint8_t band = 0; band < BitGrid::bands; ++band) {
                if (const Rows bits = std::exchange(uncommitted_[plane].word(x, band), 0)) {
                    visit(Change{static_cast<std::uint16_t>(x), plane, band, bits});
                }
            }
        }
        column_changed_[x] = false;
    }
    changed_columns_.clear();
}

Terrain::Revision Terrain::commit() {
    if (changed_columns_.empty()) return revision_;
    const auto entry = std::make_shared<LogEntry>();
    entry->parent = revision_;
    entry->depth = revision_ ? revision_->depth + 1 : 1;
    entry->changes.reserve(2 * changed_columns_.size());
    take_uncommitted([&](const Change& change) { entry->changes.push_back(change); });
    return revision_ = entry;
}

int Terrain::restore(const Revision& target) {
    int change_count = 0;
    const auto revert = [&](const Change& change) {
        apply_change(change);
        ++change_count;
    };
    take_uncommitted(revert);
    // XOR changes commute, so both branches are applied back to their common ancestor.
    const auto depth = [](const LogEntry* entry) { return entry ? entry->depth : 0; };
    for (const LogEntry *first = revision_.get(), *other = target.get(); first != other;) {
        if (depth(first) < depth(other)) std::swap(first, other);
        for (const Change& change : first->changes) revert(change);
        first = first->parent.get();
    }
    revision_ = target;
    return change_count;
}

} // namespace lumikins
