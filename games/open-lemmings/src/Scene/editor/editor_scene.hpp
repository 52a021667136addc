#pragma once

#include <Scene/editor/preview.hpp>
#include <Scene/editor/solution_monitor.hpp>
#include <Scene/editor/solution_offer.hpp>
#include <Scene/editor/solvability_check.hpp>
#include <Scene/editor/toolbar.hpp>

#include <wick/app/screens.hpp>

namespace lumikins {

/// The level editor. It connects the document, tools and panels, and confirms any action that would
/// lose data.
class EditorScene : public wick::Scene {
public:
    struct Arguments {
        std::optional<ChosenLevel> level{}; ///< none for a new level
    };
    static constexpr std::array params{"level"};
    static Arguments read_arguments(GameContext& game, const wick::yaml::Node& node);

    EditorScene(GameContext& game, const Arguments& arguments);

    void update() override;
    void draw(Canvas& canvas) const override;
    void checksum(wick::Hash& hash) const override;

    const Level& level() const { return document_.level(); }
    const editor::EditTool& tool() const { return tool_; }
    const editor::Toolbar& toolbar() const { return toolbar_; }
    const editor::SolvabilityCheck& solvability_check() const { return solvability_check_; }

private:
    using Action = std::function<void()>;

    Message get_message();
    void start_playtest(const std::vector<Step>* autoplay_steps);
    void open_menu();
    void offer_autosave();
    void show_dialog(const char* title, std::string message,
                     std::vector<wick::MenuScreen::Button> buttons, bool focus_last_button = false);
    /// Calls `on_done` only if the level was saved.
    void save(const Action& on_done);
    void write(bool as_copy, const Action& on_done);
    /// Returns an action that calls `on_done` after the changes are saved or explicitly discarded.
    Action confirm_unsaved_changes(Action on_done);

    GameContext& game_;
    editor::LevelDocument document_;
    editor::EditTool tool_;
    editor::SolvabilityCheck solvability_check_;
    editor::SolutionMonitor solution_monitor_;
    editor::SolutionOffer solution_offer_;
    editor::Toolbar toolbar_;
    Banner banner_;
    mutable editor::Preview preview_;
    bool is_autosave_offered_ = false;
    std::string combined_text_; // the storage of a `Message`
};

} // namespace lumikins
