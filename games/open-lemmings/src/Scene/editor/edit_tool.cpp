#include <Scene/editor/edit_tool.hpp>

#include <Service/level_io/level_file.hpp>

#include <cmath>

namespace lumikins::editor {
namespace {

// The default zoom fits the level's height below the top bar, with a margin for handles.
constexpr float default_zoom = 0.85F, min_zoom = 0.6F, top_bar_height = 29;
constexpr std::array<Int2, 4> handle_corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

} // namespace

EditTool::EditTool(const wick::Input& input, LevelDocument& document)
    : input_(input), document_(document) {
    camera = target_camera_ = {stage.centre() - Vec2(0, top_bar_height / 2 / default_zoom),
                               default_zoom};
}

void EditTool::update(bool is_pointer_free) {
    const wick::Pointer& pointer = input_.pointer();
    clear_stale_selection();

    if (pointer.pressed && is_pointer_free && stage.contains(pointer.at)) begin_gesture(pointer.at);
    if (pointer.pinch != 1 && is_dragging() &&
        gesture_ != Gesture::pan) { // a pinch cancels the edit
        document_.cancel_preview();
        gesture_ = Gesture::pan;
    }
    if (is_dragging() && pointer.dragging) update_gesture(pointer.at);
    if (is_dragging() && !pointer.down) end_gesture();
    update_camera();
}

/// Undo can remove the selected item or control point.
void EditTool::clear_stale_selection() {
    if (selected && !item_exists(document_.level(), *selected)) selected.reset();
    if (!get_selected_shape() || selected_point >= std::ssize(get_selected_shape()->points))
        selected_point.reset();
}

void EditTool::begin_gesture(Vec2 view_position) {
    const Int2 position = to_level_position(view_position);
    path_ = {kind_to_add ? snap_to_grid(position) : position};
    if (kind_to_add) {
        gesture_ = Gesture::add;
        return update_gesture(view_position);
    }
    float nearest = input_.pointer().touch ? 11 : 6;
    for_each_handle(target_camera_, [&](const Handle& handle) {
        const float distance =
            std::hypot(handle.position.x - view_position.x, handle.position.y - view_position.y);
        if (distance >= nearest) return;
        nearest = distance;
        handle_ = handle;
        gesture_ = Gesture::handle;
    });
    selected_point = gesture_ == Gesture::handle && handle_.kind == Handle::control_point
                         ? std::optional(handle_.index)
                         : std::nullopt;
    if (gesture_ == Gesture::handle) return;

    const std::vector<Item> hits = find_items_at(document_.level(), position);
    was_selected_ = std::ranges::contains(hits, selected);
    if (!was_selected_) selected = hits.empty() ? std::nullopt : std::optional(hits.front());
    gesture_ = selected ? Gesture::move : Gesture::pan;
}

void EditTool::update_gesture(Vec2 view_position) {
    const Int2 position = to_level_position(view_position), delta = position - path_.front();
    if (gesture_ == Gesture::pan) {
        target_camera_.centre -= input_.pointer().drag / target_camera_.zoom;
    } else if (gesture_ == Gesture::add) {
        if (snap_to_grid(position) != path_.back()) path_.push_back(snap_to_grid(position));
        document_.preview_edit(
            [&](Level& level) { selected = add_item(level, *kind_to_add, shape_template, path_); });
    } else if (gesture_ == Gesture::move && selected) {
        document_.preview_edit([&](Level& level) {
            const Int2 from = get_anchor(level, *selected);
            move_item(level, *selected, snap_to_grid(from + delta) - from);
        });
    } else if (selected) {
        document_.preview_edit([&](Level& level) { drag_handle(level, delta); });
    }
}

void EditTool::drag_handle(Level& level, Int2 delta) const {
    if (handle_.kind == Handle::corner) {
        const IntRect from = get_bounds(level, *selected);
        const Int2 corner = handle_corners[handle_.index],
                   fixed = from.corner() + from.size() * (1 - corner);
        const Int2 extent =
            (snap_to_grid(from.corner() + from.size() * corner + delta) - fixed) * (2 * corner - 1);
        const Int2 size{std::max(extent.x, 2), std::max(extent.y, 2)};
        return resize_item(level, *selected, IntRect::at(fixed - size * (1 - corner), size));
    }
    std::vector<ControlPoint>& points = level.terrain[selected->index].points;
    auto point = points.begin() + handle_.index;
    if (handle_.kind == Handle::midpoint) {
        const ControlPoint a = *point, b = points[(handle_.index + 1) % points.size()];
        point =
            points.insert(point + 1, {(a.x + b.x) / 2, (a.y + b.y) / 2, (a.radius + b.radius) / 2});
    }
    const Int2 to = snap_to_grid(Int2(point->x, point->y) + delta);
    point->x = std::clamp(to.x, -limits::coordinate, limits::coordinate);
    point->y = std::clamp(to.y, -limits::coordinate, limits::coordinate);
}

void EditTool::end_gesture() {
    document_.commit_preview();
    if (gesture_ == Gesture::add) kind_to_add.reset();
    if (gesture_ == Gesture::move && was_selected_ && input_.pointer().tapped) {
        // A repeated tap selects the next item behind.
        const std::vector<Item> hits = find_items_at(document_.level(), path_.front());
        if (const auto current = std::ranges::find(hits, selected); current != hits.end())
            selected = current + 1 == hits.end() ? hits.front() : current[1];
    }
    gesture_ = Gesture::none;
}

void EditTool::update_camera() {
    const wick::Pointer& pointer = input_.pointer();
    const bool wheel_scrolls = input_.held("wheel_scrolls") || !stage.contains(pointer.at);
    const Vec2 scroll{input_.axis("scroll_left", "scroll_right") +
                          10 * (pointer.wheel.x - (wheel_scrolls ? pointer.wheel.y : 0)),
                      input_.axis("scroll_up", "scroll_down")};
    target_camera_.centre += scroll * 5.0F / target_camera_.zoom;
    const float factor = pointer.pinch * std::pow(1.2F, (wheel_scrolls ? 0 : pointer.wheel.y) +
                                                            input_.axis("zoom_out", "zoom_in") / 6);
    if (factor != 1)
        target_camera_.zoom_about(
            stage.contains(pointer.at) ? pointer.at : stage.centre(),
            std::clamp(target_camera_.zoom * factor, min_zoom, Camera::max_zoom));
    target_camera_.centre = {std::clamp<float>(target_camera_.centre.x, 0, document_.level().width),
                             std::clamp(target_camera_.centre.y, 0.0F, stage.h)};
    camera.set(target_camera_);
}

void EditTool::cycle_zoom() {
    if (target_camera_.zoom >= 3) {
        target_camera_ = {
            {target_camera_.centre.x, stage.centre().y - top_bar_height / 2 / default_zoom},
            default_zoom};
        return;
    }
    target_camera_.zoom = target_camera_.zoom < 1.7F ? 1.7F : 3;
    if (selected) target_camera_.centre = get_bounds(document_.level(), *selected).centre();
}

const Shape* EditTool::get_selected_shape() const {
    const bool is_shape =
        selected && selected->kind == Item::shape && item_exists(document_.level(), *selected);
    return is_shape ? &document_.level().terrain[selected->index] : nullptr;
}

void EditTool::for_each_handle(const Camera& view_camera,
                               wick::FunctionRef<void(const Handle&)> visit) const {
    if (!selected || !item_exists(document_.level(), *selected) || !can_resize(*selected)) return;
    const std::span<const ControlPoint> points =
        get_selected_shape() ? get_selected_shape()->points : std::span<const ControlPoint>();
    const IntRect box = get_bounds(document_.level(), *selected);
    for (int i = 0; i < std::ssize(handle_corners); ++i) {
        // Offset from the control points, which may lie on the corners.
        const Vec2 offset = Vec2(2 * handle_corners[i] - 1) * (points.empty() ? 0.0F : 9.0F);
        visit({Handle::corner, i,
               view_camera.to_view(box.corner() + box.size() * handle_corners[i]) + offset});
    }
    const auto get_view_position = [&](int i) {
        return view_camera.to_view({points[i % points.size()].x, points[i % points.size()].y});
    };
    for (int i = 0; i < std::ssize(points); ++i) {
        visit({Handle::control_point, i, get_view_position(i)});
        const bool has_next =
            get_selected_shape()->form != Form::stroke || i + 1 < std::ssize(points);
        const Vec2 direction = get_view_position(i + 1) - get_view_position(i);
        if (has_next && std::hypot(direction.x, direction.y) > 20 && points.size() < limits::points)
            visit({Handle::midpoint, i, get_view_position(i) + direction / 2.0F});
    }
}

void EditTool::remove_selected() {
    clear_stale_selection();
    if (!selected || !can_remove(document_.level(), *selected)) return;
    if (selected_point && get_selected_shape()->points.size() >
                              (get_selected_shape()->form == Form::stroke ? 2 : 3)) {
        document_.apply_edit([&](Level& level) {
            std::vector<ControlPoint>& points = level.terrain[selected->index].points;
            points.erase(points.begin() + *selected_point);
        });
    } else {
        document_.apply_edit([&](Level& level) { remove_item(level, *selected); });
        selected.reset();
    }
    selected_point.reset();
}

void EditTool::change_stroke_radius(int delta) {
    document_.apply_edit([&](Level& level) {
        std::span<ControlPoint> points = level.terrain[selected->index].points;
        for (ControlPoint& point : selected_point ? points.subspan(*selected_point, 1) : points) {
            point.radius = std::clamp(point.radius + delta * (1 + point.radius / 12), 1,
                                      limits::stroke_radius);
        }
    });
}

Int2 EditTool::snap_to_grid(Int2 position) const {
    const auto snap = [](float value) {
        return static_cast<int>(std::lround(value / grid_step)) * grid_step;
    };
    return snaps_to_grid ? Int2(snap(position.x), snap(position.y)) : position;
}

Int2 EditTool::to_level_position(Vec2 view_position) const {
    const Vec2 position =
        target_camera_.to_level({std::clamp(view_position.x, 0.0F, stage.w),
                                 std::clamp(view_position.y, 0.0F, stage.h + 40)});
    return {std::lround(position.x), std::lround(position.y)};
}

} // namespace lumikins::editor
