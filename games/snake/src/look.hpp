#pragma once

#include "game.hpp"

#include <wick/gfx/canvas.hpp>

namespace snake {

using namespace wick;

inline constexpr Int2 board_cells{20, 16};
inline constexpr float cell_size = 15;
inline constexpr Rect board{90, 15, 300, 240};
inline constexpr Color lime = rgb(0xb4f25c), teal = rgb(0x1fb5a0), red = rgb(0xff5a5f);

inline Vec2 middle_of(Vec2 cell) {
    return board.corner() + (cell + 0.5F) * cell_size;
}

void draw_night(Canvas& canvas, float seconds);
void draw_fruit(Canvas& canvas, Vec2 at, float seconds);
/// `spine` gives the place that lies so many cells behind the head.
void draw_snake(Canvas& canvas, FunctionRef<Vec2(float)> spine, float length, float seconds,
                bool dazed = false);
/// The board with its fruit and its snake, which is `progress` of the way through its last step.
void draw_game(Canvas& canvas, const Game& game, float progress, float seconds);

} // namespace snake
