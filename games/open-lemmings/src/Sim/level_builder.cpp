#include <Sim/level_builder.hpp>

#include <Sim/differences.hpp>
#include <Sim/shapes.hpp>

#include <wick/core/hash.hpp>

namespace lumikins {
namespace {

/// Value noise from 0 to 2: the erosion depth of column `x`.
int get_erosion_depth(int seed, int x) {
    constexpr int wavelength = 9, scale = 256;
    const auto get_lattice_value = [&](int i) {
        return static_cast<int>(wick::Hash().add(seed, i).value() % scale);
    };
    const int offset = x % wavelength;
    return 3 *
           (get_lattice_value(x / wavelength) * (wavelength - offset) +
            get_lattice_value(x / wavelength + 1) * offset) /
           (wavelength * scale);
}

void roughen(std::vector<Material>& pixels, int width, int seed) {
    constexpr int min_thickness = 2; // erosion never makes a hole in a thin floor
    // Bottom to top, so that a surface that was just lowered is not eroded again.
    for (int top = Terrain::height - 1; top > 0; --top) {
        Material* row = &pixels[top * width];
        for_each_difference(row - width, row, width, [&](int x) {
            if (row[x - width] != Material::air) return;
            const int max_depth =
                std::min(get_erosion_depth(seed, x) + min_thickness, Terrain::height - top);
            int earth = 0;
            while (earth < max_depth && row[earth * width + x] == Material::earth) ++earth;
            for (int i = 0; i < earth - min_thickness; ++i) row[i * width + x] = Material::air;
        });
    }
}

} // namespace

std::vector<Material> paint_materials(const Level& level) {
    std::vector<Material> pixels(level.width * Terrain::height, Material::air);
    for (const Shape& shape : level.terrain) {
        if (shape.behind) continue;
        rasterize(shape, level.width, [&](int y, int left, int right) {
            std::memset(&pixels[y * level.width + left], static_cast<int>(shape.material),
                        right - left);
        });
    }
    if (level.roughen) roughen(pixels, level.width, level.seed);
    return pixels;
}

} // namespace lumikins
