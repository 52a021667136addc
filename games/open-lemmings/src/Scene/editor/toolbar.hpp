#pragma once

#include <Scene/editor/edit_tool.hpp>
#include <Scene/style.hpp>

namespace lumikins::editor {

/// The editor's buttons: tools and commands in the bottom bar, and the selected item's properties
/// along the top. The text key `editor.NAME` is a button's tooltip.
class Toolbar {
public:
    struct Commands {
        std::function<void()> play, check, settings, menu;
    };

    Toolbar(GameContext& game, LevelDocument& document, EditTool& tool, const Commands& commands);

    void update();
    void draw(Canvas& canvas) const;
    bool has_pointer(Vec2 position) const { return menu_.find_widget_at(position) >= 0; }
    std::string_view get_tooltip() const;
    Rect get_button_box(std::string_view name) const;

    static constexpr Rect minimap_box{430, 6, 44, 17};

private:
    using DrawContent = std::function<void(Canvas&, Vec2 center, Color color)>;
    using TextGetter = std::function<std::string_view()>;
    using Predicate = std::function<bool()>;
    struct Button {
        std::string name;
        Rect box;
        DrawContent draw_content;
        std::function<void()> press;
        Predicate is_visible{}, is_active{}, enabled{};
    };

    Button& add_button(std::string name, Rect box, DrawContent draw_content,
                       std::function<void()> press);
    DrawContent make_icon(const char* name, float angle = 0);
    DrawContent make_label(TextGetter text, float width);
    void add_tools(ui::Flow& row);
    void add_properties();
    void add_item_commands();
    /// Edits the selected shape, or else the template for the next shape.
    void edit_shape_attributes(wick::FunctionRef<void(Shape&)> edit);
    const Shape& get_shape_attributes() const {
        return tool_.get_selected_shape() && !tool_.kind_to_add ? *tool_.get_selected_shape()
                                                                : tool_.shape_template;
    }
    bool is_kind_selected(Item::Kind kind) const;
    const Button* find_button_at(Vec2 position) const;
    void rebuild_menu();

    GameContext& game_;
    LevelDocument& document_;
    EditTool& tool_;
    std::deque<Button> buttons_;
    std::vector<const Button*> visible_buttons_;
    ui::Menu menu_;
    const Button* hovered_ = nullptr;
    int hover_updates_ = 0;
};

} // namespace lumikins::editor
