#pragma once

#include <Service/level_io/output_node.hpp>
#include <Sim/level.hpp>

#include <wick/io/yaml.hpp>

// Serialization of step lists, shared by level files, replay files and the solver's output.
namespace lumikins {

std::vector<Step> read_steps(const wick::yaml::Node& list);

OutputNode encode_steps(std::span<const Step> steps);

/// Formats a YAML map entry: `key`, then one step per line.
std::string serialize_steps(const std::string& key, std::span<const Step> steps);

wick::Json steps_to_json(std::span<const Step> steps);

} // namespace lumikins
