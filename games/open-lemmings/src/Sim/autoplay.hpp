#pragma once

#include <Sim/world.hpp>

namespace lumikins {

/// The lowest-numbered Lumikin that meets the conditions of `step` now and can be assigned its
/// skill. Null if there is none.
const Lumi* find_step_target(const Step& step, const World& world);

/// Assigns the step's skill to that Lumikin, if there is one. Returns the step as an order: a step
/// whose only conditions are `lumikin` and `tick`.
std::optional<Step> try_apply_step(const Step& step, World& world);

/// Applies a list of steps to a world, in order.
class Autoplay {
public:
    explicit Autoplay(std::vector<Step> steps = {}) : steps_(std::move(steps)) {}

    /// Applies the steps that are due; call it before each `World::step`. Returns how many it
    /// applied. If any, the world's events are now those of the assignments.
    int apply(World& world);
    /// Simulates until no Lumikin remains, or until `last_tick`. To simulate to the end of the run,
    /// use `RunEvaluator`.
    void run(World& world, int last_tick);

    /// The steps applied so far, each with its `lumikin` and `tick`.
    const std::vector<Step>& orders() const { return orders_; }
    /// The pending step, or null if all are applied.
    const Step* next() const { return done() ? nullptr : &steps_[orders_.size()]; }
    int steps_left() const { return static_cast<int>(steps_.size() - orders_.size()); }
    bool done() const { return steps_left() == 0; }

private:
    std::vector<Step> steps_, orders_;
};

} // namespace lumikins
