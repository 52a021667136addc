#include <View/terrain/terrain_art.hpp>

#include <wick/io/yaml.hpp>

#include <fmt/core.h>

namespace lumikins {
namespace {

using wick::Pixel;
using wick::Pixmap;
using wick::yaml::Node;

std::vector<int> read_integers(const Node& list, int count, int max_value) {
    std::vector<int> values;
    for (const Node& item : list.required().items({count, count}))
        values.push_back(item.integer({0, max_value}));
    return values;
}

wick::Color read_color(const Node& list) {
    const std::vector<int> channels = read_integers(list, 3, 255);
    return wick::rgb(channels[0] << 16 | channels[1] << 8 | channels[2]);
}

Pixmap load_with_size(const wick::Path& path, wick::Int2 size) {
    Pixmap image = Pixmap::load(path);
    if (image.size() != size)
        throw wick::Error(fmt::format("{}: image must be {}x{} pixels, not {}x{}",
                                      wick::to_utf8(path), size.x, size.y, image.size().x,
                                      image.size().y));
    return image;
}

Pixmap load_tile(const wick::Path& path, int emissive_threshold) {
    Pixmap tile = Pixmap::load(path);
    for (Pixel& pixel : tile.pixels()) {
        const wick::Color color = wick::rgb(pixel);
        const int brightest = std::max(color.r, std::max(color.g, color.b));
        pixel = (pixel & 0xffffff) | Pixel(std::clamp((brightest - emissive_threshold) * 6, 0, 255))
                                         << 24;
    }
    return tile;
}

std::vector<TerrainArt::PlantType> load_plant_types(const wick::Path& directory,
                                                    const Node& spacing) {
    const Node sheet = wick::yaml::load(directory / "growth.yaml").format(1);
    const Pixmap image = Pixmap::load(directory / sheet["picture"].text());
    const auto read_plant_type = [&](std::string_view name, bool hangs,
                                     TerrainArt::Placement placement) {
        const Node sprite = sheet["sprites"][name].required();
        const std::vector<int> rect = read_integers(sprite["rect"], 4, 1024);
        const std::vector<int> origin = read_integers(sprite["origin"], 2, 1024);
        TerrainArt::PlantType type{
            {}, {origin[0], origin[1]}, spacing[name].integer({1, 999}), hangs, placement};
        for (int i = 0; i < sprite["frames"].integer({1, 64}); ++i)
            type.variants.push_back(image.part({rect[0] + i * rect[2], rect[1], rect[2], rect[3]}));
        return type;
    };
    using enum TerrainArt::Placement;
    return {read_plant_type("tuft", false, low),
            read_plant_type("sprig", false, tall),
            read_plant_type("leaves", false, foliage),
            read_plant_type("fringe", true, low),
            read_plant_type("trailer", true, tall),
            read_plant_type("hanging-leaves", true, foliage)};
}

} // namespace

TerrainArt::TerrainArt(const wick::Path& assets, std::string_view world, int pixel_scale)
    : scale(pixel_scale) {
    if (scale != 1 && scale != 3)
        throw wick::Error(fmt::format("TerrainArt: pixel_scale must be 1 or 3, not {}", scale));
    const wick::Path style_directory = assets / (scale == 1 ? "retro" : "hd");
    const wick::Path& directory = directory_ = style_directory / "worlds" / world;
    const Node settings =
        wick::yaml::load(directory / "ground.yaml")
            .format(1)
            .keys({"format", "deep", "wall", "haze", "glows-from", "capped", "spacing"});
    depth_tint = read_color(settings["deep"]);
    wall_tint = read_color(settings["wall"]);
    haze_color = read_color(settings["haze"]);
    for (const Node& skin : settings["capped"].items())
        has_cap[index_of(skin.choice<Skin>(skin_names))] = true;

    soil_emissive_threshold_ = settings["glows-from"].integer({0, 255});
    cap = Pixmap::load(directory / "cap.webp");
    if (scale == 1) palette = load_with_size(directory / "palette.webp", {32 * 32, 32});
    plant_types = load_plant_types(directory, settings["spacing"]);
    plate = load_with_size(style_directory / "steel.webp", wick::Int2(plate_size) * scale);
    brick = load_with_size(style_directory / "brick.webp", wick::Int2(8, 2) * scale);
    chevron = Pixmap::load(style_directory / "chevron.webp");
}

const Pixmap& TerrainArt::get_tile(Skin skin) const {
    const std::scoped_lock lock(tiles_mutex_);
    Pixmap& tile = tiles_[index_of(skin)];
    if (tile.pixels().empty()) {
        const std::string_view name = skin == terrain::bark ? "bark" : skin_names[index_of(skin)];
        tile = load_tile(directory_ / fmt::format("{}.webp", name),
                         skin == Skin::soil ? soil_emissive_threshold_ : 255);
    }
    return tile;
}

} // namespace lumikins
