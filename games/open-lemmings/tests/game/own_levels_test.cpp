// The player's own levels: saving, autosave, the level menu and dropped files.
#include "editor_driver.hpp"

using namespace lumikins;

TEST_CASE("opening and saving a campaign level preserves its content") {
    for (int number = 1; number <= std::ssize(list_campaign_files()); ++number) {
        EditorDriver driver(EditorDriver::make_setup(number));
        driver.run();
        driver.press("menu");
        driver.press("confirm");
        Level original = load_level(list_campaign_files()[number - 1]),
              copy = load_level(driver.list_saved_levels().at(0));
        CHECK(copy.id != original.id);
        original.id = copy.id;
        for (std::string* text : {&original.name, &original.guide, &original.hint})
            *text = std::string(driver.app().texts.or_plain(*text));
        CHECK(copy == original);
    }
}

TEST_CASE("any level name is preserved, and never overwrites another level's file") {
    const std::string name = GENERATE("../../etc/passwd", "夜の森", "a: {b} #c \"d\"", "-rf");
    EditorDriver driver;
    for (int copies = 1; copies <= 2; ++copies) {
        driver.click_tool("settings");
        driver.click_text("Name");
        driver.hold("erase", 90);
        driver.send(wick::event::Typed{name});
        driver.press("enter");
        driver.press("back");
        driver.choose_menu_item("Save");
        REQUIRE(std::ssize(driver.list_saved_levels()) == copies);
        driver.choose_menu_item("New level");
    }
    for (const wick::Path& file : driver.list_saved_levels()) CHECK(load_level(file).name == name);
    CHECK(load_level(driver.list_saved_levels()[0]).id !=
          load_level(driver.list_saved_levels()[1]).id);
}

TEST_CASE("unsaved work is never discarded without confirmation") {
    EditorDriver driver;
    driver.draw_item("rect", {200, 60}, {260, 90});
    const Level work = driver.get_level();
    SECTION("leaving asks for confirmation") {
        driver.choose_menu_item("Leave the editor");
        driver.click_text("Cancel");
        CHECK(driver.get_level() == work);
        driver.choose_menu_item("Leave the editor");
        driver.click_text("Throw away");
        CHECK(driver.scene_name() == "LevelScene");
        driver.restart();
        driver.run(20);
        CHECK_FALSE(driver.sees("Unsaved work"));
    }
    SECTION("after a crash it can be restored") {
        driver.run(30);
        EditorDriver next({.scene = "EditorScene",
                           .saves = driver.app().saves.contents()}); // the first never closed
        next.run(20);
        next.click_text("Bring them back");
        CHECK(next.get_level() == work);
    }
    SECTION("a failed save is reported, and the editor stays open") {
        wick::write_file(driver.app().saves.directory() / "levels", "not a directory");
        driver.choose_menu_item("Leave the editor");
        driver.click_text("Save");
        CHECK(driver.sees("Not saved"));
        CHECK(driver.get_level() == work);
    }
}

TEST_CASE("two concurrent editors each keep their unsaved work") {
    EditorDriver first, second({.scene = "EditorScene", .seed = 2});
    const wick::Path shared = first.app().saves.directory();
    std::filesystem::remove_all(second.app().saves.directory());
    create_directory_symlink(shared, second.app().saves.directory());
    for (const float x : {200, 300}) {
        for (EditorDriver* driver : {&first, &second}) {
            driver->draw_item(driver == &first ? "rect" : "ellipse", {x, 60}, {x + 60, 90});
            driver->run(30);
        }
    }
    const bool saved = GENERATE(false, true);
    if (saved) second.choose_menu_item("Save");

    EditorDriver next({.scene = "EditorScene", .saves = first.app().saves.contents()});
    if (!saved) {
        next.run(20);
        next.click_text("Bring them back");
        CHECK(next.get_level() == second.get_level());
        next.choose_menu_item("Save");
        next.restart();
    }
    next.run(20);
    next.click_text("Bring them back");
    CHECK(next.get_level() == first.get_level());
    next.restart();
    next.run(20);
    next.click_text("Throw away");
    next.restart();
    next.run(20);
    CHECK_FALSE(next.sees("Unsaved work"));
}

TEST_CASE("a file written by hand is replaced only after asking") {
    const wick::TemporaryDirectory directory;
    const std::string text = wick::read_file(get_data_file("meadow.yaml"));
    wick::write_file(directory.path() / "mine.yaml", text);
    EditorDriver driver(EditorDriver::make_setup(wick::to_utf8(directory.path() / "mine.yaml")));
    driver.draw_item("rect", {200, 60}, {260, 90});
    driver.choose_menu_item("Save");
    const bool replace = GENERATE(false, true);
    driver.click_text(replace ? "Replace" : "Save as a copy");
    CHECK((wick::read_file(directory.path() / "mine.yaml") == text) == !replace);
    CHECK(driver.list_saved_levels().size() == (replace ? 0 : 1));
}

TEST_CASE("work on a file that can no longer be read is saved as a copy") {
    const wick::TemporaryDirectory directory;
    const wick::Path file = directory.path() / "mine.yaml";
    wick::write_file(file, wick::read_file(get_data_file("meadow.yaml")));
    EditorDriver driver(EditorDriver::make_setup(wick::to_utf8(file)));
    driver.draw_item("rect", {200, 60}, {260, 90});
    remove(file);
    create_directory(file);
    driver.choose_menu_item("Save");
    driver.click_text("Save as a copy");
    CHECK(driver.list_saved_levels().size() == 1);
}

TEST_CASE(
    "my levels lists levels and directories, and an invalid file does not affect the others") {
    EditorDriver player(
        {.scene = "TitleScene",
         .saves = {{"levels/good.yaml", wick::read_file(get_data_file("meadow.yaml"))},
                   {"levels/bad.yaml", "id: bad\nwidht: 480\n"},
                   {"levels/Пак/lone.yaml", wick::read_file(get_data_file("lone.yaml"))}}});
    player.click_text("My levels");
    player.click_text("bad.yaml");
    CHECK(player.sees("bad.yaml:2: unknown key 'widht'; did you mean 'width'?"));
    CHECK(player.sees("Meadow"));
    player.click_text("Пак");
    player.click_text("lone");
    player.use_action("menu");
    player.click_text("Levels");
    CHECK(player.sees("Пак"));
    player.press("back");
    CHECK(player.sees("Meadow"));
}

TEST_CASE("my levels sorts naturally, and reads only the levels of the page that it shows") {
    wick::NameMap<std::string> saves;
    Level level = load_level(get_data_file("same-id-b.yaml"));
    for (int number = 1; number <= 3000; ++number) {
        level.name = "Level " + std::to_string(number) + '!';
        saves["levels/" + std::to_string(number) + ".yaml"] = serialize_level(level);
    }
    Tester player({.scene = "LevelScene", .params = R"({"folder": "."})", .saves = saves});
    CHECK((player.sees("Level 7!") && player.sees("1 / 376")));
    level.name = "Written after the listing";
    wick::write_file(player.app().saves.directory() / "levels/8.yaml", serialize_level(level));
    player.press("next_page");
    CHECK((player.sees(level.name) && player.sees("Level 15!")));
}

TEST_CASE("a card of my levels shows the medals won against its solution") {
    const auto card = [](int skills) {
        EditorDriver player(
            {.scene = "LevelScene",
             .params = R"({"folder": "."})",
             .saves = {{"levels/good.yaml", wick::read_file(get_data_file("meadow.yaml"))},
                       {"progress.json", "{levels: {meadow: {saved: 6, skills: " +
                                             std::to_string(skills) + "}}}"}}});
        player.run(30);
        const wick::Pixmap part = player.picture().part({125, 37, 112, 92});
        return std::vector(part.pixels().begin(), part.pixels().end());
    };
    CHECK((card(1) != card(2) && card(2) == card(3)));
}

TEST_CASE("a dropped level plays, and an invalid one only shows its error") {
    Tester player;
    player.send(wick::event::Dropped{get_data_file("progress-1.json")});
    player.run(30);
    CHECK(player.sees("progress-1.json:1: unknown key 'levels'"));
    player.send(wick::event::Dropped{get_data_file("meadow.yaml")});
    player.run(30);
    CHECK(player.play().level().id == "meadow");
}
