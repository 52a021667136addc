// Level files, replay files, and terrain rasterization.
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/replay_file.hpp>
#include <Service/progress.hpp>
#include <Sim/level_builder.hpp>

#include <wick/core/error.hpp>
#include <wick/core/random.hpp>

#include <catch2/catch.hpp>

#include <set>

using namespace lumikins;
using Catch::Contains;

namespace {

/// Returns the required keys except `terrain` on lines 1 to 7, followed by `extra_lines`.
std::string make_level_text(const std::string& extra_lines) {
    return "id: minimal\nworld: cave\nwidth: 480\nlumikins: 5\nsave: 3\nhatches: [{x: 10, y: 20}]\n"
           "exits: [{x: 400, y: 100}]\n" +
           extra_lines;
}

Level make_level(const std::string& shapes) {
    return parse_level(make_level_text("roughen: false\nterrain: [" + shapes + "]"), "test.yaml");
}

int count_solid_pixels(const Terrain& terrain) {
    int count = 0;
    for (int x = 0; x < terrain.width(); ++x) {
        for (int y = 0; y < Terrain::height; ++y) count += terrain.solid(x, y) ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("Omitted level keys have their default values") {
    const Level level = parse_level(make_level_text("terrain: []"), "test.yaml");
    CHECK(level.name == "minimal");
    CHECK(world_names[level.world] == "cave");
    CHECK(level.interval == 45);
    CHECK(level.roughen);
    CHECK(level.skills.total() == 0);
    CHECK(level.hatches[0].facing == Facing::right);
}

TEST_CASE("An invalid level is rejected with the file, the line and the cause") {
    const auto [extra_lines, cause] = GENERATE(table<std::string, std::string>({
        {"terrain: [{rect: [0, 0, 5]}]", "must have 4 items"},
        {"terrain: [{rect: [0, 0, 0, 5]}]", "from 1 to"},
        {"terrain: [{material: steel}]", "exactly one of"},
        {"terrain: [{rect: [0, 0, 5, 5], ellipse: [0, 0, 5, 5]}]", "exactly one of"},
        {"terrain: [{rect: [0, 0, 5, 5], material: brick}]", "unknown material"},
        {"terrain: [{polygon: [[0, 0], [5, 5]]}]", "3 to 2000"},
        {"terrain: [{stroke: [[0, 0, 3], [5, 5, 999]]}]", "from 1 to 256"},
        {"skills: {fly: 1}", "unknown key 'fly'"},
        {"traps: [{x: 480, y: 0}]", "from 0 to 479"},
        {"intervall: 3", "did you mean 'interval'"},
        {"format: 2", "newer release"},
        {"solution: [{x: 5}]\nterrain: []", "'skill' is missing"},
        {"solution: [{skill: dig, tick: 100000001}]\nterrain: []", "from 0 to 100000000"},
        {"name: " + std::string(3000, 'a'), "limit of 2000 bytes"},
    }));
    CHECK_THROWS_WITH(parse_level(make_level_text(extra_lines), "test.yaml"),
                      Contains("test.yaml:8: ") && Contains(cause));
}

TEST_CASE("Each list is accepted at its size limit and rejected above it") {
    const auto [prefix, item, suffix, limit] =
        GENERATE(table<std::string, std::string, std::string, int>({
            {"terrain: [", "{rect: [0, 0, 1, 1]}", "]", limits::shapes},
            {"terrain: [{polygon: [", "[1, 2]", "]}]", limits::points},
            {"terrain: []\ntraps: [", "{x: 1, y: 2}", "]", limits::objects},
            {"terrain: []\npools: [", "{rect: [0, 0, 9, 9], liquid: tar}", "]", limits::objects},
            {"terrain: []\nscenery: [", "{kind: relic, x: 1, y: 2}", "]", limits::scenery},
            {"terrain: []\nsolution: [", "{skill: dig}", "]", limits::steps},
        }));
    std::string text = make_level_text(prefix + "&one " + item);
    for (int count = 1; count < limit; ++count) text += ", *one";
    CHECK_NOTHROW(parse_level(text + suffix, "test.yaml"));
    CHECK_THROWS_WITH(parse_level(text + ", *one" + suffix, "test.yaml"),
                      Contains("test.yaml:") && Contains(" to " + std::to_string(limit)));
}

TEST_CASE("The record count and id length limits are enforced") {
    Level level = make_level("");
    SECTION("records") {
        for (int i = 0; i <= limits::records; ++i) level.records.push_back({std::to_string(i), {}});
    }
    SECTION("id") {
        level.id = std::string(limits::id_bytes + 1, 'a');
    }
    CHECK_THROWS_WITH(parse_level(serialize_level(level), "test.yaml"), Contains("the limit of"));
}

TEST_CASE("A goal above the Lumikin count is rejected") {
    Level level = make_level("");
    level.save = level.lumikins + 1;
    CHECK_THROWS_WITH(parse_level(serialize_level(level), "test.yaml"), Contains("'save'"));
}

TEST_CASE("Aliases cannot exceed the rasterization cost limit") {
    std::string shapes = "&big {stroke: [[0, 0, 256], [400, 200, 256], [0, 200, 256]]}";
    for (int i = 0; i < 1000; ++i) shapes += ", *big";
    CHECK_THROWS_WITH(make_level(shapes), Contains("too many or too large"));
}

TEST_CASE("Every level field round-trips through YAML and JSON") {
    Level level = make_level("{curve: [[0, 0], [9, 9], [0, 9]], skin: wood, behind: true}");
    level.name = level.hint =
        GENERATE(as<std::string>{}, "Plain, and short!", "null", "~", "a: b # c", " edged ",
                 "two\nlines", "\"'\\", "灯り 🏮", "- [x]", "007");
    level.guide = "level.guide";
    level.seed = -7;
    level.pools = {{{1, 2, 3, 4}, Liquid::tar}};
    level.scenery = {{SceneryKind::relic, -4, 300, true}};
    level.solution = {{Skill::dig, 1, 2, 3, 4, Facing::left}, {Skill::burst}};
    level.records = {{level.name, level.solution}, {"idle", {}}};
    CHECK(parse_level(serialize_level(level), "level.yaml") == level);
    CHECK(parse_level(serialize_level(level, Syntax::json), "level.json") == level);
}

TEST_CASE("Random strings round-trip as id, name, guide, hint and record name in both syntaxes") {
    using namespace std::string_view_literals;
    constexpr auto fragments = std::to_array<std::string_view>(
        {"a",      "Z",      "7",    " ",  "\t",     "\n",        "\r",     "\0"sv,
         "\x1b",   "\x7f",   "\"",   "'",  "\\",     ":",         ",",      "?",
         "-",      "#",      "&",    "*",  "!",      "|",         ">",      "%",
         "@",      "[",      "]",    "{",  "}",      "~",         "<<",     "---",
         "null",   "NULL",   "true", "no", "\u0085", "\u00a0",    "\u2028", "\ufeff",
         "\ufffd", "\uffff", "é",    "灯", "🏮",     "\U0010ffff"});
    wick::Random random(17);
    const auto generate_text = [&] {
        std::string text;
        for (int count = random.between(1, 5); count > 0; --count)
            text += fragments[random.below(fragments.size())];
        return text;
    };
    Level level = make_level("");
    for (std::size_t i = 0; i < 500; ++i) {
        level.id = i < fragments.size() ? std::string(fragments[i]) : generate_text();
        level.name = generate_text();
        level.guide = generate_text();
        level.hint = level.id;
        level.records = {{level.id, {{Skill::dig}}}};
        CAPTURE(serialize_level(level));
        REQUIRE(parse_level(serialize_level(level), "level.yaml") == level);
        REQUIRE(parse_level(serialize_level(level, Syntax::json), "level.json") == level);
    }
}

TEST_CASE("A list of coordinates in place of a map is reported with its line and an example") {
    CHECK_THROWS_WITH(
        parse_level("id: a\nworld: cave\nwidth: 480\nlumikins: 1\nsave: 1\nterrain: []\n"
                    "hatches: [{x: 1, y: 1}]\nexits:\n  - {x: 9, y: 9}\n  - [420, 150]\n",
                    "test.yaml"),
        "test.yaml:10: 'exits' must be a list of maps, but it contains a list; "
        "write it like this: exits: [{x: 420, y: 150}]");
    CHECK_THROWS_WITH(parse_level("{\"id\": \"a\",\n\"exits\": {\"x\": 1, \"y\": 2}}", "test.json"),
                      "test.json:2: 'exits' must be a list of maps, not a map; "
                      R"(write it like this: "exits": [{"x": 420, "y": 150}])");
}

TEST_CASE("For every key, a value of the wrong structure is reported with an example that loads") {
    // One entry per line, so that the expected line number is known.
    const std::string valid_level = R"({
format: 1,
id: a,
name: b,
guide: c,
hint: d,
world: ice,
width: 480,
lumikins: 2,
save: 1,
interval: 9,
roughen: true,
seed: 3,
skills: {dig: 1},
hatches: [{x: 1, y: 1}],
exits: [{x: 1, y: 1}],
traps: [{x: 1, y: 1}],
pools: [{rect: [1, 1, 1, 1]}],
scenery: [{kind: tree, x: 1, y: 1}],
solution: [{skill: dig}],
records: {a: [{skill: dig}]},
terrain: [{rect: [1, 1, 1, 1]}],
})";
    const std::string nested_level = R"({id: a, world: ice, width: 480, lumikins: 2, save: 1,
  exits: [{x: 1, y: 1}], skills: {
dig: 1,
  }, hatches: [{
x: 1,
y: 1,
facing: left,
  }], pools: [{
rect: [1, 1, 1, 1],
liquid: tar,
  }], scenery: [{x: 1, y: 1,
kind: tree,
flip: true,
  }], solution: [{
skill: dig,
lumikin: 1,
tick: 1,
  }], records: {
best: [{skill: dig}],
  }, terrain: [{
ellipse: [1, 1, 1, 1],
material: air,
skin: rock,
behind: true,
  }, {
polygon: [[1, 1], [2, 2], [3, 1]],
  }, {
curve: [[1, 1], [2, 2], [3, 1]],
  }, {
stroke: [[1, 1, 1], [2, 2, 2]],
  }]})";
    int key_count = 0;
    for (const std::string& text : {valid_level, nested_level}) {
        int line = 1;
        for (std::size_t start = 0; (start = text.find('\n', start) + 1) != 0;) {
            ++line;
            if (text[start] == ' ' || text[start] == '}') continue;
            ++key_count;
            const std::size_t colon = text.find(':', start), end = text.find(",\n", start);
            const std::string key = text.substr(start, colon - start);
            const std::string_view value = std::string_view(text).substr(colon + 2);
            const auto parse_with = [&](const std::string& entry) {
                return parse_level(text.substr(0, start) + entry + text.substr(end), "test.yaml");
            };
            const std::vector<std::string> wrong_values =
                value.starts_with("[{")
                    ? std::vector<std::string>{"5", "{x: 1}", "[[1, 2]]", "[1, 2]"}
                : value.starts_with("[[")
                    ? std::vector<std::string>{"5", "{x: 1}", "[1, 2, 3]", "[{x: 1}]"}
                : value.starts_with('[')
                    ? std::vector<std::string>{"5", "{x: 1}", "[[1, 2], [3, 4]]"}
                : value.starts_with('{') ? std::vector<std::string>{"5", "[dig]"}
                                         : std::vector<std::string>{"[1]", "{a: 1}"};
            for (const std::string& wrong_value : wrong_values) {
                std::string message;
                try {
                    parse_with(std::string(key).append(": ").append(wrong_value));
                } catch (const wick::Error& error) {
                    message = error.what();
                }
                CAPTURE(key, wrong_value);
                REQUIRE_THAT(message, Catch::StartsWith("test.yaml:" + std::to_string(line) +
                                                        ": '" + key + "' must be "));
                const std::string_view marker = "like this: ";
                REQUIRE(message.contains(marker));
                CHECK_NOTHROW(parse_with(message.substr(message.find(marker) + marker.size())));
            }
        }
    }
    CHECK(key_count == 40);
}

TEST_CASE("A replay round-trips, and an unknown rules version is rejected") {
    const Replay replay{"a level", {{.skill = Skill::mine, .lumikin = 3, .tick = 77}}};
    CHECK(parse_replay(format_replay(replay), "text") == replay);
    CHECK(parse_replay("{format: 1, level: a level, rules: 1, steps: [{skill: mine, lumikin: 3, "
                       "tick: 77}]}",
                       "text") == replay);
    CHECK_THROWS_WITH(parse_replay("{level: x, rules: 99, steps: []}", "old.yaml"),
                      Contains("old.yaml:1: made under version 99"));
}

TEST_CASE("Each form covers its area") {
    const auto [shape, area] = GENERATE(table<std::string, double>({
        {"rect: [-10, 220, 30, 40]", 20 * 12},
        {"ellipse: [100, 100, 40, 20]", 3.1416 * 40 * 20},
        {"polygon: [[10, 10], [110, 10], [10, 60]]", 100 * 50 / 2},
        {"stroke: [[50, 50, 10], [110, 130, 10]]", 100 * 20 + 3.1416 * 100},
        // The spline through a square's corners adds 11/30 of its area.
        {"curve: [[50, 50], [110, 50], [110, 110], [50, 110]]", 60 * 60 * 41 / 30},
    }));
    CHECK(count_solid_pixels(build_terrain(make_level("{" + shape + "}"))) ==
          Approx(area).epsilon(0.01));
}

TEST_CASE("Shapes are rasterized in order, and those behind are not solid") {
    const Level level = make_level("{rect: [0, 0, 30, 9], skin: wood},"
                                   "{rect: [10, 0, 10, 9], material: Steel, skin: metal},"
                                   "{rect: [15, 0, 10, 9], material: air},"
                                   "{rect: [20, 0, 30, 9], skin: rock, behind: true},"
                                   "{rect: [26, 0, 4, 9], material: air, behind: true}");
    const Terrain terrain = build_terrain(level);
    CHECK(terrain.at(12, 0) == Material::steel);
    CHECK(terrain.at(17, 0) == Material::air);
    CHECK(terrain.at(27, 0) == Material::earth);
    CHECK(terrain.at(40, 0) == Material::air);
}

TEST_CASE("Roughening removes 0 to 2 px of earth, depends on the seed, and makes no holes") {
    Level level = make_level("{rect: [0, 50, 480, 2]}, {rect: [0, 100, 480, 20]},"
                             "{rect: [0, 150, 480, 20], material: steel}");
    level.roughen = true;
    const Terrain terrain = build_terrain(level);
    std::set<Rows> top_rows;
    for (int x = 0; x < level.width; ++x) {
        REQUIRE((terrain.solid(x, 50) && terrain.solid(x, 150)));
        top_rows.insert(terrain.solid_rows(x, 100, 3));
    }
    CHECK(top_rows == std::set<Rows>{0b100, 0b110, 0b111});
    ++level.seed;
    CHECK(!(build_terrain(level) == terrain));
}
