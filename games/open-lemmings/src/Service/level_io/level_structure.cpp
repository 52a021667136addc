#include <Service/level_io/level_structure.hpp>

#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace lumikins {
namespace {

/// A valid JSON value for a key. Its leading brackets define the expected structure.
struct Example {
    std::string_view key, json;
};

constexpr std::string_view example_steps = R"([{"skill": "dig", "x": 200}])";
constexpr std::string_view example_points = "[[0, 90], [60, 150], [0, 150]]";

/// A key has the same structure at every depth, so one table covers the nested maps too.
constexpr auto examples = std::to_array<Example>({
    {"format", "1"},
    {"id", R"("my-level")"},
    {"name", R"("My level")"},
    {"guide", R"("Dig down.")"},
    {"hint", R"("Dig down.")"},
    {"world", R"("forest")"},
    {"width", "480"},
    {"lumikins", "10"},
    {"save", "1"},
    {"interval", "45"},
    {"roughen", "false"},
    {"seed", "7"},
    {"skills", R"({"build": 2, "dig": 1})"},
    {"hatches", R"([{"x": 60, "y": 110}])"},
    {"exits", R"([{"x": 420, "y": 150}])"},
    {"traps", R"([{"x": 240, "y": 150}])"},
    {"pools", R"([{"rect": [200, 180, 36, 20]}])"},
    {"scenery", R"([{"kind": "tree", "x": 100, "y": 150}])"},
    {"terrain", R"([{"rect": [0, 150, 480, 82]}])"},
    {"solution", example_steps},
    {"records", R"({"most_saved": [{"skill": "dig", "x": 200}]})"},
    {"x", "200"},
    {"y", "150"},
    {"facing", R"("left")"},
    {"liquid", R"("lava")"},
    {"kind", R"("tree")"},
    {"flip", "true"},
    {"rect", "[0, 150, 480, 82]"},
    {"ellipse", "[218, 150, 16, 50]"},
    {"polygon", example_points},
    {"curve", example_points},
    {"stroke", "[[0, 90, 6], [60, 100, 4]]"},
    {"material", R"("steel")"},
    {"skin", R"("rock")"},
    {"behind", "true"},
    {"skill", R"("dig")"},
    {"lumikin", "1"},
    {"tick", "90"},
});

std::string_view describe_node(const wick::yaml::Node& node) {
    return node.is_list() ? "a list" : node.is_map() ? "a map" : "a single value";
}

std::string_view describe_example(std::string_view json) {
    if (json.starts_with("[{")) return "a list of maps";
    if (json.starts_with("[[")) return "a list of lists of numbers";
    if (json.starts_with('[')) return "a list of numbers";
    return json.starts_with('{') ? "a map" : "a single value";
}

class StructureChecker {
public:
    explicit StructureChecker(Syntax syntax) : syntax_(syntax) {}

    /// Skips unknown keys, which the reader reports itself.
    void check_map(const wick::yaml::Node& map) const {
        for (const wick::yaml::Node& entry : map.entries()) {
            const auto example = std::ranges::find_if(examples, [&](const Example& candidate) {
                return wick::equals_ignoring_case(candidate.key, entry.key());
            });
            if (example != examples.end()) check_value(map[entry.key()], *example);
        }
    }

private:
    /// `depth` is the number of lists between the example's key and `node`.
    void check_value(const wick::yaml::Node& node, Example example, std::size_t depth = 0) const {
        if (!node) return;
        const char opening = example.json[depth];
        if (node.is_list() != (opening == '[') || node.is_map() != (opening == '{'))
            report_mismatch(node, example, depth);
        if (node.is_list()) {
            for (const wick::yaml::Node& item : node.items()) check_value(item, example, depth + 1);
        } else if (node.is_map() && depth > 0) {
            check_map(node);
        } else if (node.is_map()) {
            const std::string_view json = example.key == "skills" ? "2" : example_steps;
            for (const wick::yaml::Node& entry : node.entries())
                check_value(node[entry.key()], {entry.key(), json});
        }
    }

    [[noreturn]] void report_mismatch(const wick::yaml::Node& node, Example example,
                                      std::size_t depth) const {
        node.fail(fmt::format("{} must be {}, {} {}; write it like this: {}",
                              wick::in_quotes(example.key), describe_example(example.json),
                              depth == 0 ? "not" : "but it contains", describe_node(node),
                              format_example(example)));
    }

    std::string format_example(Example example) const {
        std::string value(example.json);
        if (syntax_ == Syntax::json) return wick::Json(example.key).text() + ": " + value;
        // A string keeps its quotes: they are the fix for `name: [draft]`.
        if (!value.starts_with('"')) std::erase(value, '"');
        return std::string(example.key) + ": " + value;
    }

    Syntax syntax_;
};

} // namespace

void check_level_structure(const wick::yaml::Node& root, Syntax syntax) {
    if (root.is_map()) StructureChecker(syntax).check_map(root);
}

} // namespace lumikins
