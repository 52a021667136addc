#pragma once

#include <Sim/world.hpp>

namespace lumikins {

/// Converts `orders`, each with a `lumikin` and a `tick`, to steps with position conditions, which
/// survive more level edits. Each step gets the fewest conditions that yield exactly the same order
/// when the steps are played from `start`.
std::vector<Step> convert_to_position_triggers(const World& start, const std::vector<Step>& orders);

} // namespace lumikins
