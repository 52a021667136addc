#pragma once

#include <Sim/level.hpp>

#include <wick/platform/files.hpp>

namespace lumikins {

inline constexpr int level_format = 1;

/// The limits of the level format. Together they bound the time and memory needed to load a level.
namespace limits {
inline constexpr int min_width = 480, max_width = 8192;
inline constexpr int lumikins = 10'000, skills = 9999, interval = 100'000;
inline constexpr int coordinate = 16'384; // absolute value, for shapes and scenery
inline constexpr int stroke_radius = 256;
inline constexpr int shapes = 50'000, points = 2000;    // points per shape
inline constexpr std::int64_t painting = 8'000'000'000; // see `estimate_raster_cost`
inline constexpr int objects = 1000;                    // per list: hatches, exits, pools, traps
inline constexpr int scenery = 10'000, steps = 100'000, records = 32, tick = 100'000'000;
inline constexpr std::size_t id_bytes = 160; // fits in a JSON key even if fully escaped
inline constexpr std::size_t text_bytes = 2000;
} // namespace limits

enum class Syntax { yaml, json };

/// JSON for the extension `.json`, otherwise YAML.
Syntax get_syntax(const wick::Path& path);

/// Reads a level file. Invalid content throws a `wick::Error` with the file, line and cause.
Level load_level(const wick::Path& path);
/// Parses a level from `text`. Errors report `source` as the file name.
Level parse_level(const std::string& text, const std::string& source);

/// Serializes `level` so that `parse_level` returns an equal level.
std::string serialize_level(const Level& level, Syntax syntax = Syntax::yaml);

} // namespace lumikins
