#include <Scene/editor/items.hpp>

#include <Service/level_io/level_file.hpp>
#include <Sim/level_builder.hpp>
#include <Sim/shapes.hpp>

#include <algorithm>

namespace lumikins::editor {
namespace {

constexpr int max_overhang = 256;         // how far an item can be outside the level
constexpr int terrain_snap_distance = 24; // vertical, for new objects

/// Calls `visit` with the level's list of items of `kind`.
template <class AnyLevel, class Visit>
auto visit_list(AnyLevel& level, Item::Kind kind, const Visit& visit) {
    switch (kind) {
    case Item::shape: return visit(level.terrain);
    case Item::pool: return visit(level.pools);
    case Item::scenery: return visit(level.scenery);
    case Item::trap: return visit(level.traps);
    case Item::exit: return visit(level.exits);
    default: return visit(level.hatches);
    }
}

int count_items(const Level& level, Item::Kind kind) {
    return visit_list(level, kind, [](const auto& list) { return static_cast<int>(list.size()); });
}

bool is_full(const Level& level, Item::Kind kind) {
    return count_items(level, kind) >= (kind == Item::shape     ? limits::shapes
                                        : kind == Item::scenery ? limits::scenery
                                                                : limits::objects);
}

int clamp_coordinate(int value) {
    return std::clamp(value, -limits::coordinate, limits::coordinate);
}

Box to_clamped_box(IntRect area) {
    return {clamp_coordinate(area.x), clamp_coordinate(area.y),
            std::clamp(area.w, 1, limits::coordinate), std::clamp(area.h, 1, limits::coordinate)};
}

IntRect get_shape_bounds(const Shape& shape) {
    const Box& box = shape.box;
    if (shape.form == Form::rect) return {box.x, box.y, box.w, box.h};
    if (shape.form == Form::ellipse) return {box.x - box.w, box.y - box.h, 2 * box.w, 2 * box.h};
    const auto [left, right] = std::ranges::minmax(shape.points, {}, &ControlPoint::x);
    const auto [top, bottom] = std::ranges::minmax(shape.points, {}, &ControlPoint::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

void fit_shape(Shape& shape, IntRect to) {
    const IntRect from = get_shape_bounds(shape);
    const auto scale_offset = [](int offset, int old_size, int new_size) {
        return old_size == 0 ? 0 : (offset * new_size + old_size / 2) / old_size;
    };
    for (ControlPoint& point : shape.points) {
        point.x = clamp_coordinate(to.x + scale_offset(point.x - from.x, from.w, to.w));
        point.y = clamp_coordinate(to.y + scale_offset(point.y - from.y, from.h, to.h));
    }
    if (shape.form == Form::rect) shape.box = to_clamped_box(to);
    if (shape.form == Form::ellipse)
        shape.box = to_clamped_box(IntRect::at(to.centre(), to.size() / 2));
}

/// Includes a stroke's radius, and a curve's overshoot beyond its control points.
IntRect get_conservative_bounds(const Shape& shape) {
    const IntRect box = get_shape_bounds(shape);
    if (shape.points.empty()) return box;
    const int max_radius = std::ranges::max(shape.points, {}, &ControlPoint::radius).radius;
    return box.grown(std::max(box.w, box.h) / 8 + 2 * max_radius + 1);
}

bool contains_pixel(const Shape& shape, int width, Int2 position) {
    if (!get_conservative_bounds(shape).contains(position)) return false;
    bool covered = false;
    rasterize(shape, width, [&](int y, int left, int right) {
        covered |= y == position.y && position.x >= left && position.x < right;
    });
    return covered;
}

IntRect get_drag_bounds(const std::vector<Int2>& path) {
    const Int2 from = path.front(), to = path.back();
    const IntRect box{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                      std::abs(to.y - from.y)};
    return path.size() == 1 ? IntRect::around(from, {64, 32})
                            : IntRect{box.x, box.y, std::max(box.w, 2), std::max(box.h, 2)};
}

/// Keeps only widely spaced points, so that the shape stays easy to edit.
std::vector<ControlPoint> simplify_path(const std::vector<Int2>& path, int radius) {
    std::vector<ControlPoint> points;
    for (const Int2& point : path) {
        const int distance = points.empty() ? 1000
                                            : std::abs(point.x - points.back().x) +
                                                  std::abs(point.y - points.back().y);
        if (distance >= (&point == &path.back() ? 8 : 28) && points.size() < limits::points)
            points.push_back({point.x, point.y, radius});
    }
    return points;
}

Shape make_shape(const Shape& shape_template, const std::vector<Int2>& path) {
    Shape shape{.form = shape_template.form,
                .material = shape_template.material,
                .skin = shape_template.skin,
                .behind = shape_template.behind};
    if (shape_template.form == Form::stroke) {
        shape.points = simplify_path(path, 6);
        if (shape.points.size() >= 2) return shape;
        shape.points = {{0, 2, 7}, {1, 0, 6}, {2, 1, 4}};
    } else if (shape_template.form == Form::polygon || shape_template.form == Form::curve) {
        shape.points = simplify_path(path, 0);
        if (shape.points.size() >= 3) return shape;
        shape.points = {{0, 0}, {2, 0}, {4, 0}, {3, 2}, {1, 2}};
    }
    fit_shape(shape, get_drag_bounds(path));
    return shape;
}

Int2 snap_to_terrain(const Level& level, Int2 position) {
    // Only the shapes that intersect this column need rasterizing.
    Level column_level{.width = level.width, .roughen = level.roughen, .seed = level.seed};
    std::ranges::copy_if(level.terrain, std::back_inserter(column_level.terrain),
                         [&](const Shape& shape) {
                             const IntRect extent = get_conservative_bounds(shape);
                             return extent.x <= position.x && position.x < extent.right();
                         });
    const Terrain terrain = build_terrain(column_level);
    for (int distance = 0; distance <= terrain_snap_distance; ++distance) {
        for (const int y : {position.y + distance, position.y - distance}) {
            if (terrain.solid(position.x, y) && !terrain.solid(position.x, y - 1))
                return {position.x, y};
        }
    }
    return position;
}

/// The level format requires hatches, exits and traps to be inside the level.
void clamp_objects_to_level(Level& level) {
    const auto clamp_all = [&](auto& list) {
        for (auto& object : list) {
            object.x = std::clamp(object.x, 0, level.width - 1);
            object.y = std::clamp(object.y, 0, Terrain::height - 1);
        }
    };
    clamp_all(level.hatches);
    clamp_all(level.exits);
    clamp_all(level.traps);
}

} // namespace

bool item_exists(const Level& level, Item item) {
    return item.index < count_items(level, item.kind);
}

IntRect get_bounds(const Level& level, Item item) {
    if (item.kind == Item::shape) return get_shape_bounds(level.terrain[item.index]);
    if (item.kind == Item::pool) return get_shape_bounds({.box = level.pools[item.index].rect});
    const Int2 size = item.kind == Item::hatch  ? Int2(36, 46)
                      : item.kind == Item::exit ? Int2(36, 36)
                                                : Int2(28, 28);
    return IntRect::at(get_anchor(level, item) - Int2(size.x / 2, size.y), size);
}

Int2 get_anchor(const Level& level, Item item) {
    return visit_list(level, item.kind, [&](const auto& list) -> Int2 {
        if constexpr (requires { list.front().x; })
            return {list[item.index].x, list[item.index].y};
        else
            return get_bounds(level, item).corner();
    });
}

std::vector<Item> find_items_at(const Level& level, Int2 position) {
    std::vector<Item> items;
    for (const Item::Kind kind :
         {Item::hatch, Item::exit, Item::trap, Item::scenery, Item::pool, Item::shape}) {
        for (Item item{kind, count_items(level, kind) - 1}; item.index >= 0; --item.index) {
            if (kind == Item::shape
                    ? contains_pixel(level.terrain[item.index], level.width, position)
                    : get_bounds(level, item).contains(position)) {
                items.push_back(item);
            }
        }
    }
    return items;
}

void move_item(Level& level, Item item, Int2 delta) {
    const IntRect from = get_bounds(level, item);
    delta = {std::clamp(delta.x, std::min(-from.right() - max_overhang, 0),
                        std::max(level.width + max_overhang - from.x, 0)),
             std::clamp(delta.y, std::min(-from.bottom() - max_overhang, 0),
                        std::max(Terrain::height + max_overhang - from.y, 0))};
    if (can_resize(item)) return resize_item(level, item, from.moved(delta));
    visit_list(level, item.kind, [&](auto& list) {
        if constexpr (requires { list.front().x; }) {
            list[item.index].x += delta.x;
            list[item.index].y += delta.y;
        }
    });
    clamp_objects_to_level(level);
}

bool can_resize(Item item) {
    return item.kind == Item::shape || item.kind == Item::pool;
}

void resize_item(Level& level, Item item, IntRect to) {
    if (item.kind == Item::shape)
        fit_shape(level.terrain[item.index], to);
    else
        level.pools[item.index].rect = to_clamped_box(to);
}

Item reorder_item(Level& level, Item item, int direction) {
    const int other = std::clamp(item.index + direction, 0, count_items(level, item.kind) - 1);
    visit_list(level, item.kind, [&](auto& list) { std::swap(list[item.index], list[other]); });
    return {item.kind, other};
}

Item duplicate_item(Level& level, Item item) {
    if (is_full(level, item.kind)) return item;
    visit_list(level, item.kind,
               [&](auto& list) { list.insert(list.begin() + item.index, list[item.index]); });
    ++item.index;
    move_item(level, item, {16, can_resize(item) ? -8 : 0});
    return item;
}

bool can_remove(const Level& level, Item item) {
    return item.kind < Item::exit || count_items(level, item.kind) > 1;
}

void remove_item(Level& level, Item item) {
    if (can_remove(level, item))
        visit_list(level, item.kind, [&](auto& list) { list.erase(list.begin() + item.index); });
}

std::optional<Item> add_item(Level& level, Item::Kind kind, const Shape& shape_template,
                             const std::vector<Int2>& path) {
    if (is_full(level, kind)) return {};
    const Int2 position = kind >= Item::scenery && kind != Item::hatch
                              ? snap_to_terrain(level, path.back())
                              : path.back();
    switch (kind) {
    case Item::shape: level.terrain.push_back(make_shape(shape_template, path)); break;
    case Item::pool: level.pools.push_back({to_clamped_box(get_drag_bounds(path))}); break;
    case Item::scenery: level.scenery.push_back({.x = position.x, .y = position.y}); break;
    case Item::trap: level.traps.push_back({position.x, position.y}); break;
    case Item::exit: level.exits.push_back({position.x, position.y}); break;
    case Item::hatch: level.hatches.push_back({position.x, position.y});
    }
    clamp_objects_to_level(level);
    return Item{kind, count_items(level, kind) - 1};
}

int get_min_width(const Level& level) {
    int width = 0;
    for (const Item::Kind kind : {Item::hatch, Item::exit, Item::trap}) {
        for (Item item{kind, 0}; item_exists(level, item); ++item.index)
            width = std::max(width, get_anchor(level, item).x + 1);
    }
    return width;
}

Level make_blank_level() {
    Level level{.lumikins = 10,
                .save = 8,
                .hatches = {{96, 128}},
                .exits = {{400, 176}},
                .terrain = {{.box = {0, 176, 480, 56}}}};
    level.skills.counts.fill(2);
    return level;
}

} // namespace lumikins::editor
