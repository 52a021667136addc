#pragma once

/// The constants of the rules, in pixels and ticks.
namespace lumikins::rules {

/// Incremented when a change to the rules could alter a stored replay. Replays of every earlier
/// version are played under the current rules. Version 2: a step up does not pass through steel.
inline constexpr int version = 2;

inline constexpr int ticks_per_second = 30;
inline constexpr int level_height = 232;
inline constexpr int body_height = 12;

inline constexpr int hatch_opens = 10, first_release = 40;

inline constexpr int step_up = 6, step_down = 4;
inline constexpr int fall_speed = 2, max_safe_fall = 80, glider_opens = 20;
inline constexpr int climb_ticks = 2, pull_up_ticks = 8;

inline constexpr int fuse_ticks = 90, crater_radius = 14, crater_lift = 4;
inline constexpr int block_radius_x = 5, block_radius_y = 9;

inline constexpr int bricks = 12, brick_length = 8, brick_height = 2, brick_advance = 4;
inline constexpr int brick_ticks = 16, brick_laid_at = 8, brick_warnings = 3, shrug_ticks = 20;

inline constexpr int tunnel_height = 14, tunnel_ticks = 3;
inline constexpr int tunnel_cut_length = 4; // a tunnel is cut this far ahead of the feet
inline constexpr int bash_lookahead = 10; // a basher continues while a wall is within this distance
inline constexpr int swing_ticks = 12;    // the period of a bash, mine or dig animation
inline constexpr int shaft_radius = 5, shaft_core_radius = 2, dig_ticks = 4;

inline constexpr int trigger_radius_x = 3, trigger_radius_y = 8, trap_cooldown = 60;
inline constexpr int step_y_tolerance = 4; // of a solution's `y`

} // namespace lumikins::rules
