#include "tester.hpp"

#include <View/perspective/world_3d.hpp>

#include <wick/platform/environment.hpp>
#include <wick/platform/threads.hpp>
#include <wick/testing/golden.hpp>

#include <glm/geometric.hpp>

using namespace lumikins;
using wick::testing::Difference;

namespace {

wick::testing::Setup enable_gl(wick::testing::Setup setup) {
    setup.gl = true;
    setup.size = {720, 405};
    return setup;
}

wick::testing::Setup make_3d_setup(int angle) {
    return enable_gl(Tester::make_meadow_setup({{"angle", angle}, {"force3d", true}}));
}

} // namespace

TEST_CASE("the turn buttons move the camera between three angles", "[perspective]") {
    const Device device = GENERATE(Device::mouse, Device::touch, Device::keyboard, Device::pad);
    Tester player(enable_gl(Tester::make_meadow_setup()));
    const auto turn_and_get_angle = [&](const char* action) {
        player.use_action(action, device);
        player.run(60);
        return player.camera().angle;
    };
    CHECK(turn_and_get_angle("turn_right") == 45);
    CHECK(turn_and_get_angle("turn_right") == 45);
    CHECK(turn_and_get_angle("turn_left") == 0);
    CHECK(turn_and_get_angle("turn_left") == -45);
    player.use_action("restart");
    CHECK(player.camera().angle == -45);
}

TEST_CASE("a level is won by clicks at either angle", "[perspective]") {
    const int angle = GENERATE(45, -45);
    auto setup = make_3d_setup(angle);
    setup.gl = GENERATE(true, false);
    Tester player(setup);
    player.use_action("skill_bash");
    player.run_until_lumikin_at(1, 292);
    // A click at the Lumikin's flat-view position misses.
    player.click(
        Camera{player.camera().centre}.to_view(get_body_center(*player.world().find_lumikin(1))));
    CHECK(player.world().skills_used() == 0);
    player.click(player.get_view_position(1));
    player.run_to_result();
    CHECK(player.world().won());
    CHECK(player.camera().angle == angle);
}

TEST_CASE("a drag keeps its point of the rotated level under the pointer", "[perspective]") {
    Tester player(make_3d_setup(GENERATE(45, -45)));
    const Vec2 from{330, 100}, grabbed = player.camera().to_level(from);
    const Vec2 to = player.camera().to_view(grabbed - Vec2(200, 9));
    player.drag(from, to);
    CHECK(distance(player.camera().to_view(grabbed), to) < 0.5F);
}

TEST_CASE("digging rebuilds only the chunk that is dug", "[perspective]") {
    Tester player(make_3d_setup(45));
    player.run_until_lumikin_at(1, 156);
    player.picture();
    const TerrainMesh& mesh = player.level().view().get_world_3d()->get_mesh();
    const int before = mesh.get_build_count();
    player.assign_skill(Skill::dig, 1);
    player.run(60);
    player.picture();
    CHECK(mesh.get_build_count() == before + 1);
}

TEST_CASE("no 3D resources are created before the first turn", "[perspective]") {
    Tester player(enable_gl(Tester::make_meadow_setup()));
    player.picture();
    player.run(20);
    CHECK(player.level().view().get_world_3d() == nullptr);
    CHECK(player.play().game.shader_precompiler.get_pipelines() == nullptr);
    player.use_action("turn_left");
    player.run(20);
    player.picture();
    CHECK(player.level().view().get_world_3d() != nullptr);
}

TEST_CASE("the first turn is prepared while the flat view and the simulation continue",
          "[perspective]") {
    Tester player(enable_gl(Tester::make_meadow_setup({{"hd", GENERATE(true, false)}})));
    const int tick = player.world().tick();
    player.use_action("turn_left");
    player.run_until([&] {
        if (player.camera().angle == 0) player.picture();
        return player.camera().angle != 0;
    });
    REQUIRE(player.level().view().get_world_3d() != nullptr);
    const TerrainMesh& mesh = player.level().view().get_world_3d()->get_mesh();
    const int built = mesh.get_build_count();
    player.picture();
    CHECK((built > 0 && mesh.get_build_count() <= built + Terrain::chunk_rows()));
    CHECK(player.world().tick() > tick + 3);

    // Later turns do not wait.
    player.run(60);
    player.use_action("turn_right");
    player.run(60);
    player.use_action("turn_right");
    player.run(2);
    CHECK(player.camera().angle > 0);
}

TEST_CASE("without GL the view stays flat, and the turn buttons do not capture the pointer",
          "[perspective]") {
    Tester player(Tester::make_meadow_setup({{"angle", 45}}));
    const Vec2 arrow = player.level().hud().get_widget_box("turn_left").centre();
    const float before = player.camera().centre.x;
    player.drag(arrow, arrow - Vec2(100, 0));
    player.use_action("turn_right", Device::keyboard);
    player.run(60);
    player.picture();
    CHECK(player.camera().centre.x == Approx(before + 100));
    CHECK(player.camera().angle == 0);
}

TEST_CASE("the collision view is flat, and leaving it restores the angle", "[perspective]") {
    Tester player(make_3d_setup(45));
    player.press("plain");
    CHECK(player.camera().angle == 0);
    player.press("plain");
    CHECK(player.camera().angle == 45);
}

TEST_CASE("a thin floor's reflection does not depend on the rest of its chunk", "[perspective]") {
    const wick::TemporaryDirectory directory;
    const auto render_reflection = [&](const std::string& extra_terrain) {
        wick::write_file(directory.path() / "thin.yaml",
                         "{id: thin, world: desert, "
                         "width: 480, lumikins: 1, save: 1, hatches: [{x: 20, y: 40}], "
                         "exits: [{x: 40, y: 225}], terrain: [{rect: [0, 225, 480, 7], material: "
                         "steel}" +
                             extra_terrain + "]}");
        Tester player(enable_gl(Tester::make_level_setup(
            wick::to_utf8(directory.path() / "thin.yaml"), {{"angle", 45}, {"bloom", false}})));
        const Vec2 at = player.camera().to_view({136, 236}) * 1.5F;
        return player.picture().part(wick::IntRect::at(at, {8, 24}));
    };
    const Difference difference =
        Difference::between(render_reflection(""), render_reflection(", {rect: [180, 176, 6, 6]}"));
    CHECK(difference.max_block_mean <= 1);
}

TEST_CASE("at a tiny angle the frame matches the flat view", "[perspective]") {
    const bool hd = GENERATE(true, false);
    const int zoom_frames = GENERATE(0, 25);
    const auto picture = [&](double angle) {
        auto setup = enable_gl(Tester::make_level_setup(
            8, {{"auto", true}, {"tick", 600}, {"hd", hd}, {"angle", angle}}));
        setup.size = {960, 540};
        Tester player(setup);
        if (zoom_frames > 0) player.hold("zoom_in", zoom_frames);
        player.run(30);
        wick::Pixmap frame = player.picture();
        CHECK((player.level().view().get_world_3d() != nullptr) == (angle != 0));
        return frame;
    };
    const Difference difference = Difference::between(picture(0), picture(0.01));
    CAPTURE(hd, zoom_frames, difference.mean, difference.max_block_mean);
    CHECK(difference.mean < 1);
    // The canvas snaps magnified pixel art to whole pixels, and the 3D renderer does not.
    CHECK(difference.max_block_mean <= (hd || zoom_frames == 0 ? 8 : 48));
}

TEST_CASE("the first turn gives the same frames on every OpenGL configuration", "[perspective]") {
    const bool hd = GENERATE(true, false);
    const auto render = [&](const char* variable, const char* value) {
        const wick::EnvironmentOverride setting(variable, value);
        auto setup =
            enable_gl(Tester::make_level_setup(8, {{"auto", true}, {"tick", 600}, {"hd", hd}}));
        setup.use_threads = wick::get_extra_thread_count() > 0;
        Tester player(setup);
        player.use_action("turn_right");
        player.run(World3d::preparation_step_count - 2);
        player.draw();
        player.run(30); // mid-turn, so that a different delay would show
        return std::pair(player.picture(), player.camera().angle);
    };
    const auto [expected, expected_angle] = render("WICK_GL", "1");
    REQUIRE(expected_angle > 10);
    for (const auto& [variable, value] :
         {std::pair{"WICK_GL", "es"}, {"WICK_DRIVER_QUIRKS", "0"}, {"WICK_THREADS", "0"}}) {
        const auto [actual, angle] = render(variable, value);
        const Difference difference = Difference::between(expected, actual);
        CAPTURE(hd, variable, difference.mean, difference.max_block_mean);
        CHECK(angle == expected_angle);
        CHECK(difference.is_within_tolerance());
    }
}
