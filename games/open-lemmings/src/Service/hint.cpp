#include <Service/hint.hpp>

#include <Sim/solver/metered_search.hpp>

namespace lumikins {
namespace {

using OptionalOrders = std::optional<std::vector<Step>>;

/// The rest of `hint_work_limit` is reserved for finding a tick to rewind to.
constexpr std::int64_t plan_work_limit = hint_work_limit * 7 / 8;

enum class SuffixOrder { shortest_first, longest_first };

/// The orders of the first suffix of `steps` that wins from `world`.
Resumable<OptionalOrders> find_winning_suffix(WorkMeter& meter, const World& world,
                                              std::span<const Step> steps, SuffixOrder order,
                                              std::int64_t work_limit) {
    for (std::size_t i = 0; i <= steps.size() && meter.work() < work_limit; ++i) {
        const std::size_t length = order == SuffixOrder::shortest_first ? i : steps.size() - i;
        RunOutcome outcome = co_await simulate_steps(meter, world, steps.last(length), work_limit);
        if (outcome.result == RunResult::won) co_return std::move(outcome.orders);
    }
    co_return std::nullopt;
}

/// Simulates `world` up to `tick`, and applies that tick's orders. Returns false if the meter
/// reaches `work_limit` first.
Resumable<bool> advance_to_tick(WorkMeter& meter, World& world, Autoplay& autoplay, int tick,
                                std::int64_t work_limit) {
    for (autoplay.apply(world); world.tick() < tick; autoplay.apply(world)) {
        if (meter.work() >= work_limit) co_return false;
        const std::int64_t initial_work = world.work();
        world.step();
        co_await meter.charge(world.work() - initial_work);
    }
    co_return true;
}

/// A tick before that of `world` from which a suffix of the level's solution wins: the latest one,
/// in steps of two seconds or more, if the work limit allows testing them all.
Resumable<std::optional<int>> find_rewind_tick(WorkMeter& meter, World world,
                                               std::vector<Step> past_orders) {
    const int current_tick = world.tick();
    const int interval = std::max(2 * rules::ticks_per_second, current_tick / 100);
    const auto get_half_limit = [&] { return (meter.work() + hint_work_limit) / 2; };

    world.restart();
    Autoplay autoplay(std::move(past_orders));
    std::vector<Snapshot> snapshots;
    const std::int64_t replay_limit = get_half_limit();
    for (int tick = 0; tick < current_tick; tick += interval) {
        const bool has_arrived =
            co_await advance_to_tick(meter, world, autoplay, tick, replay_limit);
        if (!has_arrived) break;
        snapshots.push_back(world.take_snapshot());
    }

    // Tick 0 is tested first, as a fallback. Then the scan goes backwards from the present, and
    // switches to bisection when half of the work is spent.
    const std::int64_t scan_limit = get_half_limit();
    std::optional<int> rewind_tick;
    std::size_t first = 0, end = snapshots.size(); // the range of snapshots that may be better
    while (first < end && meter.work() < hint_work_limit) {
        const std::size_t index = first == 0                  ? 0
                                  : meter.work() < scan_limit ? end - 1
                                                              : (first + end) / 2;
        world.restore(snapshots[index]);
        const OptionalOrders orders = co_await find_winning_suffix(
            meter, world, world.level().solution, SuffixOrder::longest_first, hint_work_limit);
        if (orders) rewind_tick = world.tick();
        if (orders || index == 0) {
            first = index + 1;
        } else {
            end = index;
        }
    }
    co_return rewind_tick;
}

Resumable<Hint> compute_hint(WorkMeter& meter, World world, std::vector<Step> past_orders,
                             std::vector<Step> previous_plan) {
    OptionalOrders plan;
    if (!previous_plan.empty()) {
        plan = co_await find_winning_suffix(meter, world, previous_plan,
                                            SuffixOrder::shortest_first, plan_work_limit);
    }
    if (!plan) {
        plan = co_await find_winning_suffix(meter, world, world.level().solution,
                                            SuffixOrder::shortest_first, plan_work_limit);
    }
    if (!plan) plan = co_await search_for_win(meter, world, {}, plan_work_limit);
    if (!plan) {
        const std::optional<int> tick =
            co_await find_rewind_tick(meter, std::move(world), std::move(past_orders));
        co_return tick ? Hint{.kind = Hint::Kind::rewind, .rewind_tick = *tick} : Hint{};
    }
    if (plan->empty()) co_return Hint{.kind = Hint::Kind::wait};

    const Step first_order = plan->front();
    Autoplay no_orders;
    const bool has_arrived =
        co_await advance_to_tick(meter, world, no_orders, *first_order.tick, hint_work_limit);
    if (!has_arrived) co_return Hint{};
    const Lumi& target = *world.find_lumikin(*first_order.lumikin);
    co_return Hint{.kind = Hint::Kind::assign_skill,
                   .plan = std::move(*plan),
                   .position = {target.x, target.y}};
}

} // namespace

ResumableTask<Hint> make_hint_task(World world, std::vector<Step> past_orders,
                                   std::vector<Step> previous_plan) {
    return {hint_work_limit, [initial_world = std::move(world), orders = std::move(past_orders),
                              plan = std::move(previous_plan)](WorkMeter& meter) mutable {
                return compute_hint(meter, std::move(initial_world), std::move(orders),
                                    std::move(plan));
            }};
}

} // namespace lumikins
