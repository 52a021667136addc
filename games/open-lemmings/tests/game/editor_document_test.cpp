// The editor never loses or silently alters a level: autosaves, saving, settings and solutions.
#include "editor_driver.hpp"

#include <Sim/run_outcome.hpp>

using namespace lumikins;

namespace {

/// An editor that is open on a level file of its own.
struct LevelFileFixture {
    explicit LevelFileFixture(const Level& level, const char* file_name = "level.yaml")
        : file(directory.path() / file_name), driver(write_level(level)) {}

    wick::testing::Setup write_level(const Level& level) const {
        wick::write_file(file, serialize_level(level, get_syntax(file)));
        return EditorDriver::make_setup(wick::to_utf8(file));
    }

    wick::TemporaryDirectory directory;
    wick::Path file;
    EditorDriver driver;
};

Level load_meadow() {
    return load_level(get_data_file("meadow.yaml"));
}

/// Presses the left (`delta` < 0) or right arrow of a numeric setting `abs(delta)` times.
void step_setting(EditorDriver& driver, std::string_view label, int delta) {
    driver.click_tool("settings");
    const std::vector<wick::DrawnText> texts = driver.texts();
    const auto row = std::ranges::find(texts, label, &wick::DrawnText::text);
    REQUIRE(row != texts.end());
    driver.move(row->box.centre());
    for (int i = 0; i < std::abs(delta); ++i) driver.press(delta < 0 ? "left" : "right");
    driver.click_text("Done");
}

/// Builds a second wall behind the one that the meadow's solution bashes through.
void block_meadow_solution(EditorDriver& driver) {
    driver.draw_item("rect", {360, 90}, {380, 152});
    driver.run(3);
}

constexpr std::string_view broken_warning = "The stored solution no longer wins.";

} // namespace

TEST_CASE("a running editor's autosave is not offered to another editor") {
    EditorDriver first;
    first.draw_item("rect", {200, 60}, {260, 90});
    first.run(30);
    const Level unsaved_level = first.get_level();

    // A second editor on the same data directory.
    first.app().scenes.push("EditorScene");
    first.run(30);
    CHECK(first.scene_name() == "EditorScene");
    CHECK_FALSE(first.sees("Unsaved work"));
    first.draw_item("ellipse", {200, 60}, {260, 90});
    first.run(30);
    first.choose_menu_item("New level");
    first.click_text("Throw away");

    // Copying the files without their locks simulates a crash.
    EditorDriver after_crash({.scene = "EditorScene", .saves = first.app().saves.contents()});
    after_crash.run(20);
    after_crash.click_text("Bring them back");
    CHECK(after_crash.get_level() == unsaved_level);

    // Once restored, the autosave belongs to a running editor again.
    after_crash.app().scenes.push("EditorScene");
    after_crash.run(30);
    CHECK_FALSE(after_crash.sees("Unsaved work"));
}

TEST_CASE("an autosave in each draft format is offered and restored") {
    const std::string sample = GENERATE("draft-1.json", "draft-2.json", "draft-3.json");
    EditorDriver driver({.scene = "EditorScene",
                         .saves = {{"draft.json", wick::read_file(get_data_file(sample))}}});
    driver.run(20);
    driver.click_text("Bring them back");
    CHECK(driver.get_level().id == "own-f250c65d8e362c53");
    CHECK(driver.get_level().terrain.size() == 2);
}

TEST_CASE("after a failed Save as a copy, Save writes the original file with the original id") {
    LevelFileFixture fixture(load_meadow());
    EditorDriver& driver = fixture.driver;
    driver.draw_item("rect", {200, 40}, {260, 60});
    const wick::Path level_directory = driver.app().saves.directory() / "levels";
    wick::write_file(level_directory, "not a directory");
    driver.choose_menu_item("Save as a copy");
    REQUIRE(driver.sees("Not saved"));

    wick::remove_file(level_directory);
    driver.choose_menu_item("Save");
    CHECK(driver.list_saved_levels().empty());
    CHECK(driver.get_level().id == "meadow");
    CHECK(load_level(fixture.file) == driver.get_level());
}

TEST_CASE("a JSON level is saved as JSON") {
    LevelFileFixture fixture(load_meadow(), GENERATE("level.json", "LEVEL.JSON"));
    for (const float x : {100, 200}) { // the second save must not ask to overwrite the first
        fixture.driver.draw_item("rect", {x, 40}, {x + 40, 60});
        fixture.driver.choose_menu_item("Save");
        CHECK(load_level(fixture.file) == fixture.driver.get_level());
    }
    CHECK_THAT(wick::read_file(fixture.file),
               Catch::StartsWith("{\n  \"format\": 1,\n  \"id\": \"meadow\",\n"));
}

TEST_CASE("changing the width never moves an object") {
    Level level = load_meadow();
    SECTION("exit") {
        level.exits.push_back({800, 150});
    }
    SECTION("hatch") {
        level.hatches.push_back({800, 110});
    }
    SECTION("trap") {
        level.traps.push_back({800, 150});
    }
    LevelFileFixture fixture(level);
    step_setting(fixture.driver, "Width", -6);
    CHECK(fixture.driver.get_level().width == 880);
    CHECK(fixture.driver.sees("Move it to the left first."));
    step_setting(fixture.driver, "Width", 1);
    CHECK(fixture.driver.get_level() == level);
}

TEST_CASE("lowering the Lumikin count below the goal and raising it again restores the goal") {
    EditorDriver driver;
    const Level original = driver.get_level();
    step_setting(driver, "Lumikins", -7);
    CHECK(driver.get_level().save == 3);
    step_setting(driver, "Lumikins", 7);
    CHECK(driver.get_level() == original);

    step_setting(driver, "Lumikins", -7);
    step_setting(driver, "Needed", -1);
    step_setting(driver, "Lumikins", 7);
    CHECK(driver.get_level().save == 2);
}

TEST_CASE("an edit that breaks the stored solution is reported at once, on Save and by Check") {
    LevelFileFixture fixture(load_meadow());
    EditorDriver& driver = fixture.driver;
    driver.draw_item("rect", {200, 40}, {260, 60}); // out of the Lumikins' path
    driver.run(3);
    CHECK_FALSE(driver.sees(broken_warning));
    block_meadow_solution(driver);
    REQUIRE(driver.sees(broken_warning));

    SECTION("undo clears the warning") {
        driver.press("undo");
        driver.run(30);
        CHECK_FALSE(driver.sees(broken_warning));
    }
    SECTION("the banner's button deletes the solution") {
        driver.click_text("Delete");
        CHECK(driver.get_level().solution.empty());
        CHECK(driver.get_level().terrain.size() == 5);
    }
    SECTION("Save shows a notice that outlives the editor") {
        driver.choose_menu_item("Leave the editor");
        driver.click_text("Save");
        driver.run(200); // until the first notice, "Saved as", is gone
        CHECK(driver.scene_name() == "LevelScene");
        CHECK(driver.sees(broken_warning));
    }
    SECTION("Check") {
        driver.click_tool("check");
        driver.move({240, 60});
        driver.run(3);
        CHECK(driver.sees("The stored solution no longer wins. It can be won."));
    }
}

TEST_CASE("a broken record is reported by name") {
    Level level = load_meadow();
    level.records = {{"working", level.solution}, {"too_late", {{.skill = Skill::bash, .x = 900}}}};
    LevelFileFixture fixture(level);
    fixture.driver.run(3);
    CHECK(fixture.driver.sees("The stored solution “too_late” no longer wins."));
    fixture.driver.click_text("Delete");
    level.records.pop_back();
    CHECK(fixture.driver.get_level() == level);
}

TEST_CASE("a playtest win is stored by position, and survives a change of timing") {
    Level level = load_meadow();
    level.solution.clear();
    LevelFileFixture fixture(level);
    EditorDriver& driver = fixture.driver;
    driver.click_tool("play");
    driver.run_until_lumikin_at(1, 293);
    driver.assign_skill(Skill::bash, 1);
    const std::vector<Step> orders = driver.play().playback.timeline().orders();
    driver.run_to_result();
    driver.click_text("Back to editor");
    driver.click_text("Keep as the solution");

    level = driver.get_level();
    REQUIRE(level.solution.size() == 1);
    CHECK(level.solution[0].x);
    CHECK_FALSE(level.solution[0].tick);
    CHECK(evaluate_run(World(level), level.solution).orders == orders);
    level.hatches[0].x -= 40;
    CHECK(evaluate_run(World(level), level.solution).result == RunResult::won);
    CHECK(evaluate_run(World(level), orders).result == RunResult::lost);
}

TEST_CASE("the replay checksum depends on the edited level") {
    const auto get_checksum_after_drawing = [](float x) {
        EditorDriver driver;
        driver.draw_item("rect", {x, 60}, {x, 60});
        wick::Hash hash;
        driver.editor().checksum(hash);
        return hash.value();
    };
    CHECK(get_checksum_after_drawing(200) == get_checksum_after_drawing(200));
    CHECK(get_checksum_after_drawing(200) != get_checksum_after_drawing(210));
}
