// The members of `World` that select a Lumikin and assign it a skill.
#include <Sim/behaviors/update_context.hpp>
#include <Sim/world.hpp>

#include <tuple>
#include <utility>

namespace lumikins {
namespace {

/// The behavior that `skill` starts, if it starts one.
std::optional<State> get_behavior(Skill skill) {
    switch (skill) {
    case Skill::block: return State::block;
    case Skill::build: return State::build;
    case Skill::bash: return State::bash;
    case Skill::mine: return State::mine;
    case Skill::dig: return State::dig;
    default: return {};
    }
}

} // namespace

const Lumi* World::find_lumikin(int number) const {
    const auto found = std::ranges::lower_bound(lumikins_, number, {}, &Lumi::number);
    return found != lumikins_.end() && found->number == number ? &*found : nullptr;
}

bool World::can_assign_skill(int number, Skill skill) const {
    const Lumi* lumi = find_lumikin(number);
    return lumi && can_assign_skill(*lumi, skill);
}

bool World::can_assign_skill(const Lumi& lumi, Skill skill) const {
    if (skills_left(skill) == 0) return false;
    switch (skill) {
    case Skill::climb: return !lumi.climbs;
    case Skill::glide: return !lumi.glides;
    case Skill::burst: return lumi.fuse == 0;
    default: return lumi.on_ground() && lumi.state != State::block;
    }
}

bool World::assign_skill(int number, Skill skill) {
    if (!can_assign_skill(number, skill)) return false;
    if (!std::exchange(has_assignment_events_, true)) events_.clear();
    Lumi& lumi = lumikins_[find_lumikin(number) - lumikins_.data()];
    const UpdateContext context{lumi, terrain_, events_, pending_edits_};
    --counters_.skills[skill];
    context.emit_event(EventKind::assign);

    if (skill == Skill::climb) {
        lumi.climbs = true;
    } else if (skill == Skill::glide) {
        lumi.glides = true;
    } else if (skill == Skill::burst) {
        lumi.fuse = rules::fuse_ticks;
        context.emit_event(EventKind::fuse);
    } else if (skill == Skill::build && lumi.state == State::build) {
        ++lumi.queued;
    } else {
        cancel_building(lumi);
        context.set_state(*get_behavior(skill));
        if (skill == Skill::build) lumi.bricks = rules::bricks;
        if (skill == Skill::block) {
            blocker_fields_dirty_ = true;
            context.emit_event(EventKind::block);
        }
    }
    return true;
}

std::optional<int> World::pick_lumikin(int x, int y, Skill skill, std::optional<Facing> facing,
                                       int radius) const {
    const auto get_priority = [&](const Lumi& lumi) {
        // A digger gains nothing from another `dig`.
        const bool is_redundant = skill != Skill::build && get_behavior(skill) == lumi.state;
        const int dx = lumi.x - x, dy = lumi.y - rules::body_height / 2 - y;
        return std::tuple(!can_assign_skill(lumi, skill) || is_redundant,
                          facing && lumi.facing != facing,
                          !(skill == Skill::burst && lumi.state == State::block),
                          !lumi.is_working(), dx * dx + dy * dy);
    };
    const Lumi* best = nullptr;
    for (const Lumi& lumi : lumikins_) {
        const bool is_in_range = std::abs(lumi.x - x) <= radius && y <= lumi.y + radius &&
                                 y >= lumi.y - rules::body_height - radius;
        if (is_in_range && (!best || get_priority(lumi) < get_priority(*best))) best = &lumi;
    }
    return best ? std::optional(best->number) : std::nullopt;
}

} // namespace lumikins
