// The editor's tools, undo history, preview and solvability check.
#include "editor_driver.hpp"

#include <wick/platform/process.hpp>
#include <wick/testing/golden.hpp>

using namespace lumikins;
using editor::Item;

TEST_CASE("a level is created by mouse or touch, won, saved, and verified by solve") {
    EditorDriver driver({}, GENERATE(Device::mouse, Device::touch));
    driver.click_text("Editor");
    driver.draw_item("rect", {20, 100}, {40, 180});
    driver.click_tool("material");
    driver.draw_item("rect", {240, 100}, {270, 180});
    REQUIRE(driver.get_level().terrain.size() == 3);
    CHECK(driver.get_level().terrain[1].material == Material::steel);
    CHECK(driver.get_level().terrain[2].box == Box{240, 100, 30, 80});

    driver.click_tool("settings");
    driver.click_text("Name");
    for (int i = 0; i < 9; ++i) driver.click_text("←");
    for (const char* letter : {"W", "a", "l", "l"}) driver.click_text(letter);
    driver.click_text("Done");
    driver.click_text("Done");

    driver.click_tool("play");
    driver.run_until_lumikin_at(1, 233);
    driver.assign_skill(Skill::bash, 1, driver.device);
    driver.run_to_result();
    driver.click_text("Back to editor");
    driver.click_text("Keep as the solution");
    driver.choose_menu_item("Save");

    REQUIRE(driver.list_saved_levels().size() == 1);
    CHECK(driver.list_saved_levels().front().filename() == "wall.yaml");
    CHECK(load_level(driver.list_saved_levels().front()) == driver.get_level());
    CHECK(wick::Process({wick::to_utf8(wick::get_executable_directory() / "open-lemmings-solve"),
                         wick::to_utf8(driver.list_saved_levels().front())})
              .wait() == 0);
    driver.choose_menu_item("Leave the editor");
    driver.click_text("Wall");
    CHECK(driver.scene_name() == "PlayScene");
}

TEST_CASE("after an edit, the preview matches that of the reopened level") {
    const bool is_wide = GENERATE(false, true); // a large level defers rebuilds during a drag
    const wick::TemporaryDirectory directory;
    const auto make_setup_for = [&](const Level& level) {
        wick::write_file(directory.path() / "level.yaml", serialize_level(level));
        return EditorDriver::make_setup(wick::to_utf8(directory.path() / "level.yaml"));
    };
    const auto capture_terrain = [](EditorDriver& driver) {
        driver.app().frame = 0; // synchronizes the pool animation
        return driver.picture().part({0, 32, 480, 168});
    };
    const auto is_close = [](wick::Pixel first, wick::Pixel second) {
        const Color a = wick::rgb(first), b = wick::rgb(second);
        // The two editors load the pool's sprites in another order, and linear filtering rounds
        // differently at another position in the atlas.
        return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) <= 4;
    };
    Level level = editor::make_blank_level();
    level.id = "tunnel";
    level.width = is_wide ? 4000 : 480;
    level.terrain.push_back({.box = {150, 60, 300, 100}});
    level.terrain.push_back({.box = {170, 100, 290, 20}, .material = Material::air});
    EditorDriver driver(make_setup_for(level));
    const auto check_matches_reopened = [&] {
        driver.click(driver.to_view(100, 40)); // clears the selection
        EditorDriver reopened(make_setup_for(driver.get_level()));
        for (EditorDriver* editor : {&driver, &reopened}) editor->move({0, 100});
        CHECK(std::ranges::equal(capture_terrain(driver).pixels(),
                                 capture_terrain(reopened).pixels(), is_close));
    };
    driver.draw();
    driver.draw_item("rect", {430, 90}, {446, 130}); // closes the tunnel, which makes it a cave
    check_matches_reopened();
    driver.draw_item("pool", {20, 150}, {80, 190});
    check_matches_reopened();
    driver.press("undo");
    driver.drag(driver.to_view(438, 110), driver.to_view(130, 165));
    check_matches_reopened();
}

TEST_CASE("each item kind can be added, moved, duplicated, reordered and deleted, with undo") {
    const auto [name, kind] =
        GENERATE(table<std::string, Item::Kind>({{"rect", Item::shape},
                                                 {"ellipse", Item::shape},
                                                 {"polygon", Item::shape},
                                                 {"curve", Item::shape},
                                                 {"stroke", Item::shape},
                                                 {"pool", Item::pool},
                                                 {"hatch", Item::hatch},
                                                 {"exit", Item::exit},
                                                 {"trap", Item::trap},
                                                 {"scenery", Item::scenery}}));
    CAPTURE(name);
    EditorDriver driver;
    std::vector<Level> history{driver.get_level()};
    const auto check_undo_step = [&] {
        CHECK_FALSE(driver.get_level() == history.back());
        CHECK(parse_level(serialize_level(driver.get_level()), "made") == driver.get_level());
        history.push_back(driver.get_level());
    };
    const auto box = [&] {
        return editor::get_bounds(driver.get_level(), *driver.editor().tool().selected);
    };

    driver.draw_item(name, {220, 90}, {220, 90});
    check_undo_step();
    REQUIRE(driver.editor().tool().selected->kind == kind);
    if (editor::can_resize({kind, 0})) {
        const wick::IntRect before = box();
        const Vec2 handle_offset(name == "polygon" || name == "curve" || name == "stroke" ? 9 : 0);
        driver.drag(driver.to_view(before.right(), before.bottom()) + handle_offset,
                    driver.to_view(before.right() + 60, before.bottom() + 20) + handle_offset);
        CHECK(box() == wick::IntRect::at(before.corner(), before.size() + wick::Int2(60, 20)));
        check_undo_step();
    }
    const wick::IntRect before = box();
    const Vec2 drag_start =
        name == "stroke" ? Vec2(before.centre().x + 16, before.y + 2) : Vec2(before.centre());
    driver.drag(driver.to_view(drag_start.x, drag_start.y),
                driver.to_view(drag_start.x - 30, drag_start.y + 10));
    CHECK(box() == before.moved({-30, 10}));
    check_undo_step();
    for (const char* command : {"duplicate", "lower", "delete"}) {
        driver.click_tool(command);
        check_undo_step();
    }

    for (auto previous = history.rbegin() + 1; previous != history.rend(); ++previous) {
        driver.click_tool("undo");
        CHECK(driver.get_level() == *previous);
    }
    for (std::size_t i = 1; i < history.size(); ++i) driver.press("redo");
    CHECK(driver.get_level() == history.back());
}

TEST_CASE("delete does nothing in the frame in which undo removes the selected item") {
    EditorDriver driver;
    const Level blank = driver.get_level();
    driver.draw_item(GENERATE("pool", "rect"), {200, 60}, {260, 90});
    driver.drag(driver.to_view(230, 75), driver.to_view(250, 75));
    driver.send(wick::event::ControlChange{driver.app().input.get_controls("undo").front(), 1});
    driver.run(23);
    driver.press("delete"); // in the frame of the first key repeat
    CHECK(driver.get_level() == blank);
}

TEST_CASE("control points can be moved, added and removed, with grid snapping") {
    EditorDriver driver;
    driver.draw_item("polygon", {200, 80}, {200, 80});
    const std::vector<ControlPoint> points = driver.get_level().terrain.back().points;
    driver.click_tool("grid");
    driver.drag(driver.to_view(points[0].x, points[0].y), driver.to_view(131, 45));
    CHECK(driver.get_level().terrain.back().points[0] == ControlPoint{128, 48});
    driver.drag(driver.to_view((128 + points[1].x) / 2.0F, (48 + points[1].y) / 2.0F),
                driver.to_view(161, 31));
    REQUIRE(driver.get_level().terrain.back().points.size() == points.size() + 1);
    driver.click(driver.to_view(128, 48));
    driver.press("delete");
    CHECK(driver.get_level().terrain.back().points.front() == ControlPoint{160, 32});
}

TEST_CASE("the preview renders the terrain during and after a drag") {
    EditorDriver driver;
    driver.picture();
    driver.click_tool("ellipse");
    driver.send(
        wick::event::PointerChange{driver.to_view(200, 60), wick::event::PointerChange::down});
    const wick::Pixel sky = driver.picture().at(240, 110);
    driver.move(driver.to_view(300, 140));
    CHECK(driver.picture().at(240, 110) != sky);
    driver.send(
        wick::event::PointerChange{driver.to_view(300, 140), wick::event::PointerChange::up});
    driver.choose_menu_item("Save");

    EditorDriver reopened(
        EditorDriver::make_setup(wick::to_utf8(driver.list_saved_levels().front())));
    driver.click(driver.to_view(350, 60)); // clears the selection, which hides the handles
    reopened.run(driver.app().frame - reopened.app().frame);
    const wick::IntRect terrain_area{150, 60, 180, 100};
    CHECK(wick::testing::Difference::between(driver.picture().part(terrain_area),
                                             reopened.picture().part(terrain_area))
              .max_block_mean == 0);
}

TEST_CASE("check finds a win, a shortcut, or reports that it found none") {
    const wick::TemporaryDirectory directory;
    Level level = load_level(get_data_file("meadow.yaml"));
    std::string expected;
    SECTION("win") {
        level.solution.clear();
        expected = "It can be won.";
    }
    SECTION("shortcut") {
        level.solution.insert(level.solution.begin(), Step{Skill::glide});
        expected = "Skills used: 1, against your 2.";
    }
    SECTION("none") {
        level.solution.clear();
        level.skills = {};
        expected = "No win was found in the time.";
    }
    wick::write_file(directory.path() / "level.yaml", serialize_level(level));
    EditorDriver driver(EditorDriver::make_setup(wick::to_utf8(directory.path() / "level.yaml")));
    driver.click_tool("check");
    driver.run(3);
    CHECK(driver.sees(expected));
    if (level.skills.total() == 0) return;
    driver.click_text("Watch it");
    driver.run_to_result();
    CHECK(driver.world().won());
}
