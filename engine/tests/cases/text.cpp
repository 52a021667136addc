#include "support.hpp"

#include <wick/platform/locale.hpp>
#include <wick/text/code_points.hpp>

using namespace test_support;

namespace {

/// The engine's font, then one whose only character is 光, as a square one em wide.
Font load_font_with_fallback() {
    return Font(
        {get_engine_directory() / "fonts/Lato-Bold.ttf", get_sample_path("one-square.ttf")});
}

Strings wrap_lines(const Font& font, std::string_view text, float width) {
    Strings lines;
    font.break_lines(text, width, [&](std::string_view line) { lines.emplace_back(line); });
    return lines;
}

} // namespace

TEST_CASE("texts come from the language, then from English, then from the engine") {
    const TemporaryDirectory game;
    write_file(game.path() / "en.yaml",
               "texts: {first: First, second: Second, score: '{name} has {points} points'}");
    write_file(game.path() / "de.yaml", "texts: {first: Erstens}");
    Texts texts({get_engine_directory() / "lang", game.path()});
    texts.set_language("de");
    CHECK(texts.get_languages() == Strings{"en", "de"});
    CHECK((texts("first") == "Erstens" && texts("second") == "Second" &&
           texts("menu.done") == "Fertig"));
    CHECK(texts("score", {{"name", "{points}"}, {"points", 3}}) == "{points} has 3 points");
    CHECK(texts.or_plain("My level") == "My level");
    CHECK_THROWS_WITH(texts("frist"), Contains("did you mean 'first'?"));
    CHECK_THROWS_WITH(Player({.language = "xx"}), Contains("(known: en, de)"));
}

TEST_CASE("the system's languages apply until the player selects one") {
    const TemporaryDirectory directory;
    Config config = Config::load(game_id);
    config.directory = directory.path();
    for (const std::string code : {"de", "pt-BR", "zh", "zh-TW"}) {
        write_file(directory.path() / "config/lang" / (code + ".yaml"), "texts: {}");
    }
    const auto get_language = [&](const char* system, const std::string& selected) {
        Recording script;
        script.start = {.system_language = system,
                        .gl = false,
                        .saves = {{"options.json", "language: '" + selected + "'"}}};
        return Headless(config, script).app().texts.get_language();
    };
    CHECK(get_language("de", "") == "de");
    CHECK(get_language("pt", "") == "pt-BR");
    CHECK(get_language("pt-PT", "") == "pt-BR");
    CHECK(get_language("zh-TW", "") == "zh-TW");
    CHECK(get_language("zh-CN", "") == "zh");
    CHECK(get_language("fi-FI:de-AT:pt", "") == "de");
    CHECK(get_language("en-GB:de", "") == "en");
    CHECK(get_language("fi", "") == "en");
    CHECK(get_language("de", "en") == "en");
    CHECK(get_language("de", "gone") == "de");
}

TEST_CASE("the preferred languages follow gettext's precedence and keep their region") {
    const auto get_languages = [](const char* list, const char* all, const char* messages,
                                  const char* lang) {
        const EnvironmentOverride language_variable("LANGUAGE", list), all_variable("LC_ALL", all),
            messages_variable("LC_MESSAGES", messages), lang_variable("LANG", lang);
        return get_preferred_languages();
    };
    CHECK(get_languages("", "", "", "pt_BR.UTF-8") == "pt-BR");
    CHECK(get_languages("", "", "fr_FR@euro", "de_DE.UTF-8") == "fr-FR");
    CHECK(get_languages("", "ja_JP.UTF-8", "fr_FR", "de_DE") == "ja-JP");
    CHECK(get_languages("zh_TW::uk", "", "", "de_DE") == "zh-TW:uk:de-DE");
    CHECK(get_languages("uk", "", "", "C.UTF-8") == "uk");
    CHECK(get_languages("uk", "C", "", "de_DE").empty());
    CHECK(get_languages("", "", "", "").empty());
}

TEST_CASE("invalid UTF-8 decodes to replacement characters without losing what follows") {
    std::u32string decoded;
    for (std::string_view rest = "é\xff光\xc0\x80😀\xe5z\xe5"; !rest.empty();)
        decoded += pop_code_point(rest);
    CHECK(decoded == U"é\ufffd光\ufffd\ufffd😀\ufffdz\ufffd");
}

TEST_CASE("a character comes from the first font that has it") {
    const Font font = load_font_with_fallback();
    CHECK((font.has_glyph(U'A') && font.has_glyph(U'光') && !font.has_glyph(U'闇')));
    CHECK(font.measure_width("光A") == Approx(1 + font.measure_width("A")));
    const Pixmap frame = CanvasFixture(false).paint(
        [&](Canvas& canvas) { canvas.text("光", {100, 100}, {.size = 40, .font = &font}); });
    CHECK(frame.at(120, 100) == white.pixel());
    CHECK(frame.at(145, 100) == black.pixel());
    CHECK_THROWS_WITH(Font({get_sample_path("options-1.json")}),
                      Contains("options-1.json: cannot read the font"));
}

TEST_CASE("a language's font is a fallback in every language, and the first fallback in its own") {
    const TemporaryDirectory directory;
    Config config = Config::load(game_id);
    config.directory = directory.path();
    for (const std::string code : {"ja", "zh"}) {
        write_file(directory.path() / "config/lang" / (code + ".yaml"), "texts: {}");
        std::filesystem::copy(get_sample_path("one-square.ttf"),
                              directory.path() / "config/lang" / (code + ".otf"));
    }
    Recording script;
    script.start.gl = false;
    Headless game(config, script);
    const Font& font = game.app().font;
    CHECK(font.has_glyph(U'光'));
    for (const auto& [code, other] : {std::pair{"zh", "ja.otf"}, {"ja", "zh.otf"}}) {
        game.app().set_language(code);
        CHECK(font.get_name().rfind(code + std::string(".otf")) < font.get_name().find(other));
    }
}

TEST_CASE("the engine's font has the label of every control of every gamepad type") {
    const Font font({get_engine_directory() / "fonts/Lato-Bold.ttf"});
    for (int code = 0; code < 40; ++code) {
        for (int type = 0; type < std::ssize(gamepad_type_names); ++type)
            CHECK(font.has_glyphs(
                Control::pad_button(code).get_default_label(static_cast<GamepadType>(type))));
    }
}

TEST_CASE("lines break where Unicode allows") {
    const Font font = load_font_with_fallback();
    const float max_width = font.measure_width("one two") + 0.01F;
    CHECK(wrap_lines(font, "one two three", max_width) == Strings{"one two", "three"});
    CHECK(wrap_lines(font, "one\r\n\ntwo\n", max_width) == Strings{"one", "", "two"});
    CHECK(wrap_lines(font, "one to\u00a0go", max_width) == Strings{"one", "to\u00a0go"});
    CHECK(wrap_lines(font, "well-known", max_width) == Strings{"well-", "known"});
    CHECK(wrap_lines(font, "光光光!光", 3.1F) == Strings{"光光", "光!光"});
    CHECK(wrap_lines(font, "abc", 0) == Strings{"a", "b", "c"});
    CHECK(wrap_lines(font, "", max_width).empty());
}

TEST_CASE("Chinese and Japanese lines never start with closing punctuation, and Korean words stay "
          "whole") {
    const Font font = load_font_with_fallback();
    for (const std::string punctuation :
         {"。", "、", "，", "！", "？", "：", "」", "）", "ー", "っ", "ゃ", "ィ"})
        CHECK(wrap_lines(font, "光光光" + punctuation, 3.01F) ==
              Strings{"光光", "光" + punctuation});
    CHECK(wrap_lines(font, "光光「光", 2.01F + font.measure_width("「")) ==
          Strings{"光光", "「光"});
    CHECK(wrap_lines(font, "집에 돌아가요", font.measure_width("집에 돌아가")) ==
          Strings{"집에", "돌아가요"});
    CHECK(wrap_lines(font, "집에 3초", font.measure_width("집에 3") + 0.01F) ==
          Strings{"집에", "3초"});
}

TEST_CASE("a label shrinks before it splits a word, and reports when it does not fit") {
    CanvasFixture fixture(false);
    const float width = 10 * fixture.app().font.measure_width("Einstellungen");
    Pixmap frame = fixture.paint([&](Canvas& canvas) {
        canvas.label("Einstellungen", {0, 0, width * 0.9F, 60});
        canvas.label("Einstellungen", {0, 100, width * 0.5F, 60});
        canvas.label("one two three four five six", {0, 200, width * 0.5F, 12});
    });
    for (Pixel& pixel : frame.pixels()) pixel &= 0xffffff;
    CHECK(frame.find_content_bounds({0, 0, 480, 60}).h <= 10);
    const std::vector<DrawnText> texts = fixture.texts();
    CHECK((texts.at(0).fits && !texts.at(1).fits && !texts.at(2).fits));
}
