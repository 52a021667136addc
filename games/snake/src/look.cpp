#include "look.hpp"

#include <glm/common.hpp>

#include <array>

namespace snake {
namespace {

constexpr Color ink = rgb(0x06181d);

void draw_face(Canvas& canvas, float seconds, bool dazed) {
    const float tongue = dazed ? 4 : 5 * std::sin(seconds * 7) * std::sin(seconds * 1.3F);
    if (tongue > 1) canvas.line({6, 0}, {6 + tongue, 0}, 1.2F, red);
    for (const float side : {-1.0F, 1.0F}) {
        if (tongue > 1) canvas.line({6 + tongue, 0}, {8 + tongue, 1.5F * side}, 0.9F, red);
        const Vec2 eye{0.8F, 3.5F * side};
        canvas.circle(eye, 3.3F, mix(teal, ink, 0.4F));
        canvas.circle(eye, 2.8F, white);
        if (!dazed) canvas.circle(eye + Vec2(0.9F, 0), 1.6F, ink);
        for (const Vec2 arm : {Vec2(1.4F), Vec2(1.4F, -1.4F)}) {
            if (dazed) canvas.line(eye - arm, eye + arm, 0.9F, ink);
        }
    }
}

/// The body's cells as one unbroken line, which may run off the board, with one more at each end.
std::vector<Vec2> unwrapped(const Game& game) {
    std::vector<Vec2> line{game.body().front() + game.heading()};
    const auto add = [&, size = Vec2(game.size())](Vec2 cell) {
        line.push_back(cell + glm::round((line.back() - cell) / size) * size);
    };
    for (const Int2 cell : game.body()) add(cell);
    add(game.last_tail());
    line.push_back(2.0F * line.back() - line.end()[-2]);
    return line;
}

} // namespace

void draw_night(Canvas& canvas, float seconds) {
    canvas.gradient(canvas.view(), rgb(0x050f1c), rgb(0x0b2f33));
    Random random(3);
    for (int blade = 0; blade < 90; ++blade) {
        const Vec2 root{random.real(-5, 485), 272};
        const float height = random.real(8, 16) + std::abs(root.x - 240) * random.real(0, 0.2F);
        const float lean = height * (random.real(-0.3F, 0.3F) + 0.05F * std::sin(seconds + blade));
        canvas.polygon(std::array{root - Vec2(3, 0), root + Vec2(lean / 4 - 2, -height / 2),
                                  root + Vec2(lean, -height), root + Vec2(3, 0)},
                       mix(rgb(0x12474a), ink, blade / 90.0F));
    }
    for (int firefly = 0; firefly < 28; ++firefly) {
        const Vec2 home{random.real(0, 480), random.real(20, 260)};
        const float time = seconds * random.real(0.3F, 0.7F) + firefly;
        const Vec2 at = home + 9.0F * Vec2(std::sin(time), std::cos(1.3F * time));
        canvas.glow(at, 7, lime.faded(0.2F + 0.2F * std::sin(3 * time)));
        canvas.glow(at, 1.6F, white.faded(0.5F + 0.5F * std::sin(3 * time)));
    }
}

void draw_fruit(Canvas& canvas, Vec2 at, float seconds) {
    canvas.transformed({.offset = at, .scale = 1 + 0.06F * std::sin(seconds * 5)}, [&] {
        canvas.glow({0, 0}, 26, red.faded(0.45F));
        canvas.line({0, -4}, {1, -7.5F}, 1.1F, rgb(0xb07a4a));
        canvas.polygon(std::array<Vec2, 4>{{{1, -6}, {2.5F, -8.5F}, {6, -8.5F}, {4, -6}}}, lime);
        canvas.circle({0, 0.6F}, 5.8F, mix(red, ink, 0.25F));
        canvas.circle({-0.5F, 0}, 5, red);
        canvas.circle({-2, -1.8F}, 1.4F, rgb(0xffd9cf));
    });
}

void draw_snake(Canvas& canvas, FunctionRef<Vec2(float)> spine, float length, float seconds,
                bool dazed) {
    // Beads so close that they make a tube, from the tail to the head.
    const auto beads = [&](float apart, auto draw) {
        for (int bead = static_cast<int>(length / apart); bead >= 0; --bead) {
            const float back = bead * apart,
                        taper = 0.4F + 0.6F * ease((length - back) / 1.6F + 0.15F);
            draw(spine(back), (5.4F + 1.8F * ease(1.3F - 1.4F * back)) * taper,
                 mix(lime, teal, back / std::max(length, 6.0F)));
        }
    };
    beads(1, [&](Vec2 at, float, Color skin) { canvas.glow(at, 22, skin.faded(0.16F)); });
    beads(0.1F, [&](Vec2 at, float size, Color skin) {
        canvas.circle(at + Vec2(0, 1), size + 0.6F, mix(skin, ink, 0.6F));
    });
    beads(0.1F, [&](Vec2 at, float size, Color skin) { canvas.circle(at, size, skin); });
    beads(0.5F, [&](Vec2 at, float size, Color skin) {
        if (size < 5.5F) canvas.circle(at, size * 0.3F, mix(skin, white, 0.5F));
    });
    const Vec2 way = spine(0) - spine(0.2F);
    canvas.transformed({.offset = spine(0), .angle = std::atan2(way.y, way.x)},
                       [&] { draw_face(canvas, seconds, dazed); });
}

void draw_game(Canvas& canvas, const Game& game, float progress, float seconds) {
    canvas.rect(board.grown(4), teal.faded(0.12F), {.radius = 7});
    canvas.rect(board.grown(1), teal.faded(0.5F), {.radius = 3});
    canvas.rect(board, rgb(0x0a2229), {.radius = 2});
    for (int y = 0; y < board_cells.y; ++y) {
        for (int x = y % 2; x < board_cells.x; x += 2) {
            canvas.rect(Rect::around(middle_of({x, y}), Vec2(cell_size)), rgb(0x0c282f));
        }
    }
    if (game.fruit() != game.body().front()) draw_fruit(canvas, middle_of(game.fruit()), seconds);

    // A curve through each cell, from the middle of one side to that of the next.
    const std::vector<Vec2> line = unwrapped(game);
    const auto spine = [&](float back) {
        const float along = back + 2.5F - progress, t = along - std::floor(along);
        const Vec2* cell = &line[std::min<std::size_t>(along, line.size() - 2)];
        return middle_of(glm::mix(glm::mix(cell[-1], cell[0], 0.5F + t / 2),
                                  glm::mix(cell[0], cell[1], t / 2), t));
    };
    const bool growing = game.last_tail() == game.body().back();
    const float length = game.body().size() - 1 - (growing ? 1 - progress : 0);

    // What runs off one edge comes in at the other: draw it once for each board that it crosses.
    std::vector<Vec2> laps;
    for (const Vec2 cell : line) {
        const Vec2 lap = glm::floor(cell / Vec2(board_cells));
        if (!std::ranges::contains(laps, lap)) laps.push_back(lap);
    }
    const bool dazed = game.over() && game.fruit() != game.body().front();
    canvas.clipped(board, [&] {
        for (const Vec2 lap : laps) {
            canvas.transformed({.offset = -lap * board.size()},
                               [&] { draw_snake(canvas, spine, length, seconds, dazed); });
        }
    });
}

} // namespace snake
