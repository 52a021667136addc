// In every language, every text fits its box and has its glyphs.
#include "tester.hpp"

#include <Scene/editor/editor_scene.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

using namespace lumikins;

namespace {

/// Text layout is the same at every size and in both art styles, so these tests use the cheapest
/// rendering.
struct TextLayoutChecker : Tester {
    explicit TextLayoutChecker(wick::NameMap<std::string> saves = {})
        : Tester({.size = {48, 27}, .saves = add_retro_option(std::move(saves))}) {}

    static wick::NameMap<std::string> add_retro_option(wick::NameMap<std::string> saves) {
        saves["options.json"] = R"({"game": {"hd": false}})";
        return saves;
    }
    const wick::Texts& localization() { return app().texts; }
    void check_layout() { CHECK_THAT(flawed_texts(), Catch::Equals("")); }
    void settle_and_check_layout() {
        run_until([] { return true; });
        check_layout();
    }
    void open_scene(const char* scene, const wick::SceneStack::Params& params = {}) {
        app().scenes.replace(scene, params);
        settle_and_check_layout();
    }
    void choose(const char* key) {
        click_on(localization()(key));
        check_layout();
    }
    void use_tool(const char* name) {
        click(scene<EditorScene>().toolbar().get_button_box(name).centre());
        run(); // the toolbar follows an update later
        check_layout();
    }
};

/// Shows only the banner, for messages that would take long to reach in play.
struct BannerScene : wick::Scene {
    explicit BannerScene(wick::App& app) : banner(app) {}
    void draw(Canvas& canvas) const override { banner.draw(canvas); }

    Banner banner;
};

/// Each text that the banner can show, and the key of the widest button that may accompany it.
std::vector<std::pair<std::string, std::string>> list_banner_texts(const wick::App& app) {
    const wick::Texts& texts = app.texts;
    std::string all_skills_text;
    for (const std::string_view skill : skill_names)
        all_skills_text += texts("skill." + std::string(skill)) + "\u00a0×2, ";
    const char* widest_button =
        std::ranges::max({"hint.more", "hint.next", "offer.rewind", "offer.take_over",
                          "offer.finish", "offer.end", "pause.solution", "check.watch"},
                         {}, [&](const char* key) { return app.font.measure_width(texts(key)); });
    std::vector<std::pair<std::string, std::string>> found;
    for (const auto& entry : texts.read_language(wick::Texts::base_language)) {
        const std::string& key = entry.first;
        const std::string group = key.substr(0, key.find('.'));
        const std::string text =
            texts(key, {{"skills", key == "hint.skills" ? all_skills_text : "100"}});
        if (group == "about") {
            found.emplace_back(texts("skill" + key.substr(5)) + "  [Space]  ·  " + text, "");
        } else if (group == "hint" || group == "offer" || group == "check" || group == "run" ||
                   (group == "level" && key.ends_with(".hint"))) {
            found.emplace_back(text, widest_button);
        } else if (group == "tip" || group == "tool" || group == "action" || group == "editor" ||
                   group == "level") {
            found.emplace_back(text, "");
        }
    }
    return found;
}

} // namespace

TEST_CASE("each level of the campaign has its own text keys", "[texts]") {
    TextLayoutChecker player;
    for (const wick::Path& file : list_campaign_files()) {
        const Level level = load_level(file);
        for (const auto& [part, key] :
             {std::pair{".name", level.name}, {".guide", level.guide}, {".hint", level.hint}}) {
            const std::string expected = "level." + level.id + part;
            CHECK(key == (player.localization().has(expected) ? expected : ""));
        }
    }
}

TEST_CASE("the title and every page of levels are legible in every language", "[texts]") {
    TextLayoutChecker player(
        {{"progress.json", wick::read_file(get_data_file("progress-1.json"))},
         {"levels/broken.yaml", "width: wide"},
         {"levels/more/meadow.yaml", wick::read_file(get_data_file("meadow.yaml"))}});
    const int count = static_cast<int>(list_campaign_files().size());
    player.in_each_language([&] {
        player.open_scene("TitleScene");
        for (const bool edit : {false, true})
            player.open_scene("LevelScene", {{"folder", "."}, {"edit", edit}});
        player.open_scene("LevelScene", {{"edit", true}, {"level", count}});
        player.open_scene("LevelScene", {{"level", 1}});
        for (int shown = 8; shown < count; shown += 8) {
            player.press("next_page");
            player.check_layout();
        }
    });
}

TEST_CASE("play, pause and every result are legible in every language", "[texts]") {
    TextLayoutChecker player;
    player.in_each_language([&] {
        player.open_scene("PlayScene", {{"level", 1}});
        const int needed = player.play().level().save, total = player.play().level().lumikins;
        const auto open = [&](const char* scene, const wick::SceneStack::Params& params) {
            player.app().scenes.push(scene, params);
            player.settle_and_check_layout();
            player.app().scenes.pop();
        };
        open("PauseScene", {});
        for (const int saved : {0, needed, total}) open("ResultScene", {{"saved", saved}});
        open("ResultScene", {{"watched", true}});
    });
}

TEST_CASE("every banner message is legible in every language", "[texts]") {
    TextLayoutChecker player;
    player.app().scenes.push(std::make_unique<BannerScene>(player.app()));
    player.press("accept"); // on keys, a button also shows its key
    Banner& banner = player.scene<BannerScene>().banner;
    player.in_each_language([&] {
        for (const auto& [text, button] : list_banner_texts(player.app())) {
            banner.update({text, button});
            REQUIRE(player.sees(text));
            player.check_layout();
        }
    });
}

TEST_CASE("the editor, its settings and its dialogs are legible in every language", "[texts]") {
    TextLayoutChecker player;
    const auto cycle_values = [&](const char* property, std::size_t values) {
        for (std::size_t i = 0; i < values; ++i) player.use_tool(property);
    };
    const auto add = [&](const char* tool) {
        player.use_tool(tool);
        player.drag({200, 60}, {240, 80});
        player.run();
    };
    player.in_each_language([&] {
        player.open_scene("EditorScene", {{"level", get_data_file("meadow.yaml")}});
        player.use_tool("rect");
        cycle_values("material", material_names.size());
        cycle_values("skin", skin_names.size());
        cycle_values("behind", 2);
        add("pool");
        cycle_values("liquid", liquid_names.size());
        add("hatch");
        cycle_values("facing", facing_names.size());
        add("scenery");
        cycle_values("kind", scenery_names.size());

        player.use_tool("settings");
        player.choose("setting.guide");
        player.choose("menu.cancel");
        player.choose("menu.done");

        player.use_tool("play");
        player.press("menu");
        player.check_layout();
        player.choose("pause.end");
        player.choose("pause.editor");

        player.use_tool("menu");
        player.choose("editor.leave");
        player.choose("editor.save"); // the file is not the editor's, so it asks again
        player.choose("menu.cancel");
        player.open_scene("EditorScene"); // which offers the work that was left unsaved
        player.run(30);
        player.check_layout();
        player.choose("editor.discard");
    });
}
