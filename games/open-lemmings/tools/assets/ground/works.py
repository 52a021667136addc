"""Scenery that was made: lamps, posts, ruins and banners. Each stands on the origin."""

import numpy as np

from ground import motifs
from ground.canvas import BLOCK, METAL, PEBBLE, ROUND, SOFT, STONE, Canvas, Finish, Paint
from ground.motifs import leaf_clump
from ground.palette import FLAME, GOLD, IRON, IVORY, Palette
from ground.plants import BARK, FOOT
from ground.shapes import arc, box, curve, leaf, mirrored, oval, path, spiral, toothed, turn
from ground.walls import block, glyph, voussoirs

CLOTH = Finish(bevel=0.8, relief=0.4, shadow=1, fade=1.3)


def pole(c: Canvas, x: float, height: float, width: float, paint: Paint) -> None:
    c.put(box(x - width / 2, -height, width, height + 3), paint, 3, Finish(2, 0.9, 0.7, shadow=1))


def _lantern(c: Canvas, at: complex, frame: Paint) -> None:
    c.put(at + mirrored(3.8 - 4j, 2.6 + 4j), FLAME, 3.2, Finish(fade=-1.4))
    c.put(oval(at + 1j, 1.4, 2.2), FLAME, 5.8)
    c.put([at + mirrored(0.6 - 8j, 2 - 6j, 5.4 - 4j, 5.4 - 3.2j), at + box(-3.2, 4, 6.4, 1.4)]
          + [c.stroke(at + path(3.7 * x - 4j, 2.6 * x + 4j), 0.7) for x in (-1, 1)], frame, 3,
          METAL)


def hung_lantern(c: Canvas, p: Palette) -> None:
    c.put(c.stroke(curve(FOOT, -3 - 22j, -5 - 47j, 11 - 37j), 3.4, 1.4), p.wood, 3, BARK)
    _lantern(c, 9 - 29j, IRON)
    motifs.blades(c, 1j, 8, 6, p.leaf, 3.4)


def street_lamp(c: Canvas, p: Palette) -> None:
    c.put(mirrored(1 - 36j, 1 - 14j, 2.2 - 13j, 1.6 - 11j, 2.2 - 3j, 4 - 1j, 4 + FOOT), IRON, 3.4,
          ROUND)
    for side in (1, -1):
        scroll = spiral(0, 2.8, 1.5)
        c.put(c.stroke(side * (3.6 + scroll.real) + 1j * (scroll.imag - 31), 0.7), p.metal, 3.4)
    _lantern(c, -41j, IRON)


def brazier(c: Canvas, p: Palette) -> None:
    for x, height, tone in ((-3, 10, 2.4), (3, 11, 2.4), (0, 16, 3.2), (0, 9, 5.4)):
        c.put(leaf(x - 18j, complex(x * 0.4, -height), 0.24), FLAME, tone, Finish(fade=-1.6))
    c.put(mirrored(2 - 15j, 2 - 5j, 5 - 2j, 5 + FOOT), p.stone, 3, ROUND)
    c.put(mirrored(8 - 20j, 7 - 17j, 3 - 14j), p.metal, 3, METAL)


def orb_lamp(c: Canvas, p: Palette) -> None:
    c.put(mirrored(3.5 - 26j, 1 - 23j, 1 - 6j, 4 - 1j, 4 + FOOT), GOLD, 3, ROUND)
    c.put(oval(-31j, 4.6), p.glow, 4.4, SOFT)
    c.put(c.stroke(arc(-31j, 6.4, -50, 230), 1.1), GOLD, 3.4, METAL)


def crystal_lamp(c: Canvas, p: Palette) -> None:
    motifs.crystals(c, -12j, 16, p.glow)
    for n, half in enumerate((7, 5.6, 4.4)):
        motifs.pebble(c, -5.4j * n, half * 0.75, p.stone, 3)


def signpost(c: Canvas, p: Palette) -> None:
    pole(c, 0, 27, 3, p.wood)
    for y, heading in ((-22, turn(-5)), (-14, turn(184))):
        c.put(y * 1j + heading * path(-7 - 3j, 8 - 3j, 12, 8 + 3j, -7 + 3j), p.wood, 3.8, STONE)
        c.carve([c.stroke(y * 1j + heading * path(x, x + 3), 0.8) for x in (-4.5, 0, 4.5)])


def fence(c: Canvas, p: Palette) -> None:
    c.put([box(-17, y, 34, 2) for y in (-12, -5)], p.wood, 2.4, BLOCK)
    for x in range(-14, 15, 7):
        c.put(x + FOOT + mirrored(-20j, 2 - 17j, 2) * turn(c.between(-5, 5) * c.fine), p.wood,
              c.between(3, 3.8), BLOCK)


def totem(c: Canvas, p: Palette) -> None:
    for n in range(3):
        _laid(c, -7, -10 - 12 * n, 15, 12, p.stone)
        glyph(c, -4j - 12j * n - 0.5, 3.8, (0, 3, 2)[n])
    c.put(mirrored(5 - 38j, 10 - 40j, 8 - 34j), p.accent, 3, BLOCK)


def mooring(c: Canvas, p: Palette) -> None:
    for x, height in ((3, 17), (-2, 25)):
        pole(c, x, height, 5.5, p.wood)
    for y in (-13, -11, -9):
        c.put(c.stroke(curve(-5 + 1j * y, 1j * (y + 2), 6 + 1j * y), 1.6), IVORY, 2.8, ROUND)
    motifs.starfish(c, -2 - 19j, 3, p.accent)


def gauge(c: Canvas, p: Palette) -> None:
    c.put([c.stroke(curve(-12j, 10 - 13j, 9 - 10j, 9 + FOOT), 2.6), box(-2, -22, 4, 25)], p.metal,
          3, ROUND)
    c.put([box(-3, y, 6, 2) for y in (-17, -5)], GOLD, 3, METAL)
    _dial(c, -26j, 6.5)


def _dial(c: Canvas, at: complex, radius: float) -> None:
    c.put(oval(at, radius), GOLD, 3.2, METAL)
    c.put(oval(at, radius - 1.5), IVORY, 3.8, Finish(fade=-1))
    c.put([oval(mark, 0.45) for mark in arc(at, radius - 2.7, 0, 315, 8)]
          + [c.stroke(path(at, at + hand * radius), 0.9, 0.4) for hand in (0.35 - 0.4j,
                                                                           -0.35 - 0.1j)],
          IRON, 1)


def _laid(c: Canvas, x: float, y: float, width: float, height: float, paint: Paint) -> None:
    """A block in its mortar."""
    c.put(box(x + 0.2, y, width - 0.4, height), paint, 1)
    c.put(block(c, x, y, width, height), paint, c.between(2.6, 3.6), BLOCK)


def _pier(c: Canvas, x: float, courses: int, paint: Paint) -> None:
    for n in range(courses):
        _laid(c, x - n % 2, -3 - 6 * n, 8 + n % 2 * 2, 6, paint)


def broken_arch(c: Canvas, p: Palette) -> None:
    _pier(c, -21, 6, p.stone)
    _pier(c, 14, 4, p.stone)
    c.put(c.stroke(arc(-33j, 17.5, 180, 295), 4), p.stone, 1)
    voussoirs(c, -33j, 14.5, 9, p.stone, standing=6)
    c.put(block(c, 0, 0, 8, 6) * turn(-20) + 3 - 3j, p.stone, 3, BLOCK)
    for at, size in ((-20 - 2j, 6), (-19 - 36j, 4.5), (-13 - 46j, 4), (20 - 20j, 4)):
        leaf_clump(c, at, size, p.leaf, 3.2)


def broken_wall(c: Canvas, p: Palette) -> None:
    for row, (first, last) in enumerate(((0, 5), (0, 5), (0, 4), (0, 4), (0, 4), (0, 4), (0, 3),
                                         (0, 3), (1, 2))):
        for n in range(first, last):
            if not (2 <= row <= 5 and n == 1):
                _laid(c, n * 9 - 22 + row % 2 * 3, -2 - row * 5, 9, 5, p.soil)
    c.put([box(-7, -27, 1, 20), box(-12, -19, 12, 1)], IRON, 3)
    leaf_clump(c, 16 - 3j, 6, p.leaf, 3)


def colonnade(c: Canvas, p: Palette) -> None:
    for x, height in ((-15, 46), (2, 46), (19, 21)):
        c.put(x + path(-4 + 0j, -4 - 1j * height, -1j * (height - 2), 4 - 1j * (height + 1), 4),
              p.stone, 3.4, Finish(4, 0.7, 0.6))
        c.shade([box(x + n, 3 - height, 0.7, height - 4) for n in (-2, 0, 2)], -0.9)
        c.put([box(x - 6, y, 12, 4) for y in ((-1, -height - 1) if height > 30 else (-1,))],
              p.stone, 3.4, BLOCK)
    c.put(path(-23 - 47j, -23 - 53j, -2 - 62j, 3 - 56j, 9 - 53j, 7 - 47j), p.stone, 3.4, STONE)
    c.carve(box(-21, -52, 27, 0.9))


def timber_frame(c: Canvas, p: Palette) -> None:
    for side in (-1, 1):
        c.put(c.stroke(path(side * 15 - 26j, side * 5 - 37j), 2.6), p.wood, 2.4, BLOCK)
        pole(c, side * 15, 38, 4.4, p.wood)
    c.put(path(-21 - 42j, 17 - 40j, 14 - 38j, 20 - 36j, -21 - 37j), p.wood, 3.2, STONE)
    c.put(box(-0.4, -37, 0.8, 7), IRON, 4)
    _lantern(c, -24j, IRON)


def wreck(c: Canvas, p: Palette) -> None:
    for n, x in enumerate((-22, -13, -4, 5)):
        c.put(c.stroke(curve(x + 4 + FOOT, x - 5 - 10j, x - 1 - 1j * (22 + n * 5)), 3, 1.6), p.wood,
              2.6, BARK)
    for n in range(4):
        c.put(c.stroke(curve(-26 + n * 7 - 4j * n, 14 - 4j * n + 2j, 19 + n * 1.5 - 9j - 6j * n),
                       4),
              p.wood, 3.2, BLOCK)
    c.put(c.stroke(curve(10 + FOOT, 26 - 8j, 25 - 44j), 4, 2.4), p.wood, 3.4, BARK)
    motifs.starfish(c, 6 - 9j, 3.4, p.accent)


def furnace(c: Canvas, p: Palette) -> None:
    c.put([box(3, -56, 7, 26), box(1, -57, 11, 3)], p.metal, 2.6, ROUND)
    c.put(mirrored(*curve(-38j, 17 - 38j, 18 + FOOT)), p.stone, 2.6, Finish(8, 0.6, 1, shadow=1))
    c.carve([box(-half, y, 2 * half, 0.8) for half, y in ((9, -32), (13, -26), (15, -20))])
    c.put([arc(-9j, 7, 180, 360), box(-7, -9, 14, 9)], FLAME, 2.6, Finish(fade=-3))
    c.put([box(x, -16, 1, 17) for x in (-4, -1, 2, 5)], IRON, 1.6)
    voussoirs(c, -9j, 7, 6, p.stone)


def stopped_clock(c: Canvas, p: Palette) -> None:
    c.put(mirrored(-62j, 11 - 54j, 11 - 36j, 8 - 34j, 8 - 6j, 11 - 4j, 11 + FOOT), p.soil, 3, STONE)
    c.carve(box(-5, -32, 10, 24), 2.2)
    c.put([c.stroke(path(-32j, 1.5 - 15j), 0.9), oval(1.5 - 14j, 3)], GOLD, 3.4, METAL)
    _dial(c, -46j, 8.5)
    c.put(c.stroke(14 - 45j + spiral(0, 4.5, 2), 0.7), GOLD, 3.6)


def pennant(c: Canvas, p: Palette) -> None:
    t = np.linspace(0, 1, 16)
    c.put(c.stroke(25 * t + 1j * (-39 + 2.2 * np.sin(t * 8) * t + 3 * t), 11, 0.6), p.accent, 3.2,
          CLOTH)
    c.shade([box(x, -48, 3, 18) for x in (7, 18)], -0.9)
    c.put(toothed(4.5 - 39j, 3, 4, [1, 0.4]), GOLD, 4.6)
    pole(c, 0, 46, 2, p.wood)
    c.put(oval(-47j, 1.8), GOLD, 3.8, PEBBLE)


def standard(c: Canvas, p: Palette) -> None:
    pole(c, 0, 48, 2, p.wood)
    hem = mirrored(7 - 43j, 7 - 15j, -21j)
    c.put(hem, GOLD, 3.4, CLOTH)
    c.put(mirrored(6 - 43j, 6 - 17.4j, -22.4j), p.accent, 2.8, Finish(fade=1.4))
    c.shade([box(x, -43, 1.4, 23) for x in (-3.6, 2.6)], -0.6)
    c.put([leaf(-28j, -10j, 0.28), box(-9, -45, 18, 2), leaf(-46j, -7j)], GOLD, 4, METAL)


def bunting(c: Canvas, p: Palette) -> None:
    cord = curve(-24 - 33j, -19j, 24 - 33j, count=15)
    c.put(c.stroke(cord, 0.5), IVORY, 2.4)
    for n in range(0, 14, 2):
        a, b = cord[n], cord[n + 2]
        c.put(path(a + 0.6, b - 0.6, (a + b) / 2 + 7.5j), (p.accent, GOLD, p.leaf)[n % 3], 3.4,
              CLOTH)
    for x in (-24, 24):
        pole(c, x, 35, 2, p.wood)
