#pragma once

#include <Scene/game_context.hpp>
#include <Sim/run_outcome.hpp>
#include <View/playback.hpp>

namespace lumikins {

/// The state of a level in play: the run, the selected skill, and pause, rewind, undo and restart.
///
/// After a backward seek, later orders stay on the timeline while the game is paused, so that the
/// player can scrub both ways. Resuming discards them, unless a replay is being watched.
class PlaySession {
public:
    PlaySession(GameContext& context, ChosenLevel level, std::optional<bool> hd);

    GameContext& game;
    const ChosenLevel chosen;
    const std::optional<bool> hd_override;
    Playback playback;
    wick::Smooth<Camera> camera;
    Skill skill = Skill::climb;
    std::optional<Facing> facing_filter;
    bool is_fast_forwarding = false, shows_collision_view = false;
    /// The run pauses automatically at this tick.
    std::optional<int> pause_tick;

    const Level& level() const { return chosen.level; }
    const World& world() const { return playback.world(); }
    Art& art() const { return select_art(game, hd_override); }
    bool is_paused() const { return is_paused_; }
    bool is_watching() const { return is_watching_; }
    /// A watched replay becomes the player's run only once the player gives an order.
    bool is_player_run() const { return is_player_run_; }
    bool is_rewinding() const { return rewind_duration_ > 0; }
    /// Increases with each order, seek and restart.
    int revision() const { return revision_; }
    int restart_count() const { return restart_count_; }

    /// Advances by one update.
    void update();
    void select_skill(Skill selected);
    /// Assigns the selected skill to Lumikin `number`. Returns whether the rules accepted it.
    bool assign_skill(int number);

    /// Pausing also ends fast-forward, since a pause usually precedes a precise order.
    void set_paused(bool pause) {
        is_paused_ = pause;
        is_fast_forwarding = is_fast_forwarding && !pause;
    }
    /// Call it in each update in which the rewind action is held.
    void rewind() { is_rewind_held_ = true; }
    void seek(int tick);
    void step(int direction);
    /// Seeks to three seconds before the run became unwinnable, or else back by one tick.
    void rewind_before_loss();
    bool can_undo() const { return playback.timeline().orders_taken() > 0 || previous_attempt_; }
    /// Undoes the last order or, if there is none, the last restart.
    void undo();
    void restart();

    void watch_replay(std::vector<Step> orders);
    void take_over();
    /// Advances a won run to its last arrival, so that finishing early costs no medal. Returns
    /// whether that is complete; a large crowd needs many calls.
    bool simulate_remaining_arrivals();
    /// Stores the run, if it is won and is the player's.
    void record_win();
    const std::optional<std::vector<Step>>& get_playtest_win() const { return playtest_win_; }
    std::vector<Step> get_applied_orders() const;

private:
    struct Attempt {
        std::vector<Step> orders;
        int tick;
    };

    struct FinishSimulation {
        int revision;
        RunEvaluator evaluator;
    };

    void start_run(std::vector<Step> orders);
    void update_rewind();

    bool is_player_run_ = true, is_paused_ = false, is_watching_ = false, is_rewind_held_ = false,
         is_win_recorded_ = false;
    int rewind_duration_ = 0, revision_ = 0, restart_count_ = 0;
    int last_winnable_tick_ = 0;
    std::optional<Attempt> previous_attempt_;
    std::optional<FinishSimulation> finish_simulation_;
    std::optional<Score> recorded_score_;
    std::optional<std::vector<Step>> playtest_win_;
};

} // namespace lumikins
