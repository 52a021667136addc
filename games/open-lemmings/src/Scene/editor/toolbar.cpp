// The toolbar's input handling and drawing. toolbar_buttons.cpp defines the buttons.
#include <Scene/editor/toolbar.hpp>

#include <wick/core/formatted.hpp>

#include <climits>

namespace lumikins::editor {

Toolbar::Button& Toolbar::add_button(std::string name, Rect box, DrawContent draw_content,
                                     std::function<void()> press) {
    return buttons_.emplace_back(
        Button{std::move(name), box, std::move(draw_content), std::move(press)});
}

void Toolbar::update() {
    const wick::Input& input = game_.app.input;
    const wick::Pointer& pointer = input.pointer();
    rebuild_menu();
    menu_.update();
    if (!tool_.is_dragging()) {
        if (input.repeated("undo")) document_.undo();
        if (input.repeated("redo")) document_.redo();
        if (input.pressed("delete")) tool_.remove_selected();
    }
    const Button* hovered = (pointer.hovering || pointer.down) && !tool_.is_dragging()
                                ? find_button_at(pointer.at)
                                : nullptr;
    hover_updates_ = std::exchange(hovered_, hovered) != hovered ? 0
                     : pointer.released                          ? INT_MIN
                                                                 : hover_updates_ + 1;
}

/// Rebuilds the menu when the set of visible buttons changes.
void Toolbar::rebuild_menu() {
    std::size_t visible_count = 0;
    const auto is_unchanged = [&](const Button& button) {
        if (button.is_visible && !button.is_visible()) return true;
        const std::size_t index = visible_count++;
        return index < visible_buttons_.size() && visible_buttons_[index] == &button;
    };
    if (std::ranges::all_of(buttons_, is_unchanged) && visible_count == visible_buttons_.size())
        return;
    menu_.clear();
    visible_buttons_.clear();
    for (const Button& button : buttons_) {
        if (button.is_visible && !button.is_visible()) continue;
        visible_buttons_.push_back(&button);
        const auto draw = [&theme = game_.app.ui.theme, &button](Canvas& canvas, Rect box,
                                                                 const ui::State& state) {
            if (button.is_visible && !button.is_visible())
                return; // its item was removed in this update
            button.draw_content(
                canvas, box.centre(),
                draw_button(canvas, theme, box, state, button.is_active && button.is_active()));
        };
        menu_.add(
            {.box = button.box, .draw = draw, .press = button.press, .enabled = button.enabled});
    }
    const auto pan_to = [this](Vec2 position) {
        tool_.set_camera_center(
            {(position.x - minimap_box.x) / minimap_box.w * document_.level().width,
             tool_.camera.now().centre.y});
    };
    menu_.add({.box = minimap_box.grown(5), .drag = pan_to});
}

void Toolbar::draw(Canvas& canvas) const {
    draw_bar(canvas, game_.app.ui.theme);
    draw_overlay_panel(canvas, game_.app.ui.theme, minimap_box.grown(2));
    menu_.draw(canvas);
}

const Toolbar::Button* Toolbar::find_button_at(Vec2 position) const {
    const auto found = std::ranges::find_if(
        visible_buttons_, [&](const Button* button) { return button->box.contains(position); });
    return found == visible_buttons_.end() ? nullptr : *found;
}

std::string_view Toolbar::get_tooltip() const {
    if (!hovered_ || hover_updates_ <= 24) return {};
    return game_.app.texts(wick::Formatted("editor.{}", hovered_->name));
}

Rect Toolbar::get_button_box(std::string_view name) const {
    const auto found = std::ranges::find(visible_buttons_, name, &Button::name);
    if (found == visible_buttons_.end())
        throw wick::Error("the toolbar has no visible button named " + wick::in_quotes(name));
    return (*found)->box;
}

bool Toolbar::is_kind_selected(Item::Kind kind) const {
    return !tool_.kind_to_add && tool_.selected && tool_.selected->kind == kind &&
           item_exists(document_.level(), *tool_.selected);
}

void Toolbar::edit_shape_attributes(wick::FunctionRef<void(Shape&)> edit) {
    if (!is_kind_selected(Item::shape)) return edit(tool_.shape_template);
    document_.apply_edit([&](Level& level) { edit(level.terrain[tool_.selected->index]); });
}

} // namespace lumikins::editor
