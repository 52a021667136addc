// The YAML and JSON reader, the JSON writer, and the files that a game's author writes.
#include "random_text.hpp"
#include "support.hpp"

#include <wick/text/code_points.hpp>

#include <array>

using namespace test_support;
using namespace std::string_literals;

namespace {

/// Parses a small format that has a value of every type, and returns the values as JSON.
std::string parse_sample(const std::string& text) {
    constexpr std::array<std::string_view, 2> ground_names{"earth", "steel"};
    const yaml::Node root =
        yaml::parse(text, "level.yaml")
            .format(1)
            .keys({"format", "name", "width", "ground", "dark", "at", "speed", "spare"});
    const auto at = root["at"].items({2, 2});
    return Json::list({root["name"].text(), root["width"].integer({1, 999}),
                       root["ground"].choice<int>(ground_names), root["dark"].flag(false),
                       at[0].integer({0, 99}), at[1].integer({0, 99}),
                       root["speed"].number({0, 9}, 1)})
        .text();
}

const std::string canonical_text =
    "name: Île 光\nwidth: 10\nground: steel\ndark: true\nat: [1, 2]\nspeed: 1.5\n";

std::string replace_all(std::string_view from, std::string_view to,
                        std::string text = canonical_text) {
    REQUIRE(text.contains(from));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string encode_utf16(std::string_view text, bool is_big_endian) {
    const std::string marked = "\ufeff" + std::string(text);
    std::string bytes;
    for (std::string_view rest = marked; !rest.empty();) {
        const char32_t unit = pop_code_point(rest);
        bytes += static_cast<char>(is_big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(is_big_endian ? unit : unit >> 8);
    }
    return bytes;
}

} // namespace

TEST_CASE("common variants of a file parse like the canonical one") {
    for (const std::string& text : {
             canonical_text,
             canonical_text.substr(0, canonical_text.size() - 1),
             canonical_text + "\n  ",
             replace_all("\n", "\r\n"),
             replace_all("\n", "\r"),
             "# the lines end in two ways\r" + canonical_text,
             "\ufeff" + canonical_text,
             encode_utf16(canonical_text, false),
             encode_utf16(canonical_text, true),
             encode_utf16(replace_all("\n", "\r\n"), false),
             "# a note\n---\n" + replace_all("\n", "  # another\n") + "...\n",
             "%YAML 1.2\n---\nformat: 1\n" + canonical_text + "---\n",
             "spare: &ten 10\n" + replace_all("width: 10", "width: *ten"),
             "spare: &usual {width: 10, dark: false}\n<<: *usual\n" +
                 replace_all("width: 10\n", ""),
             replace_all("ground: steel", "Ground: Steel"),
             replace_all("10", "\"10\""),
             replace_all("10", "010"),
             replace_all("10", "+10"),
             replace_all("10", "10.0"),
             replace_all("true", "Yes"),
             replace_all("1.5", "15e-1"),
             replace_all("[1, 2]", "\n  - 1\n  - 2"),
             replace_all("name: Île 光\n", "") + "name: >-\n  Île\n  光\n",
             R"({"name": "\u00cele 光", "width": 10, "ground": "steel", "dark": true,
                 "at": [1, 2], "speed": 1.5})"s,
             "\ufeff{\t\"name\": \"Île 光\", // a comment\r\n\t\"width\": 10.0, \"ground\": "
             "\"steel\","
             "\"dark\": true, \"at\": [1, 2], \"speed\": 1.5, \"spare\": null, \"format\": null}"s,
             canonical_text + "spare: \"ends in a space \"\n",
             canonical_text + "spare: 'ends in a space ' # a comment\n",
         }) {
        INFO(text);
        CHECK(parse_sample(text) == R"(["Île 光", 10, 1, true, 1, 2, 1.5])");
    }
}

TEST_CASE("a block scalar at the end of a file keeps its line breaks") {
    CHECK(yaml::parse("a: |\n  one\n  two\n", "file")["a"].text() == "one\ntwo\n");
}

TEST_CASE("numbers are read and written alike in every locale") {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
    const std::string result = parse_sample(canonical_text);
    std::locale::global(before);
    CHECK(result == parse_sample(canonical_text));
}

TEST_CASE("invalid input is refused with the file, the line and the cause") {
    const std::string open_quote = replace_all("name: Île 光\n", "") + "name: \"Île\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "1: the file is empty"},
        {"# only a note\n", "1: the file is empty"},
        {"- 1\n", "1: the file must be a map of keys and values, not a list"},
        {replace_all("width: 10\n", ""), "1: the key 'width' is missing"},
        {canonical_text.substr(0, canonical_text.find(", 2]")),
         "5: the '[' on this line is never closed"},
        {open_quote, "6: a quote on this line is never closed"},
        {encode_utf16(open_quote, false), "6: a quote on this line is never closed"},
        {encode_utf16(open_quote, true), "6: a quote on this line is never closed"},
        {canonical_text + "width: 11\n", "7: duplicate key 'width'"},
        {canonical_text + "Width: 11\n", "7: duplicate key 'Width'"},
        {replace_all("width", "widht"),
         "2: unknown key 'widht'; did you mean 'width'? (known: format,"},
        {replace_all("width", "elephant"), "2: unknown key 'elephant' (known: "},
        {replace_all("steel", "stel"), "3: unknown ground 'stel'; did you mean 'steel'?"},
        {replace_all("10", "ten"), "2: 'width' must be a whole number from 1 to 999, not 'ten'"},
        {replace_all("10", "1000"), "2: 'width' must be a whole number from 1 to 999"},
        {replace_all("10", "1.000"), "2: 'width' must be a whole number"},
        {replace_all("10", "99999999999999999999"), "2: 'width' must be a whole number"},
        {replace_all("10", "[10]"), "2: 'width' must be a whole number, not a list"},
        {replace_all("10", ""), "2: 'width' must be a whole number, not empty"},
        {replace_all("1.5", "1,5"), "6: 'speed' must be a number from 0 to 9, not '1,5'"},
        {replace_all("1.5", "nan"), "6: 'speed' must be a number"},
        {replace_all("true", "maybe"), "4: 'dark' must be true or false"},
        {replace_all("[1, 2]", "[1]"), "5: 'at' must have 2 items, not 1"},
        {replace_all("Î", "\xce"), "1: this text is not Unicode"},
        {canonical_text + "novelty: 1\nformat: 2\n", "8: format 2 is from a newer release"},
        {canonical_text + "---\n" + canonical_text, "8: a second document"},
        {canonical_text + "spare: &loop [*loop]\n", "7: an alias inside the value that it names"},
        {replace_all("[1, 2]", "\n\tx: 1\n\ty: 2"), "6: indent with spaces, not tabs"},
        {replace_all("name: ", "name:\u00a0"), "1: a no-break space follows the colon"},
        {replace_all("\n", "\r", replace_all("10", "ten")), "2: 'width' must be a whole number"},
        {replace_all("Île", "Part 2: Île"), "1: a misplaced colon"},
        {replace_all("Île", "@Île"), "1: a string that starts with this character needs quotes"},
        {canonical_text + std::string(64, '\0'), "7: this is not text"},
        {"```yaml\n" + canonical_text + "```\n", "1: this is a Markdown code fence"},
        {replace_all("width: ", "width "), "2: a colon must follow the key: write 'width: ...'"},
        {replace_all("width: ", "width = "), "2: a colon must follow the key"},
        {replace_all("[1, 2]", "[1], [2]]"), "5: this ']' closes nothing; add the missing '['"},
        {",", "1: stray text"},
        {replace_all("name: Île 光", "name: \"Île") + "spare: \"x\"\n",
         "1: a quote on this line is never"},
        {replace_all("width: ", "width:"), "2: a space must follow the colon: write 'width: 10'"},
        {replace_all("name: ", "name:"), "1: a space must follow the colon"},
        {replace_all("speed: ", "speed:"), "6: a space must follow the colon: write 'speed: 1.5'"},
        {"{name: a, width:10}", "1: a space must follow the colon: write 'width: 10'"},
        {replace_all("[1, 2]", "[1, 2"),
         "5: the '[' on this line is never closed; add the missing ']'"},
        {replace_all("[1, 2]", "{x: [1, 2}"), "5: the '[' on this line is never closed"},
        {replace_all("[1, 2]", "{x: 1, 2]}"), "5: this ']' closes nothing; add the missing '['"},
        {replace_all("[1, 2]", "\n  - {x: 1\n  - {x: 2}\n  - {x: 3}"),
         "6: the '{' on this line is never"},
        {replace_all("[1, 2]", "[\n  {x: 1},\n  {x: 2,\n  {x: 3}]"),
         "7: the '{' on this line is never"},
        {replace_all("[1, 2]", "\n  - {x: 1}\n  {x: 2}"), "7: this list item lacks its dash"},
        {replace_all("[1, 2]", "\n  - {x: 1}\n    {x: 2}"), "7: this list item lacks its dash"},
        {replace_all("[1, 2]", "\n  {x: 1}\n  - {x: 2}"), "6: this list item lacks its dash"},
        {replace_all("[1, 2]", "\n  - x: 1\n  x: 2"), "7: this list item lacks its dash"},
        {replace_all("[1, 2]", "\n    x: 1\n  - x: 2"), "6: this list item lacks its dash"},
        {replace_all("[1, 2]", "\n  - x: 1\n    x: 2"),
         "7: duplicate key 'x'; a new list item must"},
        {replace_all("[1, 2]", "\n  - {x: 1}\n  -{x: 2}"), "7: a space must follow the dash"},
        {replace_all("[1, 2]", "\n  x: 1"),
         "6: 'at' must be a list, not a map; start each item with"},
        {replace_all("Île 光", "\"Oui\\_!\""), "1: the escape \\_ is not supported; write \\u00a0"},
        {replace_all("Île 光", "\"a\\Nb\""), "1: the escape \\N is not supported; write \\u0085"},
        {replace_all("\nwidth", "\n\t\n\t# note\nwidth"), "2: a tab on a blank or comment line"},
        {"{name: Which way?, width: 1}",
         "1: inside brackets, a string with '?' needs quotes: write \"Which way?\""},
        {"{\"name\": \"a\",\n\"width\": 1000\n,\"at\": [1, 2]}",
         "2: 'width' must be a whole number"},
        {"{\"name\": \"a\",\n\"name\": \"b\"}", "2: duplicate key 'name'"},
        {"{\"name\": null, \"at\": [1, 2]}", "1: 'name' must be text, not empty"},
    };
    for (const auto& test_case : cases) {
        INFO(test_case.first);
        CHECK_THROWS_WITH(parse_sample(test_case.first),
                          Contains("level.yaml:" + test_case.second));
    }
}

TEST_CASE("the reader has limits") {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK_NOTHROW(yaml::parse(nested(32), "file"));
    for (const int depth : {33, 8'000'000}) {
        CHECK_THROWS_WITH(yaml::parse(nested(depth), "file"),
                          "file:1: nested deeper than the limit of 32");
    }

    std::string doubling = "- &0 [a, a]\n";
    for (int i = 0; i < 40; ++i) {
        doubling +=
            "- &" + std::to_string(i + 1) + replace_all("N", std::to_string(i), " [*N, *N]\n");
    }
    std::string zeros = "[0";
    while (zeros.size() < 8'000'002) zeros += ",0";
    for (const std::string& text : {doubling, zeros + ']'}) {
        CHECK_THROWS_WITH(yaml::parse(text, "file"), Contains("limit of 4000000 values"));
    }

    const TemporaryDirectory directory;
    const Path file = directory.path() / "très gros.yaml";
    CHECK_THROWS_WITH(yaml::load(file), Contains("très gros.yaml: cannot read"));
    write_file(file, canonical_text);
    CHECK(yaml::load(file)["width"].integer({0, 99}) == 10);
    resize_file(file, 33 << 20);
    CHECK_THROWS_WITH(yaml::load(file), Contains("larger than the limit"));
}

TEST_CASE("JSON has surrogate pairs, null for a missing key, and no merge keys") {
    const yaml::Node root = yaml::parse(R"({"a": "\ud83c\udfee", "b": null, "<<": {"c": 1}})", "f");
    CHECK(root["a"].text() == "🏮");
    CHECK_FALSE(root["b"]);
    CHECK(root["b"].integer({0, 9}, 7) == 7);
    CHECK(root["b"].text("fallback") == "fallback");
    CHECK(root["<<"]["c"].integer({0, 9}) == 1);
    CHECK_FALSE(root["c"]);
    CHECK(yaml::parse("'<<': 3", "f")["<<"].integer({0, 9}) == 3); // nor has YAML a quoted one
}

TEST_CASE("a JSON syntax error names the line of the mistake") {
    const auto [members, expected] = GENERATE(table<std::string, std::string>({
        {R"("a": 1)", "2: a comma is missing at the end of this line"},
        {R"("a": {"x": 1,)", "2: the '{' on this line is never closed"},
        {R"("a":[{"x":1},)", "2: the '[' on this line is never closed"},
        {R"("a": [1 {}],)", "2: a comma or a quote is missing"},
    }));
    CHECK_THROWS_WITH(yaml::parse("{\n  " + members + "\n  \"b\": 2,\n  \"c\": 3\n}\n", "f.json"),
                      Contains("f.json:" + expected));
}

TEST_CASE("a key is looked up in its exact letter case first") {
    const yaml::Node root = yaml::parse(GENERATE(R"({"ab": 1, "AB": 2})", "ab: 1\nAB: 2"), "f");
    CHECK(root["ab"].integer({0, 9}) == 1);
    CHECK(root["AB"].integer({0, 9}) == 2);
    CHECK_THROWS_WITH(root["Ab"], Contains("duplicate key 'Ab'"));
}

TEST_CASE("an integer that a float would round is refused, and can be read as a double") {
    const auto parse = [](const std::string& digits) {
        return yaml::parse("n: " + digits, "f")["n"];
    };
    for (const char* digits : {"2147483675", "-16777217", "1.6777217e7"})
        CHECK_THROWS_WITH(parse(digits).number({-1e30F, 1e30F}),
                          Contains("f:1: 'n' must be a number that a float holds exactly"));
    CHECK(parse("2147483675").precise_number({0, 1e30}) == 2147483675.0);
    CHECK(parse("16777216").number({0, 1e30F}) == 16777216.0F);
    CHECK(parse("1e20").number({0, 1e30F}) == 1e20F);
    CHECK(parse("0.1").number({0.1F, 0.1F}) == 0.1F);
    CHECK_THROWS(parse("-0.0000001").number({0, 1}));
    CHECK_THROWS(parse("1e300").number({0, 1e30F}));
}

TEST_CASE("written JSON reads back the same, by itself and inside YAML") {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const std::string text = make_random_text(random);
        const int integer = random.between(-1'000'000, 1'000'000);
        const float real = random.real(-1, 1) * std::pow(10.0F, random.between(-20, 20));
        const Json list = Json::list({text, integer, real, round % 3 == 0});
        const Json json = Json::object({{text, list}});
        INFO(json.text());
        for (const yaml::Node& root :
             {yaml::parse(json.text(), "file"), yaml::parse(json.indented_text(), "file"),
              yaml::to_node(json, "file")})
            REQUIRE(root.entries().at(0).key() == text);
        for (const yaml::Node& node :
             {yaml::parse(list.text(), "file"), yaml::to_node(list, "file"),
              yaml::parse("a: " + list.text(), "file")["a"]}) {
            const auto items = node.items({4, 4});
            REQUIRE(items[0].text() == text);
            REQUIRE(items[1].integer({INT_MIN, INT_MAX}) == integer);
            REQUIRE(items[2].number({-1e21F, 1e21F}) == real);
            REQUIRE(items[3].flag() == (round % 3 == 0));
        }
    }
    CHECK(Json::list({NAN, 1 / 0.0}).text() == "[null, null]");
    CHECK_THROWS_WITH(Json::object({{"a", 1}, {"a", 2}}), Contains("duplicate key 'a'"));
}

TEST_CASE("a binding to a control that does not exist suggests one that does") {
    CHECK_THROWS_WITH(read_bindings(yaml::parse("jump:\n  keys: [Spcae]", "input.yaml")),
                      "input.yaml:2: unknown key 'Spcae'; did you mean 'Space'?");
}

TEST_CASE("a sprite sheet slices its image into frames") {
    const TemporaryDirectory directory;
    Pixmap strip({8, 4});
    strip.at(1, 1) = rgb(0xff0000).pixel();
    strip.at(6, 3) = rgb(0x00ff00).pixel();
    CanvasFixture fixture(false);
    const auto load = [&](const std::string& frames) {
        write_file(directory.path() / "sheet.yaml",
                   "picture: strip.png\nsmooth: false\nsprites:\n"
                   "  walk: {rect: [0, 0, 4, 4], origin: [2, 4], frames: " +
                       frames + "}");
        return Sheet(fixture.graphics(), directory.path() / "sheet.yaml");
    };
    CHECK_THROWS_WITH(load("2"), Contains("strip.png: cannot read"));
    strip.save(directory.path() / "strip.png");
    CHECK_THROWS_WITH(load("3"), Contains("sheet.yaml:4: frame 3 is outside the"));

    const Sheet sheet = load("2");
    CHECK_THROWS_WITH(sheet["wlak"], Contains("did you mean 'walk'?"));
    const Pixmap picture = fixture.paint([&](Canvas& canvas) {
        canvas.sprite(sheet["walk"].looped(2.1F), {10, 10});
        canvas.sprite(sheet["walk"].once(7), {20, 10});
    });
    CHECK(picture.at(9, 7) == strip.at(1, 1));
    CHECK(picture.at(20, 9) == strip.at(6, 3));
}

TEST_CASE("invalid UTF-8 is refused") {
    // Two overlong forms, a surrogate, and a code point past the last.
    const std::string bytes =
        GENERATE("\xe0\x9c\x9f", "\xf0\x8f\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80");
    CHECK_THROWS_WITH(yaml::parse("a: 1\nb: x" + bytes, "f"),
                      Contains("f:2: this text is not Unicode"));
}
