#include <Scene/play/play_session.hpp>

#include <Service/sounds.hpp>
#include <View/follow_camera.hpp>

namespace lumikins {
namespace {

constexpr int fast_forward_speed = 5;
constexpr int min_rewind_duration = 18; // in updates, so that a tap has a visible effect

} // namespace

PlaySession::PlaySession(GameContext& context, ChosenLevel level, std::optional<bool> hd)
    : game(context), chosen(std::move(level)), hd_override(hd), playback(chosen.level),
      camera(get_initial_camera(chosen.level)) {
    const auto* first = std::ranges::find_if(
        all_skills, [&](Skill candidate) { return chosen.level.skills[candidate] > 0; });
    if (first != all_skills.end()) skill = *first;
}

void PlaySession::update() {
    update_rewind();
    if (!is_paused_ && !is_watching_) playback.drop_future();
    playback.update(is_paused_           ? 0
                    : is_fast_forwarding ? fast_forward_speed
                                         : 1,
                    pause_tick.value_or(INT_MAX));
    if (pause_tick == world().tick()) {
        pause_tick.reset();
        set_paused(true);
    }
    if (!world().is_unwinnable()) last_winnable_tick_ = world().tick();
    // Record immediately, so that closing the window before the last arrival loses nothing.
    if (!world().won())
        is_win_recorded_ = false;
    else if (!std::exchange(is_win_recorded_, true))
        record_win();
}

void PlaySession::update_rewind() {
    const bool is_held = std::exchange(is_rewind_held_, false);
    rewind_duration_ = is_held || (is_rewinding() && rewind_duration_ < min_rewind_duration)
                           ? rewind_duration_ + 1
                           : 0;
    if (!is_rewinding()) return;
    if (rewind_duration_ == 1) record_win();
    if (rewind_duration_ % 30 == 1 && world().tick() > 0) play_sound(game.app.audio, "rewind");
    seek(world().tick() - std::min(1 + rewind_duration_ / 30, 12));
}

void PlaySession::select_skill(Skill selected) {
    skill = selected;
    play_sound(game.app.audio, world().skills_left(selected) > 0 ? "select" : "refuse");
}

bool PlaySession::assign_skill(int number) {
    if (!playback.give(number, skill)) {
        play_sound(game.app.audio, "refuse");
        return false;
    }
    ++revision_;
    pause_tick.reset();
    // Taking over a replay that is already won counts only if the player has won the level before.
    if (!world().won() || game.progress.get_score(chosen.key)) {
        is_watching_ = false;
        is_player_run_ = true;
    }
    return true;
}

void PlaySession::seek(int tick) {
    if (tick < world().tick() && !is_rewinding()) record_win();
    playback.seek(std::clamp(tick, 0, playback.timeline().furthest_tick()));
    ++revision_;
    pause_tick.reset();
    set_paused(true);
}

void PlaySession::step(int direction) {
    if (direction < 0) return seek(world().tick() - 1);
    set_paused(true);
    playback.step();
}

void PlaySession::rewind_before_loss() {
    seek(std::min(last_winnable_tick_, world().tick()) -
         (world().is_unwinnable() ? 3 * rules::ticks_per_second : 1));
}

void PlaySession::undo() {
    take_over();
    if (!playback.undo()) {
        if (!previous_attempt_) return;
        const Attempt attempt = *std::exchange(previous_attempt_, std::nullopt);
        start_run(attempt.orders);
        playback.seek(attempt.tick);
    }
    seek(world().tick());
    play_sound(game.app.audio, "rewind");
}

void PlaySession::restart() {
    start_run({});
    ++restart_count_;
    camera = Camera{get_initial_camera(level()).centre, 1, camera.now().angle};
}

void PlaySession::watch_replay(std::vector<Step> orders) {
    start_run(std::move(orders));
    is_watching_ = true;
    is_player_run_ = false;
}

void PlaySession::start_run(std::vector<Step> orders) {
    record_win();
    if (is_player_run_ && playback.timeline().orders_taken() > 0)
        previous_attempt_ = {get_applied_orders(), world().tick()};
    playback = Playback(level(), std::move(orders));
    ++revision_;
    pause_tick.reset();
    is_paused_ = is_fast_forwarding = is_watching_ = false;
    is_player_run_ = true;
}

void PlaySession::take_over() {
    is_watching_ = false;
}

bool PlaySession::simulate_remaining_arrivals() {
    constexpr std::int64_t work_per_call = 10'000 * work_per_microsecond;
    if (!world().won()) return true;
    if (!is_watching_) playback.drop_future();
    if (!finish_simulation_ || finish_simulation_->revision != revision_) {
        const Timeline& timeline = playback.timeline();
        std::vector<Step> pending(timeline.orders().begin() + timeline.orders_taken(),
                                  timeline.orders().end());
        finish_simulation_ = {revision_, RunEvaluator(world(), std::move(pending))};
    }
    finish_simulation_->evaluator.advance(work_per_call);
    const RunOutcome outcome = finish_simulation_->evaluator.get_outcome();
    // The view follows the evaluator from arrival to arrival, which shows its progress.
    const std::int64_t max_world_work = world().work() + work_per_call;
    while (world().tick() < outcome.last_arrival_tick) {
        if (world().work() > max_world_work) return false;
        playback.seek(world().tick() + 1);
    }
    if (!finish_simulation_->evaluator.is_finished()) return false;
    playback.seek(outcome.last_arrival_tick);
    finish_simulation_.reset();
    if (!outcome.has_ended) game.app.notices.show(game.app.texts("run.undecided"));
    if (!is_watching_) playback.drop_future();
    return true;
}

void PlaySession::record_win() {
    if (!world().won() || !is_player_run_) return;
    if (chosen.is_playtest()) {
        playtest_win_ = get_applied_orders();
        return;
    }
    // Rewinding a won run calls this on every tick, which must not write a file each time.
    const Score now{world().saved(), world().skills_used()};
    if (recorded_score_ && recorded_score_->merge_best(now) == *recorded_score_) return;
    recorded_score_ = now;
    game.progress.record_win(chosen.key, world(), get_applied_orders());
}

std::vector<Step> PlaySession::get_applied_orders() const {
    const std::vector<Step>& orders = playback.timeline().orders();
    return {orders.begin(), orders.begin() + playback.timeline().orders_taken()};
}

} // namespace lumikins
