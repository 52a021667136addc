// Serializes a level. Most keys that have their default value are omitted.
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/steps.hpp>

namespace lumikins {
namespace {

OutputNode encode(const Box& box) {
    return OutputNode::make_list({box.x, box.y, box.w, box.h});
}

OutputNode encode_geometry(const Shape& shape) {
    if (shape.form == Form::rect || shape.form == Form::ellipse) return encode(shape.box);
    OutputNode points = OutputNode::make_list();
    for (const auto& [x, y, radius] : shape.points) {
        points.append(shape.form == Form::stroke ? OutputNode::make_list({x, y, radius})
                                                 : OutputNode::make_list({x, y}));
    }
    return points;
}

OutputNode encode(const Shape& shape) {
    OutputNode map = OutputNode::make_map();
    map.add(form_names[index_of(shape.form)], encode_geometry(shape));
    if (shape.material != Material::earth)
        map.add("material", material_names.at(index_of(shape.material)));
    if (shape.skin != Skin::soil) map.add("skin", skin_names[index_of(shape.skin)]);
    if (shape.behind) map.add("behind", true);
    return map;
}

OutputNode encode(const Point& position) {
    return OutputNode::make_map().add("x", position.x).add("y", position.y);
}

OutputNode encode(const Hatch& hatch) {
    return encode(Point{hatch.x, hatch.y}).add("facing", facing_names[index_of(hatch.facing)]);
}

OutputNode encode(const Pool& pool) {
    return OutputNode::make_map()
        .add("rect", encode(pool.rect))
        .add("liquid", liquid_names[index_of(pool.liquid)]);
}

OutputNode encode(const Scenery& scenery) {
    OutputNode map = OutputNode::make_map();
    map.add("kind", scenery_names[index_of(scenery.kind)]).add("x", scenery.x).add("y", scenery.y);
    if (scenery.flip) map.add("flip", true);
    return map;
}

OutputNode encode(const Skills& skills) {
    OutputNode map = OutputNode::make_map();
    for (const Skill skill : all_skills) {
        if (skills[skill] != 0) map.add(skill_names[index_of(skill)], skills[skill]);
    }
    return map;
}

template <class Item>
OutputNode encode_list(const std::vector<Item>& items) {
    OutputNode list = OutputNode::make_list();
    for (const Item& item : items) list.append(encode(item));
    return list;
}

OutputNode encode_records(const std::vector<Record>& records) {
    OutputNode map = OutputNode::make_map();
    for (const Record& record : records) map.add(record.name, encode_steps(record.steps));
    return map;
}

OutputNode encode(const Level& level) {
    OutputNode map = OutputNode::make_map();
    map.add("format", level_format).add("id", level.id).add("name", level.name);
    if (!level.guide.empty()) map.add("guide", level.guide);
    if (!level.hint.empty()) map.add("hint", level.hint);
    map.add("world", world_names.at(level.world)).add("width", level.width);
    map.add("lumikins", level.lumikins).add("save", level.save).add("interval", level.interval);
    if (!level.roughen) map.add("roughen", false);
    if (level.seed != 0) map.add("seed", level.seed);
    map.add("skills", encode(level.skills));
    map.add("hatches", encode_list(level.hatches)).add("exits", encode_list(level.exits));
    map.add("terrain", encode_list(level.terrain));
    if (!level.pools.empty()) map.add("pools", encode_list(level.pools));
    if (!level.traps.empty()) map.add("traps", encode_list(level.traps));
    if (!level.scenery.empty()) map.add("scenery", encode_list(level.scenery));
    if (!level.solution.empty()) map.add("solution", encode_steps(level.solution));
    if (!level.records.empty()) map.add("records", encode_records(level.records));
    return map;
}

} // namespace

std::string serialize_level(const Level& level, Syntax syntax) {
    const OutputNode root = encode(level);
    return syntax == Syntax::json ? root.to_json().indented_text() : root.to_yaml();
}

} // namespace lumikins
