#pragma once

#include <Service/level_io/score.hpp>
#include <Sim/level.hpp>

#include <wick/io/yaml.hpp>

namespace lumikins {

inline constexpr int replay_format = 1;

/// The orders of one run.
struct Replay {
    std::string level; // its id
    std::vector<Step> steps;
    /// A stored win's score. While `seal` matches the level, the steps and the score, the replay
    /// need not be simulated to rank it.
    Score score{};
    std::string seal{};
    bool operator==(const Replay&) const = default;
};

/// Reads a replay. One that is broken, or was made under newer rules, is a `wick::Error`.
Replay read_replay(const wick::yaml::Node& file);
/// The same from text. Errors name `source` as their file.
Replay parse_replay(const std::string& text, const std::string& source);

/// Serializes the replay as YAML, which `parse_replay` reads back equal.
std::string format_replay(const Replay& replay);

} // namespace lumikins
