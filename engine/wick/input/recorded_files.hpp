#pragma once

#include <wick/io/file_table.hpp>
#include <wick/io/yaml.hpp>

/// The lines of a recording that carry files: see docs/engine/testing.md.
namespace wick {

FileObservation read_file_observation(const yaml::Node& line);
Json to_json(const FileObservation& observation);

} // namespace wick
