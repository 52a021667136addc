#include <Service/level_io/level_file.hpp>

#include <Service/level_io/level_structure.hpp>
#include <Service/level_io/steps.hpp>
#include <Sim/rules.hpp>
#include <Sim/shapes.hpp>

#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <climits>

namespace lumikins {
namespace {

using wick::yaml::Node;

int read_coordinate(const Node& node) {
    return node.integer({-limits::coordinate, limits::coordinate});
}

std::string read_limited_text(const Node& node, std::size_t max_bytes,
                              std::optional<std::string_view> fallback) {
    std::string value = node.text(fallback);
    if (value.size() > max_bytes) {
        node.fail(fmt::format("'{}' has {} bytes, more than the limit of {} bytes", node.key(),
                              value.size(), max_bytes));
    }
    return value;
}

Box read_box(const Node& node) {
    const auto parts = node.items({4, 4});
    return {read_coordinate(parts[0]), read_coordinate(parts[1]),
            parts[2].integer({1, limits::coordinate}), parts[3].integer({1, limits::coordinate})};
}

Point read_position(const Node& node, int width) {
    return {node["x"].integer({0, width - 1}), node["y"].integer({0, rules::level_height - 1})};
}

std::vector<ControlPoint> read_control_points(const Node& node, bool has_radius) {
    std::vector<ControlPoint> points;
    const int size = has_radius ? 3 : 2;
    for (const Node& item : node.items({has_radius ? 2 : 3, limits::points})) {
        const auto parts = item.items({size, size});
        points.push_back({read_coordinate(parts[0]), read_coordinate(parts[1]),
                          has_radius ? parts[2].integer({1, limits::stroke_radius}) : 0});
    }
    return points;
}

Shape read_shape(const Node& node) {
    node.keys({"rect", "ellipse", "polygon", "curve", "stroke", "material", "skin", "behind"});
    Shape shape{.material = node["material"].choice<Material>(material_names, Material::earth),
                .skin = node["skin"].choice<Skin>(skin_names, Skin::soil),
                .behind = node["behind"].flag(false)};
    int form_count = 0;
    for (std::size_t i = 0; i < form_names.size(); ++i) {
        if (!node[form_names[i]]) continue;
        shape.form = static_cast<Form>(i);
        ++form_count;
    }
    if (form_count != 1)
        node.fail("a shape needs exactly one of rect, ellipse, polygon, curve, stroke");
    const Node geometry = node[form_names[index_of(shape.form)]];
    if (shape.form == Form::rect || shape.form == Form::ellipse) {
        shape.box = read_box(geometry);
    } else {
        shape.points = read_control_points(geometry, shape.form == Form::stroke);
    }
    return shape;
}

void read_terrain(const Node& node, Level& level) {
    std::int64_t cost = 0;
    for (const Node& item : node.required().items({0, limits::shapes})) {
        cost += estimate_raster_cost(level.terrain.emplace_back(read_shape(item)), level.width);
        if (cost > limits::painting) {
            item.fail("the shapes up to this one are too many or too large to rasterize");
        }
    }
}

void read_objects(const Node& file, Level& level) {
    for (const Node& item : file["hatches"].items({1, limits::objects})) {
        const Point position = read_position(item.keys({"x", "y", "facing"}), level.width);
        level.hatches.push_back(
            {position.x, position.y, item["facing"].choice<Facing>(facing_names, Facing::right)});
    }
    for (const Node& item : file["exits"].items({1, limits::objects})) {
        level.exits.push_back(read_position(item.keys({"x", "y"}), level.width));
    }
    for (const Node& item : file["traps"].items({0, limits::objects})) {
        level.traps.push_back(read_position(item.keys({"x", "y"}), level.width));
    }
    for (const Node& item : file["pools"].items({0, limits::objects})) {
        item.keys({"rect", "liquid"});
        level.pools.push_back(
            {read_box(item["rect"]), item["liquid"].choice<Liquid>(liquid_names, Liquid::water)});
    }
    for (const Node& item : file["scenery"].items({0, limits::scenery})) {
        item.keys({"kind", "x", "y", "flip"});
        level.scenery.push_back({item["kind"].choice<SceneryKind>(scenery_names),
                                 read_coordinate(item["x"]), read_coordinate(item["y"]),
                                 item["flip"].flag(false)});
    }
}

Level read_fields(const Node& file) {
    file.keys({"format",   "id",      "name",     "guide",   "hint",    "world",    "width",
               "lumikins", "save",    "interval", "roughen", "seed",    "skills",   "hatches",
               "exits",    "terrain", "pools",    "traps",   "scenery", "solution", "records"});
    Level level;
    level.id = read_limited_text(file["id"], limits::id_bytes, {});
    if (level.id.empty()) file["id"].fail("'id' must not be empty");
    level.name = read_limited_text(file["name"], limits::text_bytes, level.id);
    level.guide = read_limited_text(file["guide"], limits::text_bytes, "");
    level.hint = read_limited_text(file["hint"], limits::text_bytes, "");
    level.world = file["world"].choice<int>(world_names);
    level.width = file["width"].integer({limits::min_width, limits::max_width});
    level.lumikins = file["lumikins"].integer({1, limits::lumikins});
    level.save = file["save"].integer({1, level.lumikins});
    level.interval = file["interval"].integer({1, limits::interval}, level.interval);
    level.roughen = file["roughen"].flag(level.roughen);
    level.seed = file["seed"].integer({INT_MIN, INT_MAX}, level.seed);
    const Node skills = file["skills"].keys(skill_names);
    for (const Skill skill : all_skills) {
        level.skills[skill] = skills[skill_names[index_of(skill)]].integer({0, limits::skills}, 0);
    }
    read_objects(file, level);
    read_terrain(file["terrain"], level);
    level.solution = read_steps(file["solution"]);
    for (const Node& record : file["records"].entries()) {
        if (level.records.size() == limits::records) {
            record.fail(fmt::format("more than the limit of {} records", limits::records));
        }
        level.records.push_back({record.key(), read_steps(record)});
    }
    return level;
}

Level read_level(const Node& file, Syntax syntax) {
    try {
        return read_fields(file.format(level_format));
    } catch (const wick::yaml::NewerFormat&) {
        throw;
    } catch (const wick::Error&) {
        // Runs only after a failure, so that a valid level is traversed once.
        check_level_structure(file, syntax);
        throw;
    }
}

} // namespace

Syntax get_syntax(const wick::Path& path) {
    return wick::equals_ignoring_case(wick::to_utf8(path.extension()), ".json") ? Syntax::json
                                                                                : Syntax::yaml;
}

Level load_level(const wick::Path& path) {
    return read_level(wick::yaml::load(path), get_syntax(path));
}

Level parse_level(const std::string& text, const std::string& source) {
    return read_level(wick::yaml::parse(text, source), get_syntax(source));
}

} // namespace lumikins
