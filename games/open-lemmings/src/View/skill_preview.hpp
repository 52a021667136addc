#pragma once

#include <View/render_state.hpp>

namespace lumikins {

/// Predicts a skill's effect by simulating it on a copy of the world.
class SkillPreview {
public:
    enum class Outcome { unknown, survives, saved, lost };

    SkillPreview();

    /// Runs the prediction, unless the arguments equal those of the last call.
    void predict(const World& world, int number, Skill skill);
    /// `to_view` converts level coordinates to view coordinates.
    void draw(Canvas& canvas, Art& art, wick::FunctionRef<Vec2(Vec2)> to_view) const;

    Outcome get_outcome() const { return outcome_; }
    /// The Lumikin's state at the end of the prediction.
    const Lumi& get_final_state() const { return final_state_; }
    /// Vertical spans, one pixel wide, of the terrain that the skill removes or adds.
    std::span<const wick::IntRect> get_removed_spans() const { return removed_spans_; }
    std::span<const wick::IntRect> get_added_spans() const { return added_spans_; }

private:
    void simulate(int number, Skill skill);
    void diff_terrain(const Terrain& current);

    std::tuple<std::uint64_t, int, Skill> cache_key_{};
    std::optional<World> predicted_world_;
    Lumi final_state_;
    Outcome outcome_ = Outcome::unknown;
    std::vector<Vec2> path_;
    std::vector<wick::IntRect> removed_spans_, added_spans_;
};

} // namespace lumikins
