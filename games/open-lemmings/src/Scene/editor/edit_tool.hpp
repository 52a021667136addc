#pragma once

#include <Scene/editor/items.hpp>
#include <Scene/editor/level_document.hpp>
#include <View/camera.hpp>

namespace lumikins::editor {

/// Handles pointer gestures on the level: add, select, move, reshape, pan and zoom.
class EditTool {
public:
    /// A draggable point of the selected item, in view coordinates.
    struct Handle {
        enum Kind { corner, control_point, midpoint };

        Kind kind;
        int index;
        Vec2 position;
    };

    static constexpr int grid_step = 8;

    EditTool(const wick::Input& input, LevelDocument& document);

    /// The kind of item that the next drag adds. If empty, a drag selects and moves.
    std::optional<Item::Kind> kind_to_add;
    /// The form and attributes of the next shape.
    Shape shape_template;
    std::optional<Item> selected;
    std::optional<int> selected_point;
    bool snaps_to_grid = false;
    wick::Smooth<Camera> camera;

    void update(bool is_pointer_free);
    bool is_dragging() const { return gesture_ != Gesture::none; }
    /// Returns null unless the selected item is a shape.
    const Shape* get_selected_shape() const;
    void for_each_handle(const Camera& view_camera,
                         wick::FunctionRef<void(const Handle&)> visit) const;

    /// Removes the selected control point if the shape has enough others, or else the selected
    /// item.
    void remove_selected();
    /// Changes the radius of the selected control point, or of all points if none is selected.
    void change_stroke_radius(int delta);
    void set_camera_center(Vec2 position) { target_camera_.centre = position; }
    void cycle_zoom();

private:
    enum class Gesture { none, pan, add, move, handle };

    void clear_stale_selection();
    void begin_gesture(Vec2 view_position);
    void update_gesture(Vec2 view_position);
    void drag_handle(Level& level, Int2 delta) const;
    void end_gesture();
    void update_camera();
    Int2 snap_to_grid(Int2 position) const;
    Int2 to_level_position(Vec2 view_position) const;

    const wick::Input& input_;
    LevelDocument& document_;
    Camera target_camera_;
    Gesture gesture_ = Gesture::none;
    Handle handle_{};
    std::vector<Int2> path_;
    bool was_selected_ = false;
};

} // namespace lumikins::editor
