#pragma once

#include <Scene/play/hud.hpp>
#include <Scene/play/level_overlay.hpp>
#include <Scene/play/tips.hpp>
#include <View/world_view.hpp>

namespace lumikins {

/// Plays a level, or shows a replay of it.
class PlayScene : public wick::Scene {
public:
    /// docs/lumikins/playing.md describes the parameters that these come from.
    struct Arguments {
        ChosenLevel level;
        bool autoplay = false, is_demo = false, force_3d = false;
        std::optional<bool> hd_override{}, bloom_override{};
        std::optional<int> scroll_x{};
        int start_tick = 0;
        float angle = 0;
    };
    static constexpr std::array params{"level",  "auto", "demo",  "hd",     "bloom",
                                       "scroll", "tick", "angle", "force3d"};
    static Arguments read_arguments(GameContext& game, const wick::yaml::Node& node);

    PlayScene(GameContext& game, const Arguments& arguments);
    ~PlayScene() override;

    void update() override;
    void draw(Canvas& canvas) const override;
    void resume() override;
    void checksum(wick::Hash& hash) const override;
    /// The orders of a playtest's last win.
    std::optional<std::vector<Step>> get_result();

    const PlaySession& play() const { return play_; }
    const Hud& hud() const { return hud_; }
    const TargetSelector& target_selector() const { return target_selector_; }
    const Hints& hints() const { return hints_; }
    WorldView& view() const { return view_; }

private:
    void watch_level_file(const Arguments& arguments);
    void update_demo();
    Message select_message();
    Message get_offer();
    int get_occlusion_cost(Rect box) const;
    void open_menu();
    void finish();
    void execute_command(PlayCommand command);
    void draw_fuses(Canvas& canvas, const RenderState& render_state, const Camera& camera) const;

    GameContext& game_;
    PlaySession play_;
    CameraController camera_controller_;
    TargetSelector target_selector_;
    Hints hints_;
    Tips tips_;
    Banner banner_;
    mutable WorldView view_;
    mutable CollisionTexture collision_texture_;
    Hud hud_;
    bool is_demo_, is_menu_requested_ = false;
    std::optional<bool> bloom_override_;
    int updates_since_end_ = 0;
    std::optional<int> finish_revision_; // the run's revision when Finish was requested
    wick::Watcher::Watch level_file_watch_;
};

} // namespace lumikins
