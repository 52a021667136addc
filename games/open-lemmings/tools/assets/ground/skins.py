"""The skins that a level may give its shapes. A world may swap any for one of its own."""

import numpy as np

from ground import motifs
from ground.canvas import BLOCK, PEBBLE, STONE, Canvas, Finish, Paint
from ground.motifs import anywhere, leaf_clump
from ground.palette import IRON, Painter, Palette
from ground.shapes import box, cells, lump, oval, path, rounded, scatter, shrunk, turn
from ground.walls import block, courses, wood_grain
from kit.colour import Array, smoothstep


def _rock(c: Canvas, p: Palette) -> None:
    c.spread(p.stone, 0.6)
    for cell in cells(scatter(c.random, c.size, 10, 10, 0.5), c.size, 1.35):
        motifs.boulder(c, shrunk(cell, 0.3), p.stone, c.between(2.4, 3.1), 0.8)
    for at in anywhere(c, 5, 5)[::-1]:
        size = c.between(7, 12)
        outline = lump(c.random, 0, size * 1.35, size * 0.9, 6) * turn(c.between(-30, 5))
        motifs.boulder(c, at + outline, p.stone, c.between(3.1, 3.8), 1.1)
        motifs.crack(c, at + outline[0], -outline[0] / 4, 3)
    if c.fine:
        lichen = c.noise(14, 1.4) + c.noise(1.6) * 0.7 + (c.tone - 3) * 0.5 > 2.2
        c.spread(Paint("181c20 444c48 7c8870 c4ccb0"), c.tone, lichen)


def _wood(c: Canvas, p: Palette) -> None:
    c.spread(p.wood, 0.4)
    boards = list(courses(c, (6, 6), (30, 60)))
    for x, y, width, height in boards:
        c.put(block(c, x, y, width, height, 0.3), p.wood, c.between(3, 4), Finish(0.8, 0.7, 0.2))
    wood_grain(c, p.wood, c.y // 6 * 2.4)
    for x, y, width, _ in boards:
        for end in (x + 2.5, x + width - 3.5):
            c.put(oval(complex(end, y + 2.5), 0.6), IRON, 2.6, PEBBLE)


def _masonry(c: Canvas, p: Palette) -> None:
    c.spread(p.stone, 1)
    for x, y, width, height in courses(c, (8, 8), (11, 20)):
        c.put(block(c, x, y, width, height), p.stone, c.between(3.2, 4.3), BLOCK)
        if c.random.random() < 0.15:
            motifs.crack(c, complex(x + width / 2, y), 1.6j, 3)


def _foliage(c: Canvas, p: Palette) -> None:
    c.spread(p.leaf, 1.8)
    for tone, rows in ((2.7, 11), (3.1, 8), (3.8, 5)):
        for at in c.random.permutation(anywhere(c, rows, rows)):
            leaf_clump(c, at, c.between(7, 10.5), p.leaf, tone + c.between(-0.3, 0.4))
    for at in anywhere(c, 4, 3):
        motifs.flower(c, at, 1.6, p.accent)


def _sheen(c: Canvas) -> Array:
    """The broad, slanting bands in which polished metal mirrors the light."""
    slant = 2 * np.pi * (c.x / c.size.real + c.y / c.size.imag) + c.noise(60, 1, 0) * 0.12
    return 0.55 * np.sin(3 * slant) + 0.3 * np.sin(7 * slant + 1)


def _beaten_metal(c: Canvas, p: Palette) -> None:
    """Warm, dimpled and without plates or rivets, so that nobody takes it for steel."""
    c.spread(p.metal, 3)
    if c.fine:
        for cell in cells(scatter(c.random, c.size, 28, 24, 0.35), c.size):
            c.put(shrunk(cell, -0.1), p.metal, c.between(3.25, 3.55), Finish(fade=-0.75))
    else:
        for at in anywhere(c, 14, 12):
            c.dots(at, ".22. 2..3 .44.", p.metal)
    sheen = _sheen(c)
    c.tone += sheen * 0.9 + 1.1 * smoothstep(0.55, 0.8, sheen)


def shingles(c: Canvas, p: Palette) -> None:
    """Rows of round scales, as on a roof."""
    c.spread(p.metal, 2)
    for row in range(int(c.size.imag) // 6):
        for left in range(row % 2 * 4, int(c.size.real), 8):
            foot = complex(left + 4, row * 6 + 5)
            # Each scale is cut to the two that hang over it, so that the tile has no last row.
            over = [oval(foot + complex(side, -6), 4, 4.4) for side in (-4, 4)]
            c.put([box(left + 0.2, foot.imag - 5, 7.6, 5), oval(foot, 3.8, 4.2)], p.metal,
                  c.between(3, 3.8), Finish(0.8, 0.7, 0.3, 0.4, fade=-2), holes=over)
    c.tone += _sheen(c) * 0.4 * c.fine


def nacre(c: Canvas, p: Palette) -> None:
    """Mother of pearl, laid down in wavy lines."""
    growth = (c.x / c.size.real * 12 + c.y / c.size.imag * 6 + c.noise(50, 1, -0.2) * 0.45) % 1
    c.spread(p.metal, 3.3 + 1.1 * growth - (growth < 0.12) * 0.6 + _sheen(c) * 0.9)
    if c.fine:
        c.tone += 0.12 * np.sin(growth * 8 * np.pi) + c.noise(1.2) * 0.05


def amethyst(c: Canvas, p: Palette) -> None:
    """Long crystals, packed side by side."""
    c.spread(p.leaf, 2.2)
    for tone, columns in ((2.6, 13), (3.3, 8)):
        for at in c.random.permutation(anywhere(c, columns, 6)):
            reach = -1j * c.between(20, 32) * turn(c.between(-22, 22))
            width = c.between(8, 12)
            side = 0.5j * width * reach / abs(reach)
            top, low, foot = at + reach * 0.76, at + reach * 0.1, at - reach * 0.1
            c.put(path(foot, low - side, top - side, at + reach, top + side, low + side), p.leaf,
                  tone + c.between(-0.3, 0.4), Finish(0.5, 0.9, 0, 0.8, 0.9, 1.9))
            c.shade(path(foot, low - side, top - side, top - side * 0.3, low - side * 0.3), 0.9)
            c.shade(path(foot, low + side, top + side, top + side * 0.4, low + side * 0.4), -0.7)
            c.shade(path(top - side, at + reach, top + side * 0.4), 1.1)


def _bark(c: Canvas, p: Palette) -> None:
    c.spread(p.wood, 1)
    for cell in cells(scatter(c.random, c.size, 22, 4, 0.5), c.size, 0.16):
        sway = 2 * np.sin(cell.imag * 4 * np.pi / c.size.imag + cell.real * 4 * np.pi / c.size.real)
        c.put(rounded(cell + sway, 0.1), p.wood, c.between(2.9, 3.9), Finish(1.8, 0.9, 0.9, 0, 0.8))
    for at in anywhere(c, 2, 1):
        for size, tone in ((4, 3.6), (2.4, 1.6)):
            c.put(oval(at, size, size * 1.5), p.wood, tone, STONE)


SKINS: dict[str, Painter] = {"rock": _rock, "wood": _wood, "masonry": _masonry,
                             "foliage": _foliage, "metal": _beaten_metal, "bark": _bark}
