#include <Service/level_io/level_file.hpp>
#include <Sim/level_builder.hpp>
#include <View/perspective/backdrop.hpp>
#include <View/perspective/terrain_mesh.hpp>

#include <wick/core/random.hpp>

#include <catch2/catch.hpp>
#include <glm/geometric.hpp>

using namespace lumikins;
using wick::IntRect;

namespace {

constexpr int max_level_width = limits::max_width;
constexpr Rect whole_level{0, 0, 500, stage.h};

Camera make_random_camera(wick::Random& random, float angle) {
    return Camera{
        {random.real(0, max_level_width), random.real(0, stage.h)}, random.real(1, 4), angle}
        .clamp_to_level(max_level_width);
}

Vec2 make_random_point(wick::Random& random) {
    return {random.real(0, stage.w), random.real(0, stage.h)};
}

Terrain make_terrain(const std::string& shapes) {
    return build_terrain(
        parse_level("{id: shapes, width: 500, lumikins: 1, save: 1, roughen: false, world: forest,"
                    " hatches: [{x: 20, y: 20}], exits: [{x: 400, y: 20}], terrain: [" +
                        shapes + "]}",
                    "shapes"));
}

std::vector<Face> trace_faces(const Terrain& terrain) {
    TerrainMesh mesh;
    std::vector<Face> all_faces;
    mesh.refresh(terrain, whole_level, [&](IntRect /*chunk*/, std::span<const Face> faces) {
        all_faces.append_range(faces);
    });
    return all_faces;
}

} // namespace

TEST_CASE("at angle 0, the 3D projection equals the flat one", "[perspective]") {
    wick::Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Camera camera = make_random_camera(random, 0);
        const Vec2 position = camera.to_level(make_random_point(random));
        const Camera3d camera_3d(camera);
        REQUIRE(distance(camera_3d.project({position, 0}), camera.to_view(position)) < 0.01F);
        REQUIRE(camera_3d.get_scale_at({position, 0}) == Approx(camera.zoom));
        REQUIRE(camera_3d.get_half_depth() == 0);
    }
}

TEST_CASE("unproject inverts project at any angle, scroll, zoom and depth", "[perspective]") {
    wick::Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const Camera camera = make_random_camera(random, random.real(-45, 45));
        const Camera3d camera_3d(camera);
        const Vec2 point = make_random_point(random);
        const float z = random.real(-camera_3d.get_half_depth(), camera_3d.get_half_depth());
        const Vec2 position = camera_3d.unproject(point, z);
        REQUIRE(distance(camera_3d.project({position, z}), point) < 0.02F);
        REQUIRE(camera.get_visible_bounds().grown(0.01F).contains(position));
    }
}

TEST_CASE("at a positive angle, the right end is nearer and floors are visible", "[perspective]") {
    const Camera camera{.angle = 45};
    CHECK(camera.get_scale_at({400, 116}) > camera.get_scale_at({80, 116}));
    CHECK(Camera3d(camera).get_eye().y < 0);
    // A point behind the eye must not project onto the stage.
    CHECK(camera.to_view({max_level_width, 116}).x > stage.w);
}

TEST_CASE("every corner of a level can be scrolled into the 3D view", "[perspective]") {
    const float angle = GENERATE(-45, 45), zoom = GENERATE(1, 4);
    for (const Vec2 corner : {Vec2(0, 0), Vec2(640, 0), Vec2(0, stage.h), Vec2(640, stage.h)}) {
        const Camera camera = Camera{corner, zoom, angle}.clamp_to_level(640);
        CHECK(stage.contains(camera.to_view(corner)));
    }
}

TEST_CASE("the backdrop covers the stage at any angle and scroll position", "[perspective]") {
    wick::Random random(3);
    for (int i = 0; i < 500; ++i) {
        const Backdrop backdrop(make_random_camera(random, random.real(-45, 45)));
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            // The layers repeat horizontally, so only y can be out of range.
            const float row = backdrop.to_layer(corner * stage.size()).y;
            REQUIRE(row > -0.01F);
            REQUIRE(row < stage.h + 0.01F);
        }
    }
}

TEST_CASE("at angle 0, the backdrop matches the flat view's parallax", "[perspective]") {
    const float rate = GENERATE(0.04F, 0.15F, 0.4F);
    const Backdrop backdrop(Camera{stage.centre() + Vec2(1000, 20), 2});
    CHECK(backdrop.to_layer({17, 200}) == Vec2(17, 200));
    CHECK(backdrop.get_scroll_offset(rate) == Approx(1000 * rate));
}

TEST_CASE("the terrain outline is closed across chunks and encloses the solid area",
          "[perspective]") {
    Terrain terrain = make_terrain("{rect: [0, 150, 500, 82]}, {ellipse: [128, 58, 50, 30]}");
    wick::Random random(GENERATE(1, 2, 3));
    for (int i = 0; i < 300; ++i) {
        const int left = random.between(-5, 500), top = random.between(0, 220),
                  count = random.between(1, 12);
        for (int x = left + random.below(12); x >= left; --x)
            i % 2 == 0 ? terrain.cut(x, top, count) : terrain.lay(x, top, count);
    }
    std::map<std::pair<float, float>, int> degree_balance;
    double enclosed_area = 0;
    for (const Face& face : trace_faces(terrain)) {
        ++degree_balance[{face.from.x, face.from.y}];
        --degree_balance[{face.to.x, face.to.y}];
        enclosed_area += (face.from.x * face.to.y - face.to.x * face.from.y) / 2;
    }
    CHECK(std::ranges::all_of(degree_balance, [](const auto& end) { return end.second == 0; }));
    int solid = 0;
    for (int x = 0; x < terrain.width(); ++x) {
        for (int y = 0; y < Terrain::height; ++y) solid += terrain.solid(x, y);
    }
    CHECK(enclosed_area == Approx(solid).epsilon(0.03));
}

TEST_CASE("straight edges and uniform slopes are one face each", "[perspective]") {
    const std::vector<Face> box = trace_faces(make_terrain("{rect: [70, 70, 40, 30]}"));
    REQUIRE(box.size() == 4);
    CHECK(box[0].get_normal().y == Approx(-1).margin(0.01));
    CHECK(box[1].get_normal().x == Approx(1).margin(0.01));
    CHECK(trace_faces(make_terrain("{polygon: [[70, 100], [120, 75], [120, 100]]}")).size() <= 5);
}

TEST_CASE("a change rebuilds its chunk, and a neighbor only if it is adjacent", "[perspective]") {
    Terrain terrain = make_terrain("{rect: [0, 0, 500, 232]}");
    TerrainMesh mesh;
    const auto refresh_chunks = [&] {
        std::vector<int> chunk_xs;
        mesh.refresh(terrain, whole_level, [&](IntRect chunk, std::span<const Face> /*faces*/) {
            chunk_xs.push_back(chunk.x);
        });
        return chunk_xs;
    };
    CHECK(refresh_chunks().size() == 32);
    CHECK(refresh_chunks().empty());
    terrain.cut(100, 70, 5);
    CHECK(refresh_chunks() == std::vector{64});
    terrain.cut(127, 70, 5);
    CHECK(refresh_chunks() == std::vector{64, 128});
}
