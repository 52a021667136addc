#include <Service/level_io/level_file.hpp>
#include <Sim/level_builder.hpp>
#include <View/terrain/terrain_painter.hpp>

#include <wick/core/error.hpp>
#include <wick/core/random.hpp>

#include <catch2/catch.hpp>

#include <set>

using namespace lumikins;
using wick::IntRect;
using wick::Pixmap;

namespace {

using Chunk = TerrainPainter::Chunk;
constexpr std::array layers{&Chunk::front, &Chunk::back};

/// Contains every terrain feature, placed across chunk borders.
constexpr const char* sample_level = R"(
{id: sampler, world: forest, width: 500, lumikins: 1, save: 1,
 hatches: [{x: 20, y: 20}], exits: [{x: 400, y: 117}],
 terrain: [
  {rect: [0, 115, 500, 117]},
  {rect: [180, 50, 30, 70], skin: masonry, behind: true},
  {ellipse: [64, 52, 40, 12]},
  {ellipse: [126, 118, 20, 30], skin: rock},
  {rect: [110, 100, 40, 6], skin: wood},
  {ellipse: [60, 178, 30, 16], material: air},
  {rect: [70, 172, 10, 10], material: air, behind: true},
  {polygon: [[110, 190], [124, 160], [150, 190]], material: steel},
  {rect: [170, 160, 40, 30], material: oneway-left},
  {ellipse: [230, 30, 16, 16], skin: metal},
  {ellipse: [230, 30, 7, 7], material: air},
  {rect: [130, 20, 40, 1]}]})";

wick::Path assets() {
    return wick::get_game_directory("open-lemmings") / "assets";
}

struct PainterFixture {
    explicit PainterFixture(int pixel_scale) : scale(pixel_scale) {}

    /// Combines the chunks of the leftmost 256 columns.
    Chunk paint_chunks() const {
        const wick::Int2 chunk_size = wick::Int2(64, 58) * scale;
        Chunk combined{Pixmap(chunk_size * 4), Pixmap(chunk_size * 4)};
        for (int i = 0; i < 16; ++i) {
            const Chunk chunk = painter.paint(terrain, i % 4, i / 4);
            for (const auto layer : layers) {
                for (int y = 0; y < (chunk.*layer).size().y - 2; ++y) {
                    std::copy_n(
                        &(chunk.*layer).at(1, y + 1), chunk_size.x,
                        &(combined.*layer).at(i % 4 * chunk_size.x, i / 4 * chunk_size.y + y));
                }
            }
        }
        return combined;
    }

    void cut(IntRect hole) {
        for (int x = hole.x; x < hole.right(); ++x) terrain.cut(x, hole.y, hole.h);
    }
    void build(int x, int y, int bricks) {
        for (int i = 0; i < 8 * bricks; ++i) terrain.lay(x + i / 8 * 4 + i % 8, y - i / 8 * 2, 2);
    }
    /// Samples the center of a level pixel.
    unsigned get_alpha(const Pixmap& layer, int x, int y) const {
        return layer.at(x * scale + scale / 2, y * scale + scale / 2) >> 24;
    }
    bool is_transparent(const Pixmap& layer, IntRect area) const {
        return layer.find_content_bounds(terrain::scale_rect(area, scale)).empty();
    }

    int scale;
    Level level = parse_level(sample_level, "sample");
    Terrain terrain = build_terrain(level);
    TerrainArt art{assets(), "forest", scale};
    TerrainPainter painter{art, level};
};

/// Calls `visit` with the level coordinates of each image pixel that differs.
template <class Visit>
void for_each_difference(const Chunk& a, const Chunk& b, int scale, const Visit& visit) {
    const int width = a.front.size().x;
    for (const auto layer : layers) {
        const wick::Pixel *first = &(a.*layer).at(0, 0), *second = &(b.*layer).at(0, 0);
        for (int i = 0, count = width * a.front.size().y; i < count; ++i) {
            if (first[i] != second[i]) visit(i % width / scale, i / width / scale);
        }
    }
}

} // namespace

TEST_CASE("a shape sets the terrain's skin, or with behind the back wall's") {
    const terrain::TerrainAttributeMaps attributes(parse_level(sample_level, "sample"), false);
    CHECK(attributes.skin.at(145, 103) == Skin::wood);
    CHECK(attributes.wall_skin.at(190, 60) == Skin::masonry);
    CHECK(attributes.material.at(190, 60) == Material::air);
    CHECK(attributes.wall_mask.at(190, 60) != 0);
    CHECK(attributes.wall_mask.at(50, 178) != 0); // a cave
    CHECK(attributes.wall_mask.at(75, 177) == 0); // a window in the cave
}

TEST_CASE("a chunk's border matches its neighbors' pixels") {
    PainterFixture fixture(GENERATE(1, 3));
    fixture.cut({50, 110, 14, 29});
    fixture.cut({120, 105, 40, 12});
    fixture.build(40, 122, 12);
    const Chunk combined = fixture.paint_chunks();
    const wick::Int2 size = wick::Int2(64, 58) * fixture.scale;
    for (int i = 0; i < 16; ++i) {
        const Chunk chunk = fixture.painter.paint(fixture.terrain, i % 4, i / 4);
        const IntRect area = IntRect::at(size * wick::Int2(i % 4, i / 4), size).grown(1);
        const IntRect clipped = area.overlap(combined.front.bounds());
        for (const auto layer : layers) {
            const Pixmap& chunk_layer = chunk.*layer;
            const bool is_equal = chunk_layer.pixels().empty()
                                      ? (combined.*layer).find_content_bounds(clipped).empty()
                                      : chunk_layer.size() == area.size() &&
                                            chunk_layer.part(clipped.moved(-area.corner())) ==
                                                (combined.*layer).part(clipped);
            CAPTURE(fixture.scale, i);
            CHECK(is_equal);
        }
    }
}

TEST_CASE("the painted outline is within half a pixel of the collision terrain") {
    PainterFixture fixture(GENERATE(1, 3));
    fixture.art.plant_types.clear();
    fixture.painter = TerrainPainter(fixture.art, fixture.level);
    wick::Random random(1);
    for (int i = 0; i < 300; ++i)
        fixture.cut(
            {random.below(256), random.below(232), random.between(1, 5), random.between(1, 5)});
    const Pixmap front = fixture.paint_chunks().front;
    int mismatch_count = 0;
    for (int y = 0; y < Terrain::height; ++y) {
        for (int x = 0; x < 256; ++x)
            mismatch_count +=
                (fixture.get_alpha(front, x, y) > 127) != fixture.terrain.solid(x, y) ? 1 : 0;
    }
    CHECK(mismatch_count == 0);
}

TEST_CASE("plants are removed with their supporting terrain") {
    PainterFixture fixture(GENERATE(1, 3));
    const IntRect above{50, 30, 28, 9}, below{50, 65, 28, 12}, island{20, 26, 86, 54};
    const Pixmap before = fixture.paint_chunks().front;
    CHECK_FALSE(fixture.is_transparent(before, above));
    CHECK_FALSE(fixture.is_transparent(before, below));
    fixture.cut({20, 38, 86, 29});
    CHECK(fixture.is_transparent(fixture.paint_chunks().front, island));
}

TEST_CASE("a gap of 2 pixels gets no cap") {
    const PainterFixture fixture(GENERATE(1, 3));
    const auto has_grass_under_gap = [&](const std::string& height) {
        std::string text = sample_level;
        text.insert(text.size() - 2, ", {rect: [300, 150, 40, " + height + "], material: air}");
        Level level = parse_level(text, "gap");
        level.roughen = false;
        const wick::Color floor =
            TerrainPainter(fixture.art, level).get_debris_color(320, 151 + std::stoi(height));
        return floor.g > floor.r;
    };
    CHECK(has_grass_under_gap("12"));
    CHECK_FALSE(has_grass_under_gap("2"));
}

TEST_CASE("a back wall is painted only in dug terrain, caves and behind shapes") {
    PainterFixture fixture(GENERATE(1, 3));
    fixture.cut({220, 130, 11, 20});
    const Pixmap back = fixture.paint_chunks().back;
    CHECK(fixture.get_alpha(back, 225, 140) == 255);
    CHECK(fixture.get_alpha(back, 60, 178) == 255);
    CHECK(fixture.get_alpha(back, 195, 80) == 255);
    CHECK(fixture.is_transparent(back, {0, 0, 170, 110}));
    CHECK(fixture.is_transparent(back, {210, 10, 40, 40})); // a hole in metal is not a cave
    CHECK(fixture.is_transparent(back, {100, 154, 156, 78}));
}

TEST_CASE("an air shape with behind removes a cave's back wall") {
    const PainterFixture fixture(GENERATE(1, 3));
    const Pixmap back = fixture.paint_chunks().back;
    CHECK(fixture.is_transparent(back, {71, 173, 8, 8}));
    CHECK(fixture.get_alpha(back, 68, 177) == 255);
    CHECK(fixture.get_alpha(back, 81, 177) == 255);
}

TEST_CASE("bricks change only their own pixels") {
    PainterFixture fixture(GENERATE(1, 3));
    fixture.cut({20, 115, 30, 20});
    const Chunk before = fixture.paint_chunks();
    fixture.build(22, 133, 24);
    int brick_count = 0, other_count = 0;
    for_each_difference(before, fixture.paint_chunks(), fixture.scale, [&](int x, int y) {
        ++(fixture.terrain.at(x, y) == Material::brick ? brick_count : other_count);
    });
    CHECK(brick_count > 100);
    CHECK(other_count == 0);
}

TEST_CASE("a terrain edit changes no pixel beyond influence_radius") {
    PainterFixture fixture(GENERATE(1, 3));
    Chunk before = fixture.paint_chunks();
    for (const IntRect hole : {IntRect{30, 115, 20, 3},
                               {40, 61, 50, 3},
                               {120, 130, 11, 29},
                               {40, 160, 40, 3},
                               {180, 170, 1, 1}}) {
        fixture.cut(hole);
        const Chunk after = fixture.paint_chunks();
        IntRect changed;
        for_each_difference(before, after, fixture.scale,
                            [&](int x, int y) { changed = changed.joined({x, y, 1, 1}); });
        CHECK_FALSE(changed.empty());
        CHECK(changed.overlap(hole.grown(TerrainPainter::influence_radius)) == changed);
        before = after;
    }
}

TEST_CASE("nothing is painted in open air or outside the level") {
    const PainterFixture fixture(3);
    CHECK(fixture.painter.paint(fixture.terrain, 5, 0).front.pixels().empty());
    CHECK(fixture.painter.paint(fixture.terrain, 5, 3).back.pixels().empty());
    CHECK(fixture.painter.paint(fixture.terrain, 8, 3).front.pixels().empty());
    const Pixmap last = fixture.painter.paint(fixture.terrain, 7, 3).front;
    CHECK(last.find_content_bounds(last.bounds()).w == (500 - 7 * 64) * 3 + 2);
}

TEST_CASE("debris has the color of its terrain") {
    const PainterFixture fixture(GENERATE(1, 3));
    const wick::Color grass = fixture.painter.get_debris_color(300, 118);
    const wick::Color wood = fixture.painter.get_debris_color(114, 102);
    CHECK(grass.g > grass.r);
    CHECK(wood.r > wood.g);
}

TEST_CASE("retro terrain uses a limited palette") {
    PainterFixture fixture(1);
    fixture.cut({120, 105, 40, 12});
    const Chunk combined = fixture.paint_chunks();
    std::set<wick::Pixel> colors;
    for (const auto layer : layers)
        colors.insert((combined.*layer).pixels().begin(), (combined.*layer).pixels().end());
    CHECK(colors.size() > 32);
    CHECK(colors.size() < 100);
}

TEST_CASE("every world has art in both styles, with plants within influence_radius") {
    const int scale = GENERATE(1, 3);
    for (const std::string_view world : world_names) {
        CAPTURE(world, scale);
        for (const TerrainArt::PlantType& type : TerrainArt(assets(), world, scale).plant_types) {
            // Roots extend up to 2 pixels sideways.
            const int influence_radius = TerrainPainter::influence_radius;
            const IntRect allowed =
                terrain::scale_rect({2 - influence_radius, -influence_radius - int{type.hangs},
                                     2 * influence_radius - 3, 2 * influence_radius + 1},
                                    scale);
            for (const Pixmap& plant : type.variants) {
                const IntRect used = plant.find_content_bounds(plant.bounds()).moved(-type.origin);
                CHECK_FALSE(used.empty());
                CHECK(used.overlap(allowed) == used);
            }
        }
    }
    CHECK_THROWS_WITH(TerrainArt(assets(), "moon", scale), Catch::Contains("moon"));
    CHECK_THROWS_AS(TerrainArt(assets(), "forest", 2), wick::Error);
}
