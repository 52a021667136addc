#include <Scene/editor/editor_scene.hpp>

#include <Scene/editor/settings_panel.hpp>
#include <Scene/menus/level_scene.hpp>
#include <Scene/play/play_scene.hpp>
#include <Service/sounds.hpp>

namespace lumikins {

EditorScene::Arguments EditorScene::read_arguments(GameContext& game,
                                                   const wick::yaml::Node& node) {
    if (!node["level"]) return {};
    return {load_level_param(game, node["level"])};
}

EditorScene::EditorScene(GameContext& game, const Arguments& arguments)
    : game_(game), document_(game), tool_(game.app.input, document_),
      solvability_check_(game, document_,
                         [this](const std::vector<Step>& steps) { start_playtest(&steps); }),
      solution_monitor_(game.app, document_), solution_offer_(game.app, document_),
      toolbar_(game, document_, tool_,
               {.play = [this] { start_playtest(nullptr); },
                .check = [this] { solvability_check_.toggle(); },
                .settings =
                    [this] {
                        game_.app.scenes.push(
                            std::make_unique<editor::SettingsPanel>(game_, document_));
                    },
                .menu = [this] { open_menu(); }}),
      banner_(game.app) {
    if (arguments.level) document_.open(*arguments.level);
}

void EditorScene::update() {
    const wick::Input& input = game_.app.input;
    if (!std::exchange(is_autosave_offered_, true)) offer_autosave();
    if (input.pressed("menu") && !tool_.is_dragging()) return open_menu();
    if (!input.dropped().empty())
        confirm_unsaved_changes(
            [this, file = input.dropped()] { open_level_file(game_, file, LevelMode::edit); })();
    play_music(game_.app.audio, world_names[level().world]);

    const wick::Pointer& pointer = input.pointer();
    const bool is_pointer_free =
        !toolbar_.has_pointer(pointer.at) && !banner_.has_widget_at(pointer.at);
    toolbar_.update();
    tool_.update(is_pointer_free);
    solvability_check_.update();
    solution_monitor_.update(tool_.is_dragging());
    solution_offer_.update();
    banner_.update(tool_.is_dragging() ? Message{} : get_message());
    document_.update();
}

Message EditorScene::get_message() {
    const wick::Texts& texts = game_.app.texts;
    if (const std::string_view tooltip = toolbar_.get_tooltip(); !tooltip.empty()) return {tooltip};
    if (tool_.kind_to_add)
        return {
            texts(*tool_.kind_to_add <= editor::Item::pool ? "editor.draw_it" : "editor.place_it")};
    if (Message offer = solution_offer_.get_message(); offer && !solvability_check_.is_running())
        return offer;
    Message warning = solution_monitor_.get_message();
    if (Message result = solvability_check_.get_message()) {
        if (warning && !solvability_check_.is_running())
            result.text = combined_text_ =
                std::string(warning.text) + ' ' + std::string(result.text);
        return result;
    }
    if (warning) return warning;
    return {document_.can_undo() || tool_.selected ? "" : std::string_view(texts("editor.begin"))};
}

void EditorScene::start_playtest(const std::vector<Step>* autoplay_steps) {
    ChosenLevel playtest{level()};
    if (autoplay_steps) playtest.level.solution = *autoplay_steps;
    game_.app.scenes.push<PlayScene>(
        {.level = std::move(playtest), .autoplay = autoplay_steps != nullptr},
        [this](std::optional<std::vector<Step>> win) {
            if (win) solution_offer_.set_winning_orders(std::move(*win));
        });
}

void EditorScene::checksum(wick::Hash& hash) const {
    hash.add(document_.version());
    if (game_.app.checksum_version >= 2) hash.add(document_.get_content_hash());
}

void EditorScene::open_menu() {
    wick::SceneStack& scenes = game_.app.scenes;
    show_dialog(
        "editor.title", "",
        {{"editor.save", [this] { save([] {}); }},
         {"editor.save_copy", [this] { write(true, [] {}); }},
         {"editor.new", confirm_unsaved_changes([&scenes] { scenes.replace<EditorScene>(); })},
         {"editor.open", confirm_unsaved_changes(
                             [&scenes] { scenes.replace<LevelScene>({.mode = LevelMode::edit}); })},
         {"editor.leave",
          confirm_unsaved_changes([&scenes] { scenes.replace<LevelScene>({.directory = "."}); })},
         {"menu.cancel", [] {}}});
}

void EditorScene::offer_autosave() {
    const std::optional<editor::LevelDocument::AutosaveEntry> autosave =
        document_.find_orphaned_autosave();
    if (!autosave) return;
    // The back action presses the last button, so that button must not lose data.
    show_dialog("editor.rescue_title",
                game_.app.texts("editor.rescue", {{"name", autosave->level.name}}),
                {{"editor.discard", [this, autosave] { document_.discard(*autosave); }},
                 {"editor.restore", [this, autosave] { document_.restore(*autosave); }}},
                true);
}

void EditorScene::show_dialog(const char* title, std::string message,
                              std::vector<wick::MenuScreen::Button> buttons,
                              bool focus_last_button) {
    wick::SceneStack& scenes = game_.app.scenes;
    for (wick::MenuScreen::Button& button : buttons) {
        button.press = [&scenes, action = button.press] {
            scenes.pop();
            action();
        };
    }
    auto dialog = std::make_unique<wick::Dialog>(game_.app, title, std::move(message), buttons);
    if (focus_last_button) dialog->set_focus(static_cast<int>(buttons.size()) - 1);
    scenes.push(std::move(dialog));
}

void EditorScene::save(const Action& on_done) {
    if (!document_.would_overwrite()) return write(false, on_done);
    show_dialog("editor.overwrite_title", game_.app.texts("editor.overwrite"),
                {{"editor.save_copy", [this, on_done] { write(true, on_done); }},
                 {"editor.replace", [this, on_done] { write(false, on_done); }},
                 {"menu.cancel", [] {}}});
}

void EditorScene::write(bool as_copy, const Action& on_done) {
    wick::App& app = game_.app;
    try {
        const wick::Path& file = as_copy ? document_.save_as_copy() : document_.save();
        app.notices.show(app.texts("editor.saved", {{"file", wick::to_utf8(file.filename())}}));
        solution_monitor_.request_notice();
    } catch (const std::runtime_error& error) {
        return app.notices.show(app.texts("editor.not_saved", {{"cause", error.what()}}));
    }
    on_done();
}

EditorScene::Action EditorScene::confirm_unsaved_changes(Action on_done) {
    return [this, on_done = std::move(on_done)] {
        if (!document_.has_unsaved_changes()) return on_done();
        const auto discard = [this, on_done] {
            document_.discard_changes();
            on_done();
        };
        show_dialog("editor.unsaved", "",
                    {{"editor.save", [this, on_done] { save(on_done); }},
                     {"editor.discard", discard},
                     {"menu.cancel", [] {}}});
    };
}

void EditorScene::draw(Canvas& canvas) const {
    preview_.draw(canvas, game_, document_, tool_);
    toolbar_.draw(canvas);
    preview_.draw_minimap_panel(canvas, select_art(game_), tool_, editor::Toolbar::minimap_box);
    if (game_.app.scenes.top_name() == "EditorScene") banner_.draw(canvas);
}

} // namespace lumikins
