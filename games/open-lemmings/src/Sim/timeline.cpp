#include <Sim/timeline.hpp>

#include <Sim/autoplay.hpp>

namespace lumikins {
namespace {

constexpr int keyframe_interval = 2 * rules::ticks_per_second;
constexpr std::size_t max_keyframe_count = 128;

} // namespace

Timeline::Timeline(const Level& level, std::vector<Step> orders)
    : world_(level), orders_(std::move(orders)), keyframes_(max_keyframe_count) {
    for (Keyframe& buffer : keyframes_) {
        buffer.snapshot.lumikins.reserve(level.lumikins);
        buffer.snapshot.trap_ready_ticks.reserve(level.traps.size());
    }
    events_.reserve(level.lumikins);
    store_keyframe();
}

std::size_t Timeline::find_keyframe_index(int tick) const {
    const auto used = std::span(keyframes_).first(keyframe_count_);
    return std::ranges::upper_bound(used, tick, {}, &Keyframe::tick) - used.begin() - 1;
}

void Timeline::store_keyframe() {
    if (keyframe_count_ == keyframes_.size()) evict_keyframe();
    const auto buffer = keyframes_.begin() + keyframe_count_,
               position = keyframe_count_ == 0
                              ? buffer
                              : keyframes_.begin() + find_keyframe_index(world_.tick()) + 1;
    *buffer = {world_.take_snapshot(std::move(buffer->snapshot)), applied_order_count_};
    std::rotate(position, buffer, buffer + 1);
    ++keyframe_count_;
}

/// Evicts the keyframe that leaves the smallest gap for its distance. Gaps then grow with the
/// square root of their distance from the current tick: a short rewind is always fast, and a long
/// one refills the gap at its target.
void Timeline::evict_keyframe() {
    const auto get_eviction_cost = [this](const Keyframe& keyframe) {
        const std::int64_t gap = std::next(&keyframe)->tick() - std::prev(&keyframe)->tick();
        return gap * gap / (std::abs(keyframe.tick() - world_.tick()) + keyframe_interval);
    };
    const auto end = keyframes_.begin() + keyframe_count_--;
    const auto evicted =
        std::ranges::min_element(keyframes_.begin() + 1, end - 1, {}, get_eviction_cost);
    std::rotate(evicted, evicted + 1, end);
}

void Timeline::step() {
    world_.step();
    events_.assign_range(world_.events());
    const int now = world_.tick();
    furthest_tick_ = std::max(furthest_tick_, now);
    if (now % keyframe_interval == 0 && keyframes_[find_keyframe_index(now)].tick() != now)
        store_keyframe();
    apply_due_orders();
}

void Timeline::apply_due_orders() {
    const std::size_t initial_count = applied_order_count_;
    for (; applied_order_count_ < orders_.size(); ++applied_order_count_) {
        const std::optional<Step> order = try_apply_step(orders_[applied_order_count_], world_);
        if (!order) break;
        orders_[applied_order_count_] = *order;
    }
    if (applied_order_count_ > initial_count) {
        events_.append_range(world_.events());
    }
}

bool Timeline::assign_skill(int number, Skill skill) {
    if (!world_.assign_skill(number, skill)) return false;
    drop_future();
    orders_.push_back({.skill = skill, .lumikin = number, .tick = world_.tick()});
    ++applied_order_count_;
    // The world also lists the earlier orders of this tick, which were reported already.
    auto first = world_.events().end() - 1;
    while (first->kind != EventKind::assign) --first;
    events_.assign(first, world_.events().end());
    return true;
}

void Timeline::seek(int tick) {
    tick = std::max(tick, 0);
    const Keyframe& nearest = keyframes_[find_keyframe_index(tick)];
    if (tick < world_.tick() || nearest.tick() > world_.tick()) restore_keyframe(nearest);
    while (world_.tick() < tick) step();
    events_.clear();
}

void Timeline::restore_keyframe(const Keyframe& keyframe) {
    world_.restore(keyframe.snapshot);
    applied_order_count_ = keyframe.applied_order_count;
    apply_due_orders();
}

bool Timeline::undo() {
    if (applied_order_count_ == 0) return false;
    const int tick = *orders_[applied_order_count_ - 1].tick;
    orders_.resize(applied_order_count_ - 1);
    keyframe_count_ = find_keyframe_index(tick) + 1;
    restore_keyframe(keyframes_[keyframe_count_ - 1]);
    seek(tick);
    drop_future();
    return true;
}

void Timeline::drop_future() {
    orders_.resize(applied_order_count_);
    keyframe_count_ = find_keyframe_index(world_.tick()) + 1;
    furthest_tick_ = world_.tick();
}

} // namespace lumikins
