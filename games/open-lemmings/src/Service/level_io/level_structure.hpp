#pragma once

#include <Service/level_io/level_file.hpp>

#include <wick/io/yaml.hpp>

namespace lumikins {

/// Throws for the first value of a level that is a list, map or scalar where another of the three
/// is expected. The message includes a valid example in `syntax`.
void check_level_structure(const wick::yaml::Node& root, Syntax syntax);

} // namespace lumikins
