// The tests that every game has without writing them.
#include <wick/platform/environment.hpp>
#include <wick/testing/golden.hpp>
#include <wick/testing/monkey.hpp>
#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <set>

using namespace wick;

namespace {

std::set<std::string> find_placeholders(const std::string& text) {
    std::set<std::string> found;
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1))
        found.insert(text.substr(at, text.find('}', at) - at + 1));
    return found;
}

} // namespace

TEST_CASE("the game starts and draws, with and without OpenGL") {
    testing::Player player({.gl = GENERATE(false, true)});
    player.run(10);
    CHECK_NOTHROW(player.picture());
    CHECK_FALSE(player.app().is_quitting());
}

TEST_CASE("the listed shots match their golden images", "[golden]") {
    for (const GoldenShot& shot : Config::load(game_id).shots) {
        for (const bool gl : {false, true}) {
            if (shot.needs_gl && !gl) continue;
            INFO(shot.name << (gl ? " with" : " without") << " OpenGL");
            testing::Player player({.scene = shot.start.scene,
                                    .params = shot.start.params,
                                    .language = shot.start.language,
                                    .gl = gl,
                                    .size = shot.size});
            // A shot for both back ends cannot have what only one of them draws.
            player.app().options.change([&](Options& options) { options.effects = shot.needs_gl; });
            player.run(shot.frames);
            CHECK_NOTHROW(testing::check_golden(player.picture(), shot.name));
        }
    }
}

TEST_CASE("the recordings in tests/ play as they were recorded") {
    const Config config = Config::load(game_id);
    if (!file_exists(config.directory / "tests")) return;
    for (const Path& file : list_files(config.directory / "tests", {".recording"})) {
        INFO(to_utf8(file));
        CHECK_NOTHROW(Headless(config, Recording::load(file)).replay());
    }
}

TEST_CASE("every language has the texts that English has, with the same placeholders", "[texts]") {
    const Texts texts(Config::load(game_id).get_language_directories());
    const NameMap<std::string> base = texts.read_language(Texts::base_language);
    for (const std::string& code : texts.get_languages()) {
        const NameMap<std::string> own = texts.read_language(code);
        for (const auto& [key, text] : base) {
            INFO(code << ".yaml: " << key);
            if (own.contains(key))
                CHECK(find_placeholders(own.at(key)) == find_placeholders(text));
            else
                FAIL_CHECK("the text is missing");
        }
        for (const auto& entry : own) {
            if (!base.contains(entry.first))
                FAIL_CHECK(code << ".yaml: " << entry.first << " is not in en.yaml");
        }
    }
}

TEST_CASE("every character of every text and control has a glyph", "[texts]") {
    testing::Player player;
    const App& app = player.app();
    player.in_each_language([&] {
        for (const auto& [key, text] : app.texts.read_language(app.texts.get_language())) {
            INFO(app.texts.get_language() << ".yaml: " << key << ": " << text);
            CHECK(app.font.has_glyphs(text));
        }
    });
    std::string labels = "←→×·–‹›"; // symbols that code draws
    for (int code = 0; code < 290; ++code) labels += Control::key(code).get_default_label();
    for (const auto& entry : app.get_default_bindings()) {
        for (const Control control : entry.second) labels += control.get_default_label();
    }
    INFO(labels);
    CHECK(app.font.has_glyphs(labels));
}

TEST_CASE("the options and every page of the controls are legible in every language", "[texts]") {
    testing::Player player({.scene = "OptionsScene", .size = {96, 54}});
    const Texts& texts = player.app().texts;
    player.in_each_language([&] {
        CHECK_THAT(player.flawed_texts(), Catch::Equals(""));
        player.click_on(texts("options.controls"));
        CHECK_THAT(player.flawed_texts(), Catch::Equals(""));
        for (int page = 2; player.sees(std::to_string(page - 1) + " / "); ++page) {
            player.click_on(texts("controls.page"));
            CHECK_THAT(player.flawed_texts(), Catch::Equals(""));
        }
        player.press("back");
    });
}

TEST_CASE("the game survives random input", "[monkey]") {
    const auto read_setting = [](const char* name, int fallback) {
        const std::string text = get_environment_variable(name);
        return text.empty() ? fallback : yaml::parse(text, name).integer({1, INT_MAX});
    };
    testing::Monkey monkey{.seed = read_setting("WICK_MONKEY_SEED", 1)};
    const bool long_run = !get_environment_variable("WICK_MONKEY_FRAMES").empty();
    if (!long_run) monkey.max_starts = 12; // starting takes long in a game that is easily quit
    monkey.frames = read_setting("WICK_MONKEY_FRAMES", monkey.frames);
    testing::Monkey::Report report;
    REQUIRE_NOTHROW(report = monkey.play());
    if (!long_run) return;
    fmt::print("{} frames in {} starts\n", report.frames, report.starts);
    for (const auto& [scene, frames] : report.frames_in)
        fmt::print("{:9} in {}\n", frames, scene.empty() ? "scenes with no name" : scene);
}
