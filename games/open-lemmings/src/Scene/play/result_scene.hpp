#pragma once

#include <Scene/play/level_overlay.hpp>

namespace lumikins {

/// The outcome of a run, its medals, and what to do next.
class ResultScene : public LevelOverlay {
public:
    struct Arguments {
        ChosenLevel level;
        Score score;
        bool was_watched = false; ///< the run was a replay, not the player's own
        std::optional<bool> hd_override{};
    };
    static constexpr std::array params{"level", "saved", "skills", "watched"};
    static Arguments read_arguments(GameContext& game, const wick::yaml::Node& node);

    ResultScene(GameContext& game, const Arguments& arguments);

    void update() override;
    void draw(Canvas& canvas) const override;

private:
    bool is_won() const { return score_.saved >= chosen_.level.save; }
    void add_buttons();
    void set_medals(const MedalTargets& targets);
    void draw_crowd(Canvas& canvas, Art& art) const;
    void draw_medals(Canvas& canvas, Art& art) const;

    Score score_;
    bool was_watched_;
    std::optional<bool> hd_override_;
    std::optional<wick::Job<MedalTargets>> medal_job_;
    Medals medals_{};
    std::string title_, count_text_;
    std::array<std::string, 3> medal_texts_;
    int age_ = 0, medals_age_ = 0; // in updates
};

} // namespace lumikins
