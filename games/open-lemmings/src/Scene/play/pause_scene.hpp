#pragma once

#include <Scene/play/level_overlay.hpp>

namespace lumikins {

/// The in-game menu.
class PauseScene : public LevelOverlay {
public:
    struct Arguments {
        ChosenLevel level;
        bool shows_collision_view = false;
        bool are_hints_exhausted = false; ///< which unlocks the solution
    };
    static constexpr std::array params{"level", "plain", "hinted"};
    static Arguments read_arguments(GameContext& game, const wick::yaml::Node& node);

    PauseScene(GameContext& game, const Arguments& arguments);

    void update() override;
    void draw(Canvas& canvas) const override;
};

} // namespace lumikins
