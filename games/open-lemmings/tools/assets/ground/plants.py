"""Scenery that grows: trees, bushes and rocks. Each stands on the origin."""

import numpy as np

from ground import motifs
from ground.canvas import FLAT, LEAF, METAL, ROUND, SOFT, Canvas, Finish, Paint
from ground.motifs import leaf_clump
from ground.palette import GOLD, IRON, IVORY, Palette
from ground.shapes import (UP, arc, box, curve, leaf, lump, mirrored, oval, path, ribbon, rounded,
                           spiral, turn)

BARK = Finish(bevel=4, relief=0.9, grain=1)
FOOT = 3j  # things reach this far into the ground, which may slope


def _trunk(c: Canvas, paint: Paint, reach: complex, width: float, depth: int,
           fork: float = 34) -> list[complex]:
    limbs, ends = motifs.branches(c, FOOT, reach, width, depth, fork)
    flare = curve(width * 0.1 - 7j, width * 0.5 - 1j, width * 1.2 + FOOT)
    c.put([*limbs, mirrored(*flare)], paint, 2.9, BARK)
    for x in np.linspace(-0.3, 0.3, 4) * width:
        motifs.crack(c, complex(x, -c.between(0, 8)), reach / 12, 6, 1)
    return ends


def _crown(c: Canvas, ends: list[complex], size: float, paints: list[Paint]) -> None:
    top = min(end.imag for end in ends)
    for tone, shift in ((2.2, 3 - 2j), (3.3, -1 + 0j)):
        for end in sorted(ends, key=lambda point: -point.imag):
            at = end + shift + complex(c.between(-4, 4), c.between(-3, 3))
            leaf_clump(c, at, size * c.between(0.8, 1.15), paints[c.random.integers(len(paints))],
                       tone + 0.6 - (end.imag - top) / 36)


def oak(c: Canvas, p: Palette) -> None:
    _crown(c, _trunk(c, p.wood, -29j, 9, 3)[2:], 10.5, [p.leaf])


def maple(c: Canvas, p: Palette) -> None:
    _crown(c, _trunk(c, p.wood, -27j + 3, 6.5, 3, 28)[2:], 9.5, [p.leaf, p.leaf, p.cap])
    for at in (-24 - 22j, 19 - 12j, 26 - 27j):
        motifs.maple_leaf(c, at, 2.2, p.cap, 4)


def blossom(c: Canvas, p: Palette) -> None:
    ends = _trunk(c, p.wood, -22j - 5, 6, 3, 42)[2:]
    _crown(c, ends, 7.5, [p.accent])
    for end in ends:
        motifs.flower(c, end + 4 * turn(c.between(0, 360)), 1.6, IVORY)


def poplar(c: Canvas, p: Palette) -> None:
    _trunk(c, p.wood, -24j, 4, 0)
    for y in np.arange(18, 76, 4.5):
        girth = np.sin(np.pi * ((y - 10) / 72) ** 0.8)
        for side in (1, -1):
            leaf_clump(c, complex(side * 4.5 * girth, -y - side), 3.5 + 4 * girth, p.leaf,
                       2.6 - side * 0.5 + y / 80)


def charred_tree(c: Canvas, p: Palette) -> None:
    for end in _trunk(c, p.soil, -26j, 8, 4, 33)[4::3]:
        c.put(leaf(end + 1j, -3.6j), p.glow, 4.4)
    for x in (-1.5, 1.5):
        c.put(c.stroke(x + path(0, 1 - 5j, -0.5 - 9j, 0.6 - 14j - x * 2j), 1, 0.2), p.glow, 3.6,
              atop=True)


def giant_fungi(c: Canvas, p: Palette) -> None:
    for x, height, radius in ((3, 52, 22), (-14, 28, 12), (17, 17, 8)):
        motifs.mushroom(c, x + FOOT, height, radius, p.leaf)
    for x in range(-14, 22, 5):
        drop = complex(x, -c.between(35, 44))
        c.put([c.stroke(path(x - 47j, drop), 0.3), oval(drop, 0.9)], p.glow, 3.6)


def saguaro(c: Canvas, p: Palette) -> None:
    for spine, width in ((curve(-20j, -15 - 18j, -14 - 24j, -14 - 40j), 6.5),
                         (curve(-28j, 14 - 26j, 13 - 32j, 13 - 48j), 6), (curve(FOOT, -56j), 9)):
        c.put([c.stroke(spine, width), oval(spine[-1], width / 2)], p.leaf, 3, ROUND)
        for share in (0.2, 0.62)[:2 if c.fine else 1]:
            rib = ribbon(spine, np.full(len(spine), width * share))
            c.shade(c.stroke(rib, 0.4), -0.9)
        motifs.flower(c, spine[-1] - 0.55j * width, 2, p.accent)


def _fir(c: Canvas, p: Palette, foot: complex, height: float) -> None:
    c.put(box(foot.real - height / 32, -height / 3, height / 16, height / 3 + 3), p.wood, 2.4, BARK)
    tiers = int(height / 22) + 3
    for n in range(tiers):
        share = n / tiers
        apex = foot - 1j * height * (0.42 + 0.7 * share)
        half = (height * 0.26 + 3) * (1 - share * 0.86)
        drop = height * 0.29 * (1 - share * 0.4)
        teeth = np.linspace(half, -half, 11) + 1j * (drop - np.arange(11) % 2 * height / 27)
        c.put(apex + np.append(teeth, 0), p.leaf, 2.8, Finish(2, 0.6, 1, shadow=2, fade=-1))
        hem = (np.linspace(half, -half, 7) + 1j * (drop - np.arange(7) % 2 * height / 14)) * 0.86
        c.put(apex + rounded(np.append(hem, [-half * 0.3 + 0.3j * drop, -2j])), p.cap, 3.8,
              Finish(3, 0.6, shadow=1.4))


def fir(c: Canvas, p: Palette) -> None:
    _fir(c, p, 0, 82)


def palm(c: Canvas, p: Palette) -> None:
    spine = curve(FOOT, -9 - 30j, 5 - 62j, count=17)
    for n, at in enumerate(spine):
        width = 3.6 - n * 0.1
        c.put(at + mirrored(width - 2.6j, width * 0.75 + 2.4j), p.wood, 3, ROUND)
    for n, angle in enumerate((-112, 108, -30, 38, -84, 80, -54, 58, 4)):
        reach = UP * 25 * turn(angle)
        motifs.frond(c, spine[-1] + curve(0, reach * 0.6 - 6j, reach * 1.1 + 0.4j * abs(reach.real),
                                          count=16), 7, p.leaf, 2.2 + n * 0.17)
    for x in (-2, 2.5):
        c.put(oval(spine[-1] + x + 3j, 2.4), p.wood, 2.6, ROUND)


def kelp(c: Canvas, p: Palette) -> None:
    for x, height, tone in ((-7, 56, 2.3), (8, 66, 2.6), (0, 76, 3.4)):
        y = np.linspace(3, -height, int(height / 4))
        spine = x * (1 - y / 70) + 3.5 * np.sin(y / 9 + x) + 1j * y
        c.put(c.stroke(spine, 1.6, 0.7), p.leaf, tone - 0.5, ROUND)
        for n, at in enumerate(spine[1:]):
            side = (-1) ** n
            blade = at + curve(0, side * 8 - 1j, side * 4 - 7j, side * 9 - 11j, count=9)
            c.put(ribbon(blade, 3.4 * np.sin(np.linspace(0.2, 3.1, 9))), p.leaf, tone,
                  Finish(1, 0.4, shadow=1, fade=1.5))
            c.put(oval(at + side * 1.3, 1), GOLD, tone + 0.6, ROUND)


def gear_tree(c: Canvas, p: Palette) -> None:
    limbs, ends = motifs.branches(c, FOOT, -29j, 5, 3, 36)
    c.put(limbs, p.metal, 2.8, Finish(2.4, gloss=1))
    c.put([box(-7, -2, 14, 5), box(-4, -6, 8, 4), box(-3.5, -17, 7, 2)], GOLD, 3, METAL)
    for n, end in enumerate(ends):
        motifs.gear(c, end, 3.2 if n < 2 else c.between(4.5, 8), GOLD if n % 3 else p.metal,
                    c.between(2.6, 3.6))


def shrub(c: Canvas, p: Palette) -> None:
    spots = (-11 - 3j, 11 - 3j, -5 - 10j, 5 - 11j, -3j)
    for n, at in enumerate(spots):
        leaf_clump(c, at, 8, p.leaf, 2.7 + n * 0.22)
    for at in (*spots, -9 - 8j, 9 - 8j):
        motifs.flower(c, at + 3 * turn(c.between(180, 360)), 1.6, p.accent)


def topiary(c: Canvas, p: Palette) -> None:
    c.put(box(-0.8, -20, 1.6, 14), p.wood, 3, ROUND)
    c.put([mirrored(6 - 8j, 6 - 6j, 5 - 6j, 3.5 + FOOT)], p.soil, 3.2, ROUND)
    leaf_clump(c, -15j, 8, p.leaf, 3.2)
    leaf_clump(c, -25j, 5.5, p.leaf, 3.6)


def fungi(c: Canvas, p: Palette) -> None:
    for x, height, radius in ((-2, 17, 7), (7, 11, 5), (-9, 9, 4.5), (2, 6, 3)):
        motifs.mushroom(c, x + FOOT, height, radius, p.glow)


def thorns(c: Canvas, p: Palette) -> None:
    for lean in (-42, 38, 0):
        limbs, ends = motifs.branches(c, FOOT, -9j * turn(lean), 2.2, 2, 35)
        c.put(limbs, p.soil, 3.2, ROUND)
        c.put([oval(end, 0.9) for end in ends[2::2]], p.glow, 4)


def agave(c: Canvas, p: Palette) -> None:
    for n, angle in enumerate((-12, 14, -36, 38, -76, 74, -55, 56, -20, 22, 0)):
        reach = UP * turn(angle) * (21 - n * 0.7)
        c.put(leaf(2j, reach, 0.12), p.leaf, 2.4 + n * 0.14, Finish(1.6, 0.7, shadow=1, fade=1.6))


def young_firs(c: Canvas, p: Palette) -> None:
    _fir(c, p, -6, 26)
    _fir(c, p, 7, 18)


def fern(c: Canvas, p: Palette) -> None:
    for n, angle in enumerate((-10, 22, -66, 64, -38, 42)):
        reach = UP * 20 * turn(angle)
        motifs.frond(c, curve(2j, reach * 0.5 - 8j, reach, count=13), 4.4, p.leaf, 2.6 + n * 0.22)
    motifs.flower(c, 1 - 9j, 3, p.accent)


def sea_fan(c: Canvas, p: Palette) -> None:
    for lean, paint, size in ((-22, p.accent, 9), (20, p.soil, 8)):
        limbs, _ = motifs.branches(c, FOOT + lean / 8, UP * size * turn(lean), 2.8,
                                   5 if c.fine else 3, 27)
        c.put(limbs, paint, 3.4, Finish(0.8, 0.5, shadow=1, fade=2))


def coils(c: Canvas, p: Palette) -> None:
    for at, radius, paint in ((-8 - 10j, 5, p.metal), (9 - 8j, 4.5, p.metal), (-17j, 6.5, GOLD)):
        coil = at + spiral(0, radius, 2.5 if c.fine else 1.5)
        c.put(c.stroke(np.append(coil, curve(coil[-1], coil[-1] + 5j, FOOT)[1:]), 0.7, 1.5), paint,
              3.4, METAL)


def boulders(c: Canvas, p: Palette) -> None:
    for at, rx, ry in ((-2 - 6j, 12, 11), (11 - 1j, 7, 6), (-13 + 0j, 5.5, 4.5)):
        motifs.boulder(c, lump(c.random, at, rx, ry), p.stone, 3)
        motifs.crack(c, at - 0.4j * ry, 2j, 3)
        c.put(rounded(lump(c.random, at - 1.05j * ry - 1, rx * 0.9, ry * 0.5, 11)), p.cap, 3.4,
              Finish(1.5, 0.6, 0.8), atop=True)


def stalagmites(c: Canvas, p: Palette) -> None:
    for x, height in ((0, 36), (9, 22), (-9, 16)):
        for share in np.linspace(1, 0.25, 5):
            half = height * 0.2 * (1.2 - share)
            c.put(x + rounded(mirrored(complex(half * 0.6, -height * share - 1), half * 1.3 + 5j),
                              0.08), p.stone, 3, ROUND)
    motifs.crystals(c, 4 + 1j, 9, p.accent)


def columns_of_basalt(c: Canvas, p: Palette) -> None:
    for x, height in ((-3, 28), (4, 22), (-10, 16), (11, 11), (0, 8)):
        top = complex(x, -height)
        c.put(top + mirrored(-1.6j, 3.6, 3.6 + 1j * (height + 3)), p.soil, 3,
              Finish(0.5, 1, 1, 0, 2))
        c.shade(box(x + 0.5, 1 - height, 3.1, height + 2), -1)
        c.put(top + path(-3.6, -1.6j, 3.6, 0.5 + 1.6j), p.soil, 4.6)


def hoodoo(c: Canvas, p: Palette) -> None:
    for n, half in enumerate((13, 10, 7.5, 5.5, 4, 5, 11)):
        c.put(rounded(lump(c.random, complex(c.between(-1, 1), -n * 5), half, 4.4, 8), 0.2),
              p.stone if n % 3 == 1 else p.soil, 3, Finish(2.5, 0.7, 1, shadow=1.8))


def shards(c: Canvas, p: Palette) -> None:
    motifs.crystals(c, FOOT, 30, p.soil)
    c.put([oval(-6 + 2j, 9, 4), oval(7 + 2j, 8, 3)], p.cap, 3.8, SOFT)


def barrels(c: Canvas, p: Palette) -> None:
    for x, height in ((-5, 18), (8, 13)):
        side = curve(height * 0.3 - 1j * height, height * 0.5 - 0.45j * height, height * 0.3 + 2j)
        c.put(x + mirrored(*side), p.wood, 3.2, Finish(5, 0.7, 0.6, shadow=1.5))
        c.shade([box(x + n * height / 6, 1 - height, 0.5 if c.fine else 1, height)
                 for n in (-1.4, 0, 1.2)], -1.2)
        c.put([box(x - height * 0.38, -height * share, height * 0.76, 1.3) for share in (0.8, 0.2)],
              IRON, 3.4, METAL if c.fine else FLAT)


def spare_parts(c: Canvas, p: Palette) -> None:
    for at, radius, paint in ((-2 - 8j, 11, IRON), (10 - 3j, 7, p.metal), (-11 - 2j, 5.5, GOLD)):
        motifs.gear(c, at, radius, paint)


def pumpkins(c: Canvas, p: Palette) -> None:
    for at, size in ((-4 - 6j, 9), (9 - 3j, 6)):
        c.put(c.stroke(at - 0.7j * size + curve(0, -3j, 2 - 4j), 2, 1.2), p.wood, 3, LEAF)
        for x in (-0.62, 0.62, -0.3, 0.3, 0):
            c.put(oval(at + x * size, size * 0.42, size * 0.85), p.cap, 3.2,
                  Finish(4, 0.7, shadow=0.7))


def clam(c: Canvas, p: Palette) -> None:
    motifs.scallop(c, 1j, 18, p.soil)
    c.put(oval(-5j, 3.6), p.glow, 4.6, ROUND)
    c.put(-3j + arc(0, 13, 0, 180).real + 0.45j * arc(0, 13, 0, 180).imag, IVORY, 3, ROUND)
