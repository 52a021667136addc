#pragma once

#include <Sim/level.hpp>

#include <wick/core/geometry.hpp>

/// Editing operations on a level's items. Each keeps the level valid.
namespace lumikins::editor {

using wick::Int2;
using wick::IntRect;

/// Identifies an item by its list and its index in that list.
struct Item {
    enum Kind { shape, pool, scenery, trap, exit, hatch }; // in picking order, back to front

    Kind kind;
    int index;

    bool operator==(const Item&) const = default;
};

bool item_exists(const Level& level, Item item);
/// For a shape with control points, returns their bounding box.
IntRect get_bounds(const Level& level, Item item);
/// Returns the point that snaps to the grid: an object's base, or the top-left corner of the
/// bounds.
Int2 get_anchor(const Level& level, Item item);
/// Returns the items that contain `position`, front to back.
std::vector<Item> find_items_at(const Level& level, Int2 position);

void move_item(Level& level, Item item, Int2 delta);
bool can_resize(Item item);
/// Scales a shape or pool to the bounds `to`.
void resize_item(Level& level, Item item, IntRect to);
/// Swaps `item` with the next (`direction` 1) or previous (-1) in its list. Returns its new
/// identity.
Item reorder_item(Level& level, Item item, int direction);
/// Returns the copy, or `item` if its list is full.
Item duplicate_item(Level& level, Item item);
/// The last hatch and the last exit cannot be removed.
bool can_remove(const Level& level, Item item);
void remove_item(Level& level, Item item);

/// Adds an item that was drawn along `path`. A single point gives the default size. A new shape
/// copies its attributes from `shape_template`. Returns nothing if the list is full.
std::optional<Item> add_item(Level& level, Item::Kind kind, const Shape& shape_template,
                             const std::vector<Int2>& path);

/// Returns the smallest width that contains every hatch, exit and trap.
int get_min_width(const Level& level);
/// Returns a level with a floor, a hatch and an exit.
Level make_blank_level();

} // namespace lumikins::editor
