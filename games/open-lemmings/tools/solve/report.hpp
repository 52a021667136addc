#pragma once

#include <Sim/run_outcome.hpp>

// The output of `solve`. None of these strings ends with a line break.
namespace lumikins {

/// The level as ASCII art, then one line for each Lumikin.
std::string format_state_text(const World& world);
std::string format_state_json(const World& world);

std::string format_result_text(const World& world, const RunOutcome& outcome,
                               int missed_step_count);
std::string format_result_json(const World& world, const RunOutcome& outcome,
                               int missed_step_count);

} // namespace lumikins
