"""The soils that hands built."""

from typing import Iterator

import numpy as np

from ground import motifs
from ground.canvas import BLOCK, LEAF, METAL, Canvas, Finish, Paint
from ground.motifs import anywhere
from ground.palette import GOLD, IRON, Palette
from ground.shapes import (arc, box, cells, leaf, oval, path, scatter, shrunk, spans, spiral,
                           toothed, turn, wander)
from kit.colour import Array, smoothstep


def courses(c: Canvas, heights: tuple[int, int],
            widths: tuple[int, int]) -> Iterator[tuple[int, int, int, int]]:
    """The x, y, width and height of blocks laid in rows."""
    for top, height in spans(c.random, c.size.imag, *heights):
        shift = int(c.between(0, widths[1]))
        for left, width in spans(c.random, c.size.real, *widths):
            yield left + shift, top, width, height


def block(c: Canvas, x: float, y: float, width: float, height: float, wear: float = 0.8) -> Array:
    """The outline of a block with chipped corners, less its joint."""
    if not c.fine:
        return box(x, y, width - 1, height - 1)
    corners = box(x + 0.25, y + 0.25, width - 0.5, height - 0.5)
    return np.array([corner + c.between(0.3, 1.5) * wear * (other - corner) / abs(other - corner)
                     for n, corner in enumerate(corners)
                     for other in (corners[n - 1], corners[(n + 1) % 4])])


def voussoirs(c: Canvas, centre: complex, radius: float, count: int, paint: Paint,
              standing: int | None = None) -> None:
    """The stones of a round arch, from the left."""
    for n in range(standing or count):
        start, end = 180 + 180 * n / count + 1, 180 + 180 * (n + 1) / count - 1
        c.put(np.append(arc(centre, radius, start, end, 3), arc(centre, radius + 6, end, start, 3)),
              paint, c.between(2.8, 3.8), BLOCK)


def wood_grain(c: Canvas, paint: Paint, rows: Array) -> None:
    """Draws the figure of wood, shifted from board to board by `rows`."""
    rings = np.sin(c.y * np.pi * (1 if c.fine else 0.5) + c.noise(14, 5, -0.2) * 4.5 + rows)
    figure = rings * 0.3 + c.noise(0.8, 22) * 0.16 if c.fine else -1.0 * (rings > 0.86)
    c.tone += figure * c.holds(paint)


def brickwork(c: Canvas, p: Palette) -> None:
    c.spread(p.stone, 1)
    for row in range(int(c.size.imag) // 6):
        for left, width in spans(c.random, c.size.real, 12, 14):
            odd = c.random.random()
            c.put(block(c, left + row % 2 * 6, row * 6, width, 6, 0.6),
                  p.stone if odd < 0.02 else p.soil, 2.2 if odd > 0.9 else c.between(2.7, 3.9),
                  BLOCK)
    for at in anywhere(c, 2, 2):
        c.put([c.stroke(at + path(-3 - 3j, 3 + 3j), 1.3), c.stroke(at + path(3 - 3j, -3 + 3j), 1.3),
               oval(at, 1.5)], IRON, 3, METAL)
    for at in anywhere(c, 3, 3):
        _creeper(c, at + 15 + 50j, -2.6j, p.leaf)


def _creeper(c: Canvas, at: complex, step: complex, paint: Paint) -> None:
    spine = wander(c.random, at, step, int(c.between(8, 15)), 35)
    c.put(c.stroke(spine, 0.8, 0.4), paint, 1.8, LEAF)
    for n, point in enumerate(spine):
        reach = step * c.between(1.2, 1.8) * turn(c.between(40, 90) * (-1) ** n)
        c.put(leaf(point, reach, 0.36), paint, c.between(2.8, 4.4), LEAF)


def glyph(c: Canvas, at: complex, size: float, kind: int) -> None:
    """Carves a key, a sun, a face or a stair."""
    def lines(*points: complex) -> list[Array]:
        ends = np.round(at + path(*points) * size)
        return [box(min(a.real, b.real), min(a.imag, b.imag), abs((b - a).real) + 1,
                    abs((b - a).imag) + 1) for a, b in zip(ends, ends[1:])]

    if kind == 0:
        c.carve(lines(-1 + 1j, -1 - 1j, 1 - 1j, 1 + 1j, -0.4 + 1j, -0.4 - 0.3j, 0.4 - 0.3j,
                      0.4 + 0.35j))
    elif kind == 1:
        c.carve(toothed(at, size * 1.25, 8, [1, 0.62]), 1.4)
        c.shade(oval(at, size * 0.45), 2)
    elif kind == 2:
        c.carve(lines(-1 - 0.9j, -0.3 - 0.9j, -0.3 + 0.2j, 0.3 + 0.2j, 0.3 - 0.9j, 1 - 0.9j)
                + lines(-0.7 + 0.85j, 0.7 + 0.85j)
                + [oval(at + 0.5 + size * complex(x, -0.2), 0.95) for x in (-0.8, 0.8)])
    else:
        c.carve(lines(-1 + 1j, -1 + 0.3j, -0.4 + 0.3j, -0.4 - 0.7j, 0.4 - 0.7j, 0.4 + 0.3j,
                      1 + 0.3j, 1 + 1j, -1 + 1j))


def temple(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 0.3)
    for x, y, width, height in courses(c, (12, 24), (16, 38)):
        c.put(block(c, x, y, width, height, 1.5), p.soil, c.between(2.7, 4),
              Finish(1.9, 1, 1.2, shadow=1.2, fade=1.2))
        centre = complex(x + width // 2 - 1, y + height // 2 - 1)
        if height > 15 and c.random.random() < 0.45:
            glyph(c, centre, min(width, height) * 0.26, int(c.random.integers(4)))
        elif c.random.random() < 0.2:
            c.carve([box(x + n, y + 3, 1, height - 7) for n in range(4, width - 4, 4)], 1.2)
        else:
            motifs.crack(c, complex(x + width * c.between(0.2, 0.8), y), 2j, 4)
    damp = c.noise(16, 1.6, 0.2) + c.noise(2.4) * 0.2 + (2.4 - c.tone).clip(0, 2) * 0.4
    tufts = c.emboss(c.noise(2.5, 1, 0) * 0.16 + smoothstep(1.2, 1.8, damp))
    moss = damp > 1.3
    c.tone -= np.roll(moss, c.density, 0) * 0.9
    c.spread(p.cap, 3.1 + tufts * (1.1 if c.fine else 0.6), moss)
    for at in anywhere(c, 3, 2):
        _creeper(c, at, 2.8j, p.leaf)


def marble(c: Canvas, p: Palette) -> None:
    c.spread(GOLD, 4.4 + c.noise(20) * 0.7)
    for cell in cells(scatter(c.random, c.size, 7, 7, 0.42), c.size, 1.5):
        c.put(shrunk(cell, 0.65), p.soil, c.between(3.8, 4.5), Finish(2.6 if c.fine else 1, 0.8,
                                                                      0.08, 0.6, fade=1.1))
    stone = c.holds(p.soil)
    for size, strength in ((80, 1.3), (40, 0.8))[:2 if c.fine else 1]:
        flow = (c.x / c.size.real + c.y / c.size.imag) * np.pi * 4 + c.noise(size, 1, 0.3) * 1.5
        vein = abs(np.sin(flow))
        c.tone -= stone * strength * (np.exp(-vein * 13) + 0.4 * np.exp(-vein * 3) if c.fine
                                      else vein < 0.09)
    for at in anywhere(c, 2, 2):
        at += 30 + 40j
        c.put(oval(at, 8), GOLD, 3.8, METAL)
        c.put(oval(at, 6.5), p.soil, 2.6, Finish(fade=-1.2))
        c.put(toothed(at, 6, 4, [1, 0.3, 0.6, 0.3]), GOLD, 4.6, METAL)


def cabinet(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 0.4)
    panels = list(courses(c, (22, 42), (30, 70)))
    for x, y, width, height in panels:
        c.put(block(c, x, y, width, height, 0.3), p.soil, c.between(3.1, 3.9),
              Finish(1.2, 0.8, 0.1, 0.5, fade=0.9))
    wood_grain(c, p.soil, np.zeros(1))
    for n, (x, y, width, height) in enumerate(panels):
        centre, radius = complex(x + width // 2, y + height // 2), min(width, height) / 2 - 4
        frame = box(x + 3, y + 3, width - 7, height - 7)
        if n % 3 == 0:
            c.put(frame, p.soil, 1.4)
            for side, size in ((-1, 0.75), (1, 0.62)):
                motifs.gear(c, centre + side * (width / 2 - 4 - radius * size) + 1.5j * side,
                            radius * size, p.metal, 3)
            motifs.gear(c, centre - 0.5 - 0.5j, radius, GOLD, 3.4)
        elif n % 3 == 1:
            for side in (-1, 1):
                scroll = spiral(0, radius * 0.55, 2) * 1j - radius * 0.55j
                c.put(c.stroke(centre + side * (scroll * -1j + radius * 0.1), 0.8), GOLD, 3.8, LEAF)
        if n % 3 < 2:
            c.put(frame, GOLD, 3.5, METAL, holes=box(x + 4, y + 4, width - 9, height - 9))
        else:
            c.carve(box(x + 4, y + 4, width - 9, height - 9), 0.7)
            c.put(centre + path(-8, -5j, 8, 5j), GOLD, 3.8, METAL)
            c.put([oval(centre - 0.8j, 1.3), centre + path(-1j, 1.1 + 2.4j, -1.1 + 2.4j)], IRON,
                  0.5)
