#pragma once

#include <Scene/play/banner.hpp>
#include <Scene/play/target_selector.hpp>
#include <Service/hint.hpp>
#include <Sim/run_outcome.hpp>

namespace lumikins {

/// Progressive hints. The first request shows the level's hint text, the second the skills of its
/// solution, and each further one the next order from the current state.
class Hints {
public:
    Hints(PlaySession& play, TargetSelector& target_selector, CameraController& camera_controller)
        : play_(play), target_selector_(target_selector), camera_controller_(camera_controller) {}

    void request_hint();
    void update();
    Message get_message();
    void draw(Canvas& canvas, const RenderState& render_state, const Camera& camera) const;

    /// The number of the Lumikin that the hinted order must be given to at this tick.
    std::optional<int> get_due_target() const;
    /// Whether the player has asked for an order, which also unlocks watching the solution.
    bool has_reached_last_tier() const { return tier_ == Tier::next_order; }

private:
    enum class Tier { none, level_text, skill_list, next_order };
    enum class State {
        idle,
        showing_text,
        verifying_solution, // before its skills are listed
        computing_hint,
        order_upcoming,
        order_due,
        order_followed,
        offering_rewind
    };

    void enter_state(State state, std::string text);
    void update_solution_verification();
    void start_hint_job();
    void apply_hint(const Hint& hint);
    float get_progress() const;
    std::string format_skill_list() const;
    std::string format_order_text(const char* key) const;

    PlaySession& play_;
    TargetSelector& target_selector_;
    CameraController& camera_controller_;
    Tier tier_ = Tier::none;
    State state_ = State::idle;
    std::string text_;
    int entry_revision_ = 0, entry_tick_ = 0; // of the session, when `state_` was entered
    int state_age_ = 0;                       // in updates
    Hint hint_;
    std::optional<RunEvaluator> solution_evaluator_;
    std::optional<wick::Job<Hint>> job_;
};

} // namespace lumikins
