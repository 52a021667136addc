#pragma once

#include <Scene/game_context.hpp>
#include <Scene/style.hpp>

namespace lumikins {

/// What an overlay tells the `PlayScene` under it to do.
enum class PlayCommand {
    none,
    restart,
    rewind,
    finish,
    toggle_collision_view,
    watch_last_run,
    watch_best_win,
    watch_solution,
    end_playtest
};

/// A menu over a level. Its result is a `PlayCommand`.
class LevelOverlay : public wick::Scene {
public:
    bool is_overlay() const override { return true; }
    void checksum(wick::Hash& hash) const override { hash.add(menu_.get_focus()); }
    PlayCommand get_result() const { return command_; }

protected:
    LevelOverlay(GameContext& game, ChosenLevel level)
        : game_(game), chosen_(std::move(level)), menu_(game.app.ui) {}

    /// Without the `level` parameter, it is the level being played, or else the first.
    static ChosenLevel read_level(GameContext& game, const wick::yaml::Node& params);

    void close(PlayCommand command);
    ui::Widget& add_command_button(Rect box, const char* text_key, PlayCommand command);
    /// Returns to where the level was opened: the level menu or the editor.
    void leave_level();
    void add_leave_button(Rect box);

    GameContext& game_;
    const ChosenLevel chosen_;
    ui::Menu menu_;

private:
    PlayCommand command_ = PlayCommand::none;
};

} // namespace lumikins
