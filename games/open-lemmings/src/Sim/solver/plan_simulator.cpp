#include <Sim/solver/plan_simulator.hpp>

#include <Sim/steady_state_detector.hpp>

#include <climits>

namespace lumikins::search {
namespace {

constexpr int poll_interval = 8; // ticks between samples of features and tests for quiescence
constexpr std::size_t max_checkpoint_count = 256;

// The window of a position trigger, in ticks relative to the action's original tick: how early it
// may fire, when any Lumikin may take it, and when it expires.
constexpr int max_early_ticks = 40, any_lumikin_delay = 100, expiry_delay = 700;
constexpr int position_y_tolerance = 8;

/// A worker that changes nothing for this long is ignored: it may be stuck between two blockers.
constexpr int stuck_timeout = 200;
constexpr int never = INT_MAX;

} // namespace

PlanSimulator::PlanSimulator(const SearchProblem& problem, WorkMeter& meter)
    : problem_(problem), meter_(meter),
      checkpoint_interval_(128 * (1 + problem.world.level().lumikins / 500)), world_(problem.world),
      features_(problem), checkpoints_{{problem.start, features_}},
      charged_world_work_(world_.work()) {}

Resumable<> PlanSimulator::simulate_parent(const Plan& plan, CandidateIndex* candidates,
                                           wick::Random& random) {
    checkpoints_.erase(checkpoints_.begin() + 1, checkpoints_.end());
    start_run(checkpoints_.front(), plan, never);
    for (bool was_quiescent = false; !world_.ended(); step_world()) {
        if (world_.tick() == checkpoints_.back().snapshot.counters.tick + checkpoint_interval_ &&
            checkpoints_.size() < max_checkpoint_count) {
            checkpoints_.push_back({world_.take_snapshot(), features_});
        }
        execute_due_actions();
        was_quiescent = was_quiescent || (world_.tick() % poll_interval == 0 && is_quiescent());
        const bool is_recording =
            candidates && candidates->record_tick(world_, was_quiescent, random);
        co_await meter_.charge(take_work() + (candidates ? candidates->take_work() : 0));
        if (was_quiescent && !is_recording) break;
    }
    co_return {};
}

Resumable<> PlanSimulator::simulate_mutation(const MutatedPlan& mutation) {
    const std::size_t index =
        std::max(mutation.divergence_tick - problem_.get_start_tick(), 0) / checkpoint_interval_;
    start_run(checkpoints_[std::min(index, checkpoints_.size() - 1)], mutation.plan,
              mutation.divergence_tick);
    for (; !world_.ended(); step_world()) {
        execute_due_actions();
        co_await meter_.charge(take_work());
        if (world_.tick() % poll_interval == 0 && is_quiescent()) break;
    }
    co_return {};
}

Resumable<bool> PlanSimulator::simulate_to_result() {
    SteadyStateDetector detector;
    while (world_.saved() < problem_.min_saved && world_.lost() <= problem_.max_lost &&
           !detector.is_steady()) {
        step_world();
        uncharged_work_ += detector.observe(world_);
        co_await meter_.charge(take_work());
    }
    co_return world_.saved() >= problem_.min_saved;
}

void PlanSimulator::start_run(const Checkpoint& checkpoint, const Plan& plan, int divergence_tick) {
    world_.restore(checkpoint.snapshot);
    features_ = checkpoint.features;
    last_change_tick_ = next_due_tick_ = world_.tick();
    executed_plan_.clear();
    pending_actions_.clear();
    uncharged_work_ += std::ssize(plan);
    for (const Action& action : plan) {
        PendingAction pending{
            .action = action, .due_tick = action.tick, .is_exact = action.tick < divergence_tick};
        if (action.tick < world_.tick() && pending.is_exact) {
            pending.is_done = true;
            executed_plan_.push_back(action);
        } else if (!pending.is_exact && action.trigger != Action::Trigger::tick) {
            pending.due_tick = std::max(action.tick - max_early_ticks, divergence_tick);
            for (int i = 0; action.trigger == Action::Trigger::after_previous &&
                            i < std::ssize(pending_actions_);
                 ++i) {
                const Action& earlier = pending_actions_[i].action;
                if (earlier.lumikin == action.lumikin && is_behavior_skill(earlier.skill))
                    pending.predecessor = i;
            }
            if (pending.predecessor >= 0) {
                pending.due_tick =
                    pending_actions_[pending.predecessor].is_done ? action.tick : never;
            }
        }
        pending_actions_.push_back(pending);
    }
}

void PlanSimulator::execute_due_actions() {
    if (world_.tick() < next_due_tick_) return;
    next_due_tick_ = never;
    uncharged_work_ += std::ssize(pending_actions_) / 2;
    for (std::size_t i = 0; i < pending_actions_.size(); ++i) {
        PendingAction& pending = pending_actions_[i];
        if (!pending.is_done && pending.due_tick <= world_.tick()) {
            if (const Lumi* lumi = find_target(pending)) execute_action(i, *lumi);
        }
        if (!pending.is_done) next_due_tick_ = std::min(next_due_tick_, pending.due_tick);
    }
}

/// The Lumikin that the action applies to now. If there is none, it is rescheduled or expires.
const Lumi* PlanSimulator::find_target(PendingAction& pending) {
    const Action& action = pending.action;
    const Lumi* original = world_.find_lumikin(action.lumikin);
    const int delay = world_.tick() - action.tick;
    if (pending.is_exact || pending.predecessor >= 0 || action.trigger == Action::Trigger::tick) {
        pending.is_done = true;
        return original && world_.can_assign_skill(*original, action.skill) ? original : nullptr;
    }
    const auto matches_trigger = [&](const Lumi& lumi) {
        return lumi.x == action.x && lumi.facing == action.facing &&
               std::abs(lumi.y - action.y) <= position_y_tolerance &&
               world_.can_assign_skill(lumi, action.skill);
    };
    if (original && matches_trigger(*original)) return original;
    pending.is_done = delay > expiry_delay;
    // A Lumikin moves at most one column per tick, so its distance bounds its arrival time.
    int min_wait = original ? std::abs(original->x - action.x) : 1;
    if (delay >= any_lumikin_delay || (!original && action.lumikin <= world_.released())) {
        uncharged_work_ += std::ssize(world_.lumikins()) / 4;
        min_wait = poll_interval;
        for (const Lumi& lumi : world_.lumikins()) {
            if (matches_trigger(lumi)) return &lumi;
            min_wait = std::min(min_wait, std::abs(lumi.x - action.x));
        }
    }
    pending.due_tick = world_.tick() + std::max(min_wait, 1);
    return nullptr;
}

void PlanSimulator::execute_action(std::size_t index, const Lumi& lumi) {
    const Action& action = pending_actions_[index].action;
    const auto trigger = !is_behavior_skill(action.skill) ? Action::Trigger::tick
                         : lumi.is_working()              ? Action::Trigger::after_previous
                                                          : Action::Trigger::position;
    executed_plan_.push_back(make_action(action.skill, trigger, lumi, world_.tick()));
    pending_actions_[index].is_done = true;
    uncharged_work_ += std::ssize(pending_actions_) / 4;
    for (PendingAction& successor : pending_actions_) {
        if (successor.predecessor != static_cast<int>(index)) continue;
        successor.due_tick = world_.tick() + successor.action.tick - action.tick;
        successor.action.lumikin = executed_plan_.back().lumikin;
    }
    world_.assign_skill(lumi.number, action.skill);
    last_change_tick_ = world_.tick();
}

void PlanSimulator::step_world() {
    world_.step();
    if (world_.tick() % poll_interval != 0) return;
    for (const Lumi& lumi : world_.lumikins()) features_.mark_position(lumi);
    uncharged_work_ += std::ssize(world_.lumikins());
    if (world_.terrain().hash() != last_terrain_hash_) last_change_tick_ = world_.tick();
    last_terrain_hash_ = world_.terrain().hash();
}

bool PlanSimulator::is_quiescent() const {
    if (next_due_tick_ != never) return false;
    return world_.tick() > last_change_tick_ + stuck_timeout ||
           std::ranges::none_of(world_.lumikins(), [this](const Lumi& lumi) {
               if (lumi.fuse > 0) return true;
               if (lumi.state == State::block) return !world_.terrain().solid(lumi.x, lumi.y);
               return lumi.is_working() && lumi.state != State::shrug;
           });
}

std::int64_t PlanSimulator::take_work() {
    const std::int64_t world_work =
        world_.work() - std::exchange(charged_world_work_, world_.work());
    return world_work + std::exchange(uncharged_work_, 0);
}

} // namespace lumikins::search
