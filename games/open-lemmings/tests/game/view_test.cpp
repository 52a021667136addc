// Target selection, camera control and rendering.
#include "tester.hpp"

#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

#include <wick/testing/golden.hpp>

#include <set>

using namespace lumikins;

TEST_CASE("a wide level scrolls by drag, edge, wheel, keys, stick and minimap") {
    Tester player(Tester::make_meadow_setup());
    const Vec2 drag_anchor = player.camera().to_level({400, 60});
    SECTION("a drag keeps its point under the pointer") {
        player.drag({400, 60}, {250, 60}, GENERATE(Device::mouse, Device::touch));
        CHECK(player.camera().to_view(drag_anchor).x ==
              Approx(250).margin(20)); // touch adds inertia
    }
    SECTION("edge") {
        player.move({478, 100});
        player.run(60);
    }
    SECTION("the wheel, sideways or over the bar") {
        const bool sideways = GENERATE(true, false);
        player.move({240, sideways ? 100 : 250});
        player.send(wick::event::Wheel{sideways ? Vec2(2, 0) : Vec2(0, -2)});
        player.run(40);
    }
    SECTION("keys and stick") {
        player.hold("scroll_right", 30, GENERATE(Device::keyboard, Device::pad));
    }
    SECTION("map") {
        player.use_action("map");
    }
    CHECK(player.camera().centre.x > 340);
    CHECK(player.camera().zoom == 1);
}

TEST_CASE("wheel and pinch zoom about the pointer, and orders hit the right Lumikin") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(90);
    player.press("pause");
    const Vec2 position = player.get_view_position(1);
    SECTION("wheel") {
        player.move(position);
        player.send(wick::event::Wheel{{0, 3}});
    }
    SECTION("pinch") {
        for (const int finger : {0, 1})
            player.send(wick::event::PointerChange{position + Vec2(0, 60 * finger - 30),
                                                   wick::event::PointerChange::down, finger});
        for (const int finger : {0, 1})
            player.send(wick::event::PointerChange{position + Vec2(0, 120 * finger - 60),
                                                   wick::event::PointerChange::move, finger});
        for (const int finger : {0, 1})
            player.send(wick::event::PointerChange{position + Vec2(0, 120 * finger - 60),
                                                   wick::event::PointerChange::up, finger});
    }
    player.run(40);
    CHECK(player.camera().zoom == Approx(2).margin(0.05));
    CHECK(player.get_view_position(1).x == Approx(position.x).margin(1));
    CHECK(player.world().skills_used() == 0);
    player.assign_skill(Skill::block, 1);
    CHECK(player.world().find_lumikin(1)->state == State::block);
}

TEST_CASE("the target shows its state, and can be filtered by facing") {
    Tester player(Tester::make_meadow_setup());
    // Lumikin 1 turns at the wall and meets Lumikin 2.
    player.run_until([&] {
        const Lumi *first = player.world().find_lumikin(1),
                   *second = player.world().find_lumikin(2);
        return second && first->facing == Facing::left && first->x - second->x <= 4;
    });
    player.press("pause");
    player.move(player.get_view_position(1));
    CHECK(player.sees("Walking"));
    for (const int expected : {1, 2}) {
        player.press("facing", Device::mouse);
        CHECK(player.level().target_selector().target()->number == expected);
    }
}

TEST_CASE("a touch locks its target, and dragging away cancels the order") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(65);
    const Vec2 position = player.get_view_position(1);
    player.send(wick::event::PointerChange{position, wick::event::PointerChange::down, 0});
    player.run(50);
    const bool slides = GENERATE(false, true);
    player.send(wick::event::PointerChange{slides ? position - Vec2(0, 40) : position,
                                           wick::event::PointerChange::up, 0});
    CHECK(player.world().find_lumikin(1)->climbs == !slides);
}

TEST_CASE("the stick's cursor snaps to a Lumikin and follows it") {
    Tester player(Tester::make_meadow_setup());
    player.run_to_tick(150);
    player.press("pause", Device::pad);
    player.hold("aim_down", 8, Device::pad);
    for (int attempt = 0; attempt < 20 && !player.level().target_selector().target(); ++attempt)
        player.hold("aim_left", 2, Device::pad);
    REQUIRE(player.level().target_selector().target());
    const int number = player.level().target_selector().target()->number;
    player.press("pause", Device::pad);
    player.run(120);
    player.press("next_skill", Device::pad);
    player.press("give", Device::pad);
    CHECK(player.world().find_lumikin(number)->glides);
}

TEST_CASE("the skill preview matches the simulated terrain changes") {
    World world(load_level(get_data_file("meadow.yaml")));
    const Skill skill = GENERATE(Skill::build, Skill::bash, Skill::mine, Skill::dig, Skill::burst);
    while (!world.find_lumikin(1) || world.find_lumikin(1)->x < (skill == Skill::bash ? 294 : 200))
        world.step();
    const Terrain before = world.terrain();
    SkillPreview preview;
    preview.predict(world, 1, skill);
    CHECK(world.terrain() == before);

    world.assign_skill(1, skill);
    for (int tick = 0; tick < 400; ++tick) world.step();
    std::set<std::pair<int, int>> predicted, changed;
    for (const wick::IntRect run :
         skill == Skill::build ? preview.get_added_spans() : preview.get_removed_spans()) {
        for (int y = run.y; y < run.bottom(); ++y) predicted.emplace(run.x, y);
    }
    for (int x = 0; x < before.width(); ++x) {
        for (int y = 0; y < Terrain::height; ++y) {
            if (before.solid(x, y) != world.terrain().solid(x, y)) changed.emplace(x, y);
        }
    }
    CHECK(predicted.size() > 100);
    CHECK((predicted == changed));
    CHECK(preview.get_outcome() == (skill == Skill::build || skill == Skill::bash
                                        ? SkillPreview::Outcome::survives
                                        : SkillPreview::Outcome::lost));
}

TEST_CASE("the skill preview distinguishes a fatal fall from a safe one") {
    World world(load_level(get_data_file("lone.yaml")));
    while (!world.find_lumikin(1) || world.find_lumikin(1)->x < 190) world.step();
    SkillPreview preview;
    preview.predict(world, 1, Skill::build);
    CHECK(preview.get_outcome() == SkillPreview::Outcome::lost);
    preview.predict(world, 1, Skill::glide);
    CHECK(preview.get_outcome() == SkillPreview::Outcome::survives);
    CHECK(preview.get_final_state().y == 200);
}

TEST_CASE("a frame does not depend on whether earlier frames were drawn") {
    const bool hd = GENERATE(false, true);
    Tester every_frame(Tester::make_meadow_setup({{"auto", true}, {"hd", hd}, {"tick", 215}}));
    Tester last_frame(Tester::make_meadow_setup({{"auto", true}, {"hd", hd}, {"tick", 215}}));
    for (int frame = 0; frame < 80; ++frame) {
        every_frame.run();
        every_frame.picture();
    }
    last_frame.run(80);
    REQUIRE(last_frame.world().skills_used() == 1);
    CHECK(wick::testing::Difference::between(every_frame.picture(), last_frame.picture())
              .max_block_mean == 0);
}

TEST_CASE("digging paints only the chunks that it touches") {
    Tester player(Tester::make_meadow_setup({{"hd", false}}));
    player.run_until_lumikin_at(1, 158);
    player.assign_skill(Skill::dig, 1);
    for (int frame = 0; frame < 10; ++frame) player.picture();
    TerrainView& terrain_view =
        player.level().view().get_terrain_view(player.play().art(), player.play().level());
    const int painted = terrain_view.get_paint_count();
    player.run(16);
    player.picture();
    CHECK(terrain_view.get_paint_count() - painted == 1);
}

TEST_CASE("every world renders the same on both back ends, in both art styles") {
    std::set<int> worlds;
    for (const wick::Path& file : list_campaign_files()) {
        if (!worlds.insert(load_level(file).world).second) continue;
        for (const bool hd : {false, true}) {
            const auto render = [&](bool gl) {
                auto setup = Tester::make_level_setup(
                    wick::to_utf8(file),
                    {{"auto", true}, {"hd", hd}, {"bloom", false}, {"tick", 300}});
                setup.gl = gl;
                setup.size = {640, 360};
                wick::Pixmap pixels = Tester(setup).picture();
                // Masks the rotation buttons, which are disabled without OpenGL.
                for (int y = 0; y < 38; ++y) std::fill_n(&pixels.at(564, y), 76, 0);
                return pixels;
            };
            const auto difference = wick::testing::Difference::between(render(false), render(true));
            INFO(file << (hd ? " in HD: " : " in retro: ") << difference.mean << ", "
                      << difference.max_block_mean);
            CHECK(difference.is_within_tolerance());
        }
    }
    CHECK(worlds.size() == world_names.size());
}

TEST_CASE("the HD option changes the art style immediately") {
    Tester player(Tester::make_meadow_setup());
    player.use_action("menu");
    player.click_on("Options");
    player.click_on("HD pictures");
    CHECK_FALSE(select_art(player.play().game).is_hd());
    CHECK_NOTHROW(player.picture());
}
