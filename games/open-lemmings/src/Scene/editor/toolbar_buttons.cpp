#include <Scene/editor/toolbar.hpp>

#include <cmath>

namespace lumikins::editor {
namespace {

constexpr Rect first_bottom_box{2, bar.y + 3, 28, 34}, first_top_box{1, 1, 28, 27};
constexpr float quarter_turn = 1.5708F;

template <class Enum, std::size_t Count>
void cycle_enum(Enum& value, const std::array<std::string_view, Count>& /*names*/) {
    value = static_cast<Enum>((index_of(value) + 1) % Count);
}

void draw_form_icon(Canvas& canvas, Form form, Vec2 center, Color color) {
    const auto polygon = [&](std::initializer_list<Vec2> corners) {
        canvas.transformed({.offset = center}, [&] { canvas.polygon(corners, color); });
    };
    switch (form) {
    case Form::rect: return canvas.rect(Rect::around(center, {15, 11}), color, {.radius = 1});
    case Form::ellipse: return canvas.circle(center, 7, color);
    case Form::polygon: return polygon({{-8, 6}, {-5, -4}, {0, -1}, {4, -7}, {8, 6}});
    case Form::curve:
        for (const Vec2 at : {Vec2(-3.5F, 1.5F), Vec2(0.5F, -2), Vec2(3.5F, 2)})
            canvas.circle(center + at, 4.8F, color);
        return;
    case Form::stroke:
        for (int i = -16; i <= 16; ++i)
            canvas.circle(center + Vec2(i * 0.45F, -4.5F * std::sin(i * 0.17F)), 1.9F - i * 0.04F,
                          color);
    }
}

} // namespace

Toolbar::Toolbar(GameContext& game, LevelDocument& document, EditTool& tool,
                 const Commands& commands)
    : game_(game), document_(document), tool_(tool), menu_(game.app.ui) {
    menu_.pointer_only = true;
    auto row = ui::Flow::across(first_bottom_box, -0.3F);
    add_tools(row);
    row.box.x += 5;
    add_button("undo", row.next(), make_icon("undo"), [this] { document_.undo(); }).enabled =
        [this] { return document_.can_undo(); };
    const auto draw_redo_icon = [this](Canvas& canvas, Vec2 center, Color color) {
        canvas.sprite(select_art(game_).get_icon("undo"), center, {.tint = color, .flip_x = true});
    };
    add_button("redo", row.next(), draw_redo_icon, [this] { document_.redo(); }).enabled = [this] {
        return document_.can_redo();
    };
    add_button("settings", row.next(), make_icon("options"), commands.settings);
    add_button("check", row.next(), make_icon("search"), commands.check);
    add_button("play", row.next(), make_icon("play"), commands.play);
    add_button("menu", row.next(), make_icon("menu"), commands.menu);
    add_properties();
    add_item_commands();
    rebuild_menu();
}

Toolbar::DrawContent Toolbar::make_icon(const char* name, float angle) {
    return [this, name, angle](Canvas& canvas, Vec2 center, Color color) {
        canvas.sprite(select_art(game_).get_icon(name), center, {.tint = color, .angle = angle});
    };
}

Toolbar::DrawContent Toolbar::make_label(TextGetter text, float width) {
    return [this, text = std::move(text), width](Canvas& canvas, Vec2 center, Color color) {
        canvas.label(text(), Rect::around(center, {width - 12, 19}),
                     {.size = 8.5F, .color = color, .align = Align::centre});
    };
}

void Toolbar::add_tools(ui::Flow& row) {
    const auto draw_arrow = [](Canvas& canvas, Vec2 center, Color color) {
        constexpr std::array<Vec2, 7> corners{
            {{-4, -8}, {6, 2}, {1.6F, 2.4F}, {4, 7}, {1.6F, 8.2F}, {-0.8F, 3.4F}, {-4, 6.4F}}};
        canvas.transformed({.offset = center}, [&] { canvas.polygon(corners, color); });
    };
    add_button("select", row.next(), draw_arrow, [this] { tool_.kind_to_add.reset(); }).is_active =
        [this] { return !tool_.kind_to_add; };

    for (std::size_t i = 0; i < form_names.size(); ++i) {
        const auto form = static_cast<Form>(i);
        add_button(
            std::string(form_names[i]), row.next(),
            [form](Canvas& canvas, Vec2 center, Color color) {
                draw_form_icon(canvas, form, center, color);
            },
            [this, form] {
                tool_.kind_to_add = Item::shape;
                tool_.shape_template.form = form;
            })
            .is_active = [this, form] {
            return tool_.kind_to_add == Item::shape && tool_.shape_template.form == form;
        };
    }

    // The icon is the object's sprite in the level's world.
    const auto add_object = [&](const char* name, Item::Kind kind, auto get_image) {
        const auto draw_content = [this, get_image](Canvas& canvas, Vec2 center, Color /*color*/) {
            const wick::Image& image = get_image(
                select_art(game_), select_art(game_).get_world_art(document_.level().world));
            canvas.stretch(
                image, Rect::around(center, image.size() *
                                                (21 / std::max(image.size().x, image.size().y))));
        };
        add_button(name, row.next(), draw_content, [this, kind] {
            tool_.kind_to_add = kind;
        }).is_active = [this, kind] { return tool_.kind_to_add == kind; };
    };
    add_object("hatch", Item::hatch, [](Art& art, const WorldArt& /*world_art*/) {
        return art.get_sheet("props").still("hatch");
    });
    add_object("exit", Item::exit, [](Art& art, const WorldArt& /*world_art*/) {
        return art.get_sheet("props").still("exit");
    });
    add_object("trap", Item::trap, [](Art& /*art*/, const WorldArt& world_art) {
        return world_art.props.still("trap");
    });
    add_object("pool", Item::pool, [](Art& art, const WorldArt& /*world_art*/) {
        return art.get_sheet("pools").still("water").part({0, -2, 16, 12});
    });
    add_object("scenery", Item::scenery, [](Art& /*art*/, const WorldArt& world_art) {
        return world_art.scenery.still("tree");
    });
}

void Toolbar::add_properties() {
    float x = first_top_box.x;
    // Each press cycles to the next value.
    const auto add_property = [&](const char* name, float width, Predicate is_visible,
                                  TextGetter text, std::function<void()> next) {
        add_button(name, {x, first_top_box.y, width, first_top_box.h},
                   make_label(std::move(text), width), std::move(next))
            .is_visible = std::move(is_visible);
        x += width - 2;
    };
    const auto make_kind_predicate = [this](Item::Kind kind) {
        return [this, kind] { return is_kind_selected(kind); };
    };
    const auto make_edit_action = [this](auto edit) {
        return [this, edit] {
            document_.apply_edit([&](Level& level) { edit(level, tool_.selected->index); });
        };
    };
    const Predicate is_shape_active = [this] {
        return is_kind_selected(Item::shape) || tool_.kind_to_add == Item::shape;
    };

    add_property(
        "material", 78, is_shape_active,
        [this] {
            return get_enum_text(game_.app.texts, "material", material_names,
                                 get_shape_attributes().material);
        },
        [this] {
            edit_shape_attributes([](Shape& shape) { cycle_enum(shape.material, material_names); });
        });
    add_property(
        "skin", 66, is_shape_active,
        [this] {
            return get_enum_text(game_.app.texts, "skin", skin_names, get_shape_attributes().skin);
        },
        [this] {
            edit_shape_attributes([](Shape& shape) { cycle_enum(shape.skin, skin_names); });
        });
    add_property(
        "behind", 66, is_shape_active,
        [this] {
            return std::string_view(
                game_.app.texts(get_shape_attributes().behind ? "layer.behind" : "layer.solid"));
        },
        [this] { edit_shape_attributes([](Shape& shape) { shape.behind = !shape.behind; }); });
    for (const int delta : {-1, 1}) {
        add_button(
            delta < 0 ? "thinner" : "thicker",
            {x, first_top_box.y, first_top_box.w, first_top_box.h},
            [delta](Canvas& canvas, Vec2 center, Color color) {
                canvas.circle(center, 3.6F + 2 * delta, color);
            },
            [this, delta] { tool_.change_stroke_radius(delta); })
            .is_visible = [this] {
            return is_kind_selected(Item::shape) && get_shape_attributes().form == Form::stroke;
        };
        x += first_top_box.w - 2;
    }

    x = first_top_box.x;
    add_property(
        "liquid", 78, make_kind_predicate(Item::pool),
        [this] {
            return get_enum_text(game_.app.texts, "liquid", liquid_names,
                                 document_.level().pools[tool_.selected->index].liquid);
        },
        make_edit_action(
            [](Level& level, int index) { cycle_enum(level.pools[index].liquid, liquid_names); }));
    x = first_top_box.x;
    add_property(
        "facing", 78, make_kind_predicate(Item::hatch),
        [this] {
            return get_enum_text(game_.app.texts, "facing", facing_names,
                                 document_.level().hatches[tool_.selected->index].facing);
        },
        make_edit_action([](Level& level, int index) {
            cycle_enum(level.hatches[index].facing, facing_names);
        }));
    x = first_top_box.x;
    add_property(
        "kind", 78, make_kind_predicate(Item::scenery),
        [this] {
            return get_enum_text(game_.app.texts, "scenery", scenery_names,
                                 document_.level().scenery[tool_.selected->index].kind);
        },
        make_edit_action(
            [](Level& level, int index) { cycle_enum(level.scenery[index].kind, scenery_names); }));
    add_property(
        "flip", 66, make_kind_predicate(Item::scenery),
        [this] { return std::string_view(game_.app.texts("editor.flip")); },
        make_edit_action([](Level& level, int index) {
            level.scenery[index].flip = !level.scenery[index].flip;
        }));
}

void Toolbar::add_item_commands() {
    auto row = ui::Flow::across(first_top_box.moved({262, 0}), -2);
    const Predicate has_selection = [this] {
        return tool_.selected && is_kind_selected(tool_.selected->kind);
    };
    const auto make_item_action = [this](auto edit) {
        return [this, edit] {
            document_.apply_edit(
                [&](Level& level) { tool_.selected = edit(level, *tool_.selected); });
        };
    };
    add_button("duplicate", row.next(), make_icon("copy"), make_item_action(duplicate_item))
        .is_visible = has_selection;
    add_button(
        "lower", row.next(), make_icon("next", quarter_turn),
        make_item_action([](Level& level, Item item) { return reorder_item(level, item, -1); }))
        .is_visible = has_selection;
    add_button(
        "raise", row.next(), make_icon("back", quarter_turn),
        make_item_action([](Level& level, Item item) { return reorder_item(level, item, 1); }))
        .is_visible = has_selection;
    Button& delete_button =
        add_button("delete", row.next(), make_icon("trash"), [this] { tool_.remove_selected(); });
    delete_button.is_visible = has_selection;
    delete_button.enabled = [this, has_selection] {
        return has_selection() && can_remove(document_.level(), *tool_.selected);
    };
    row.box.x += 4;
    add_button("grid", row.next(), make_icon("grid"), [this] {
        tool_.snaps_to_grid = !tool_.snaps_to_grid;
    }).is_active = [this] { return tool_.snaps_to_grid; };
    add_button("zoom", row.next(), make_icon("zoom_in"), [this] { tool_.cycle_zoom(); });
}

} // namespace lumikins::editor
