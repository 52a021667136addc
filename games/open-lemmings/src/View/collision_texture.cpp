#include <View/collision_texture.hpp>

namespace lumikins {
namespace {

using wick::rgb;

/// Materials differ in pattern as well as color, for color-blind players.
wick::Pixel get_material_pixel(Material material, int x, int y) {
    const int chevron = std::abs(y % 8 - 4);
    switch (material) {
    case Material::air: return 0;
    case Material::earth: return rgb(0x8a7358).pixel();
    case Material::brick: return rgb(0xd99a55).pixel();
    case Material::steel: return rgb(x % 6 == 0 || y % 6 == 0 ? 0x6f7f9c : 0xb4c2da).pixel();
    default:
        return rgb((x + (material == Material::oneway_right ? chevron : 8 - chevron)) % 8 < 2
                       ? 0xfff1a0
                       : 0x6f6248)
            .pixel();
    }
}

} // namespace

wick::Image CollisionTexture::get_image(wick::Graphics& graphics, const Terrain& terrain) {
    if (!image_) {
        image_ = graphics.target({terrain.width(), Terrain::height});
        chunk_versions_.resize(terrain.chunk_columns() * Terrain::chunk_rows());
    }
    for (int index = 0; index < std::ssize(chunk_versions_); ++index) {
        const wick::Int2 chunk{index / Terrain::chunk_rows(), index % Terrain::chunk_rows()};
        const std::uint64_t version = terrain.chunk_version(chunk.x, chunk.y);
        if (std::exchange(chunk_versions_[index], version) == version) continue;
        const wick::Int2 origin = chunk * wick::Int2(Terrain::chunk_width, Terrain::chunk_height);
        wick::Pixmap pixels(
            {std::min(Terrain::chunk_width, terrain.width() - origin.x), Terrain::chunk_height});
        for (int y = 0; y < pixels.size().y; ++y) {
            for (int x = 0; x < pixels.size().x; ++x) {
                pixels.at(x, y) = get_material_pixel(terrain.at(origin.x + x, origin.y + y),
                                                     origin.x + x, origin.y + y);
            }
        }
        wick::Graphics::update(image_, pixels, origin);
    }
    return image_;
}

} // namespace lumikins
