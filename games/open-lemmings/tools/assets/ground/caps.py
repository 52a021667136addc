"""What lies on the ground's top faces: strips whose first row is the surface."""

import numpy as np

from ground import motifs
from ground.canvas import METAL, PEBBLE, Canvas, Finish, Paint
from ground.palette import IVORY, Palette
from ground.shapes import box, leaf, lump, oval, rounded, spans, turn
from kit.colour import Array


def _along(c: Canvas, spacing: float) -> Array:
    """Places along the strip, in no order."""
    x = np.arange(0, c.size.real, spacing)
    return c.random.permutation(x + c.random.uniform(0, spacing * 0.8, len(x)))


def _swell(c: Canvas, x: float) -> float:
    """From -1 to 1, slowly along the strip."""
    angle = 2 * np.pi * x / c.size.real
    return float(0.6 * np.sin(7 * angle) + 0.4 * np.sin(17 * angle + 1))


def _blanket(c: Canvas, paint: Paint, depth: Array, top: float, bottom: float) -> None:
    """A layer of this depth in each column, rounded off underneath."""
    tone = top + (bottom - top) * (c.y / depth) ** 1.6 - (depth - c.y < 0.9) * 0.8
    c.spread(paint, tone, c.y < depth)


def turf(c: Canvas, p: Palette) -> None:
    _blanket(c, p.cap, 4 + 0 * c.x, 3, 2)
    for top, tone in ((5, 2.2), (2.6, 3.2), (0.2, 4.2)):
        for x in _along(c, 1.3 if c.fine else 3.4):
            start = complex(x, top * (1 + 0.4 * _swell(c, x)) - 0.6)
            c.put(leaf(start, c.between(3, 5) * turn(90 + c.between(-24, 24)), 0.24), p.cap,
                  tone + c.between(-0.3, 0.4), Finish(fade=0.8, shadow=0.7))
    c.spread(p.cap, 5.2 - c.y * 0.8, c.y < (1.2 if c.fine else 2))


def moss(c: Canvas, p: Palette) -> None:
    _blanket(c, p.cap, 3 + 0 * c.x, 3, 2)
    for top, tone in ((4.6, 2.4), (2.8, 3.2), (0.8, 4.2)):
        for x in _along(c, 2.2 if c.fine else 3.2):
            at = complex(x, top * (1 + 0.55 * _swell(c, x)))
            c.put(lump(c.random, at, c.between(1.6, 2.6), c.between(1.5, 2.2), 12), p.cap, tone,
                  Finish(1.6, 0.5, 0.9, shadow=0.8))
    for x in _along(c, 12):
        c.put(oval(complex(x, c.between(2.5, 5)), 0.5), p.glow, 4)


def cinders(c: Canvas, p: Palette) -> None:
    _blanket(c, p.glow, 5 + c.noise(14)[:1] * 0.9, 1, 3.6)
    for top, tone in ((3.6, 2.8), (1, 4.2)):
        for left, width in spans(c.random, c.size.real, 4, 9):
            outline = lump(c.random, complex(left, top), width * 0.62, c.between(2, 2.8), 6)
            motifs.boulder(c, outline, p.cap, tone, 0.6)
    c.spread(p.cap, 5, c.y < 1)


def roof_tiles(c: Canvas, p: Palette) -> None:
    _blanket(c, p.cap, 6 + 0 * c.x, 1, 1)
    for row, top in enumerate((4, 1)):
        for n in range(int(c.size.real) * 3 // 16 if c.fine else int(c.size.real) // 4):
            if c.fine:
                x = n * 16 / 3 + row * 2.7
                c.put([box(x, top, 4.9, 2.5), oval(complex(x + 2.45, top + 2.6), 2.45)], p.cap,
                      c.between(2.7, 3.6) + row * 0.4, Finish(0.8, 0.6, 0.3, shadow=1.8, fade=-1.3))
            else:
                c.dots(complex(n * 4 + row * 2, top + 5), "2220 3330 4430 0401 .0..", p.cap)
    for left in range(0, int(c.size.real), 8):
        c.put(box(left, 0, 7.7, 2), p.cap, 4.2, Finish(0.9, 0.7, 0.3, shadow=1.8 * c.fine))


def sand(c: Canvas, p: Palette) -> None:
    for depth, top in ((7.4, 3.9), (3.8, 5)):
        _blanket(c, p.cap, depth * (1 + 0.2 * c.noise(22, 1, 0)[:1]), top, top - 1.2)
    if c.fine:
        c.tone += c.noise(0.5, 1, 0.9) * 0.22
    for x in _along(c, 13 if c.fine else 40):
        c.put(oval(complex(x, c.between(2.5, 5)), 0.8, 0.55), p.stone, 4, PEBBLE)


def shelly_sand(c: Canvas, p: Palette) -> None:
    sand(c, p)
    for x in _along(c, 37):
        motifs.scallop(c, complex(x, 6.5), 3.4, p.accent if x % 2 < 1 else IVORY,
                       c.between(-40, 40))


def snow(c: Canvas, p: Palette) -> None:
    for x in _along(c, 6):
        motifs.crystal(c, complex(x, 4), 1j * c.between(4, 9), 1.8, p.soil, 4.6)
    drifts = [oval(complex(x, 2), c.between(3, 6), 4 + 1.6 * _swell(c, x) + c.between(-0.8, 0.8))
              for x in _along(c, 5)]
    for outline in drifts:
        c.put(outline, p.cap, 3)
    body = c.holds(p.cap)
    _blanket(c, p.cap, np.maximum(body[:len(body) * 3 // 4].sum(0) / c.density, 3.5), 5, 3)
    if c.fine:
        c.tone += c.holds(p.cap) * c.emboss(c.noise(7, 1.6, 0) * 0.14)


def cloud(c: Canvas, p: Palette) -> None:
    for top, tone in ((5.4, 3.3), (1.2, 4.7)):
        for start in range(0, int(c.size.real), 32):
            billows = []
            for x in np.arange(start, start + 36, 5.2):
                size = c.between(2.8, 4.8)
                billows.append(oval(complex(x, top + _swell(c, x) * 1.3), size * 1.25, size))
            c.put(billows, p.cap, tone, Finish(4, 0.4, shadow=0.5, fade=0.5))


def leaf_litter(c: Canvas, p: Palette) -> None:
    _blanket(c, p.cap, 4 + 0 * c.x, 4, 1)
    for top, tone in ((5.4, 2.4), (3.2, 3.3), (0.9, 4.3)):
        for x in _along(c, 3.2 if c.fine else 4):
            at = complex(x, top * (1 + 0.3 * _swell(c, x)))
            paint = (p.cap, p.cap, p.leaf, p.accent)[c.random.integers(4)]
            if c.fine:
                motifs.maple_leaf(c, at, c.between(2.3, 3.1), paint, tone + c.between(-0.3, 0.5))
            else:
                c.dots(at + 3j, ".5.5. 54443 .443. ..2.." if top < 4 else "3.3.2 .332. ..2..",
                       p.leaf if top > 3 else p.cap)


def brass_rack(c: Canvas, p: Palette) -> None:
    for x in range(0, int(c.size.real), 4):
        c.put(rounded(box(x, 2, 2.4, 4.6), 0.12, 1), p.cap, 3, METAL)
    for x in range(0, int(c.size.real), 32):
        c.put(box(x, 0, 31.7, 4), p.cap, 3.7, METAL)
        for screw in (4.5, 27.5):
            c.carve(oval(complex(x + screw, 2.3), 0.75), 2)
        c.shade(box(x + 9, 2, 14, 0.7), -1.2)
