"""Each world's one landmark, standing on the origin."""

import numpy as np

from ground import motifs
from ground.canvas import BLOCK, FLAT, LEAF, METAL, PEBBLE, ROUND, STONE, Canvas, Finish
from ground.motifs import leaf_clump
from ground.palette import FLAME, GOLD, IRON, IVORY, Palette
from ground.plants import FOOT
from ground.shapes import (arc, box, curve, leaf, mirrored, oval, path, rounded, spiral, toothed,
                           turn)
from ground.walls import block, glyph
from ground.works import CLOTH, pole


def rune_stone(c: Canvas, p: Palette) -> None:
    for x, height, half in ((-15, 17, 5), (15, 21, 5), (0, 40, 9)):
        motifs.boulder(c, x + path(-half + FOOT, -half - 0.7j * height, -2 - 1j * height,
                                   half * 0.8 - 0.88j * height, half + FOOT), p.stone, 2.8, 0.7)
    coil = spiral(0, 5, 2.25) - 24j
    c.put(c.stroke(np.append(coil, [-15j, -8j]), 0.9), p.glow, 4)
    leaf_clump(c, -7 - 1j, 5, p.leaf, 3.2)


def great_crystal(c: Canvas, p: Palette) -> None:
    motifs.crystals(c, FOOT, 48, p.accent)
    motifs.crystals(c, 7 + FOOT, 19, p.glow, 14)
    motifs.pebble(c, -9 + 0j, 5, p.stone, 2.8)


def anvil(c: Canvas, p: Palette) -> None:
    c.put(block(c, -12, -9, 24, 13, 1.5), p.stone, 2.8, STONE)
    c.put(path(*curve(-24 - 26j, -15 - 19j, -6 - 20j), -4 - 14j, -10 - 9j, 10 - 9j, 4 - 14j,
               6 - 20j,
               16 - 23j, 16 - 27j, -9 - 27j), IRON, 3.6, Finish(1.6, gloss=1, shadow=1, fade=1))
    c.put(box(-5, -29, 12, 2), FLAME, 3.6, FLAT)
    c.put(c.stroke(path(21 + 1j, 15 - 15j), 1.6), p.wood, 3.4, BLOCK)
    c.put(21 - 1j + box(-4, -2.5, 8, 5) * turn(-20), IRON, 3.6, METAL)


def bell(c: Canvas, p: Palette) -> None:
    for x in (-13, 13):
        pole(c, x, 38, 3, p.wood)
    c.put([oval(-13j, 1.8), box(-1, -37, 2, 5)], IRON, 3.4)
    c.put(mirrored(*curve(-34j, 9 - 34j, 3 - 20j, 9 - 16j), 9 - 14j), GOLD, 3, Finish(6, gloss=1))
    c.carve(box(-7, -18, 14, 0.8))
    c.put(mirrored(-47j, 19 - 37j, 18 - 35j, -39j), p.cap, 3.2, STONE)


def obelisk(c: Canvas, p: Palette) -> None:
    c.put(mirrored(5 - 58j, 8 - 2j), p.soil, 3.6, BLOCK)
    c.put(mirrored(-66j, 5 - 58j), GOLD, 4, METAL)
    c.shade(path(-66j, 5 - 58j, 8 - 2j, 4.5 - 2j, 3 - 58j), -1.2)
    for n in range(4):
        glyph(c, -1.5 - 12j - 12j * n, 2.8, (0, 3, 0, 1)[n])
    c.put(block(c, -11, -4, 23, 8), p.stone, 3, STONE)


def snowman(c: Canvas, p: Palette) -> None:
    for side in (-1, 1):
        c.put(motifs.branches(c, side * 6 - 19j, side * 8 - 4j, 1.2, 1)[0], p.wood, 3)
    for y, radius in ((-5, 10), (-18, 7.5), (-29, 5.6)):
        c.put(oval(1j * y, radius), p.cap, 3.8, Finish(radius, 0.7, 0.3, shadow=1))
    c.put([c.stroke(curve(-5.5 - 25j, -22j, 5.5 - 25j), 2.4), box(2, -24, 2.6, 8)], p.accent, 3,
          CLOTH)
    c.put([oval(at, 0.75) for at in (-1.5 - 30.5j, 2.5 - 30.5j, -0.5 - 18.5j, -0.5 - 14.5j)]
          + [box(-6, -35, 12, 1.4), box(-4, -41, 8, 6)], IRON, 2)
    c.put(path(0.5 - 29.4j, 7 - 28j, 0.5 - 27.2j), GOLD, 3.6)


def idol(c: Canvas, p: Palette) -> None:
    for angle in range(-72, 73, 24):
        c.put(leaf(-22j, -24j * turn(angle), 0.17), p.soil, 2.8, STONE)
    c.put(rounded(mirrored(12 - 35j, 14 + 6j), 0.16), p.soil, 3.2, Finish(4, 0.7, 1, shadow=2))
    c.put([box(-11, -27, 22, 3), mirrored(1.6 - 25j, 3.6 - 13j)], p.soil, 3.8, STONE)
    c.carve([box(-6, -9, 12, 3), box(-10, -23, 7, 4), box(3, -23, 7, 4)], 2.2)
    c.put([oval(x - 21j, 1.6, 1.1) for x in (-6.5, 6.5)], p.glow, 4.4)
    leaf_clump(c, 11 - 2j, 6, p.leaf, 3)


def winged_ring(c: Canvas, p: Palette) -> None:
    c.put(mirrored(7 - 17j, 7 - 14j, 4 - 13j, 4 - 3j, 9 - 1j, 9 + FOOT), p.stone, 3.4, STONE)
    for side in (-1, 1):
        for n in range(6):
            c.put(leaf(side * 6 - 26j, -1j * (11 + n * 2.4) * turn(side * (115 - n * 14)), 0.15),
                  p.cap, 3.4 + n * 0.2, LEAF)
    c.put(oval(-26j, 9), GOLD, 3.4, METAL, holes=oval(-26j, 6.6))
    c.put(toothed(-26j, 5.4, 4, [1, 0.36]), p.glow, 4.6)


def scarecrow(c: Canvas, p: Palette) -> None:
    pole(c, 0, 30, 2, p.wood)
    c.put([leaf(side * 12 - 26j, side * 7 * turn(angle), 0.12) for side in (-1, 1)
           for angle in (-25, 0, 28)], GOLD, 4, LEAF)
    c.put(mirrored(2 - 30j, 14 - 28j, 14 - 23j, 5 - 23j, 7 - 10j, 3 - 13j, -10j), p.accent, 2.8,
          STONE)
    c.put(box(1, -20, 3, 3), p.leaf, 3.4, BLOCK)
    c.put(oval(-34j, 5, 4.4), p.cap, 3.4, ROUND)
    c.put([oval(x - 34.5j, 0.9) for x in (-2, 2)] + [c.stroke(arc(-35j, 3, 40, 140), 0.7)], FLAME,
          5)
    c.put(mirrored(1 - 46j, 4 - 39j, 10 - 37j, -37j), p.wood, 2.8, STONE)


def anchor(c: Canvas, p: Palette) -> None:
    lean = turn(14)
    flukes = [side * 15 - 12j + path(-3.5, -7j + side, 3.5) for side in (-1, 1)]
    parts = [c.stroke(arc(-14j, 15, 5, 175), 3.6), box(-1.8, -36, 3.6, 36), box(-9, -32, 18, 3),
             c.stroke(arc(-39j, 3.6, 0, 360), 1.7), *flukes]
    c.put([part * lean for part in parts], p.metal, 2.8, Finish(1.8, grain=1.4))
    motifs.starfish(c, 5 - 19j, 3.4, p.accent)
    motifs.scallop(c, -10 + 1j, 6, IVORY, -20)


def great_gear(c: Canvas, p: Palette) -> None:
    motifs.gear(c, 25 - 9j, 12, p.metal, 2.8)
    motifs.gear(c, -3 - 29j, 25, GOLD, 3)
    c.put([c.stroke(path(-3 - 29j, x + FOOT), 3) for x in (-14, 8)], IRON, 3.4, METAL)
    c.put(oval(-3 - 29j, 3.4), p.metal, 3.6, PEBBLE)
