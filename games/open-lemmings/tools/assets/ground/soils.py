"""The soils that nature laid down."""

import numpy as np

from ground import motifs
from ground.canvas import CLOD, FLAT, PEBBLE, ROUND, STONE, Canvas, Finish, Paint
from ground.motifs import anywhere
from ground.palette import IVORY, Palette
from ground.shapes import (arc, cells, curve, lump, mirrored, oval, path, rounded, scatter, shrunk,
                           spans, toothed, turn, wander)
from kit.colour import Array, smoothstep


def _swell(c: Canvas, x: Array, height: float) -> Array:
    """How far the strata have been heaved up or down at each x."""
    angle = 2 * np.pi * x / c.size.real
    return height * (np.sin(angle) + 0.55 * np.sin(2 * angle + 1) + 0.2 * np.sin(5 * angle))


def _grit(c: Canvas, paint: Paint, tone: float) -> None:
    for at in anywhere(c, *((26, 20) if c.fine else (10, 8))):
        size = c.between(0.35, 1) if c.fine else 1.2
        motifs.pebble(c, at, size, paint, tone + c.between(-0.6, 0.8))


def loam(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 2.2)
    for at in anywhere(c, *((27, 30) if c.fine else (20, 22)))[::-1]:
        size = c.between(3.4, 7.6) * (1 if c.fine else 1.15)
        band = np.sin((at.imag + _swell(c, at.real, 6)) * 2 * np.pi / 48)
        c.put(rounded(lump(c.random, at, size * 1.5, size * 0.85), 0.16), p.soil,
              3.4 + 0.45 * band * c.fine + c.between(-0.25, 0.25),
              CLOD if c.fine else Finish(1, shadow=2))
    _grit(c, p.soil, 3.7)
    for at in anywhere(c, 6, 5):
        size = c.between(3, 7.5)
        motifs.pebble(c, at, size, p.stone, c.between(3, 3.8))
        for _ in range(c.random.integers(4)):
            motifs.pebble(c, at + (size + 3) * turn(c.between(-20, 200)), c.between(1.4, 3),
                          p.stone, c.between(2.4, 3.6))
    for at in anywhere(c, 4, 3):
        motifs.root(c, at, 2.4 * turn(c.between(35, 145)), c.between(2.6, 4.2), p.wood, 4.2)
    for at in anywhere(c, 1, 2):
        motifs.ammonite(c, at + 70, 3.6, IVORY, 2.8)


def slate(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 1)
    faults = np.linspace(0, c.size.real, 9)
    heave = c.random.uniform(-7, 7, 9)
    for top, height in spans(c.random, c.size.imag, 4, 13)[::-1]:
        shift, tone = c.between(0, 60), c.between(2.8, 3.6)
        for left, width in spans(c.random, c.size.real, 10, 44):
            x = shift + left + np.linspace(0.3, width - 0.3, 3 + width // 6)
            y = top + np.interp(x, faults[:-1], heave[:-1], period=c.size.real)
            chips = c.random.choice([0, 0, 1.3, -0.9], len(x)) + c.between(-1, 1.6)
            lower = x - 2.2 + 1j * (y + height + chips)
            c.put(np.append(x + 1j * y, lower[::-1]), p.soil, tone + c.between(-0.5, 0.5),
                  Finish(1.1, 1, 0.8, 0.6, 2, -0.7))
            if height > 7 and c.fine:
                c.carve(c.stroke(lower[1:] - 1j * height * c.between(0.3, 0.6), 0.45, 0.1), 1.1)
    for at in anywhere(c, 14, 10):
        c.put(oval(at, 0.55), p.glow, c.between(2, 4))
    for n, at in enumerate(anywhere(c, 4, 3)):
        size, paint = c.between(8, 14), p.glow if n % 3 else p.accent
        c.carve(lump(c.random, at - 0.3j * size, size * 0.75, size * 0.5, 9), 1.6)
        motifs.crystals(c, at, size, paint, c.between(-35, 35))
        for side in (-1, 1):
            motifs.crystal(c, at + side * size * 0.45, 4 * turn(side * 65 - 90), 2, paint, 2.4)
        motifs.boulder(c, lump(c.random, at + 1j, size * 0.5, 2.2, 6), p.soil, 3.2)


def basalt(c: Canvas, p: Palette) -> None:
    heat = smoothstep(-0.1, 1.3, c.noise(70, 0.8, 0))
    c.spread(p.soil, 0)
    c.spread(p.glow, heat * 4.6 - 0.4, heat > 0.15)
    for cell in cells(scatter(c.random, c.size, 22, 7, 0.34), c.size, 0.36):
        motifs.boulder(c, shrunk(cell, 1), p.soil, c.between(2.3, 3.3), 1.05)
        centre = cell.mean()
        if not c.fine:
            continue
        motifs.crack(c, centre - 4 + 1j * c.between(-6, 6), 2 * turn(c.between(-20, 20)), 4)
        for _ in range(3):
            c.carve(oval(centre + complex(c.between(-3, 3), c.between(-9, 9)), c.between(0.2, 0.6)))


def sandstone(c: Canvas, p: Palette) -> None:
    level = (c.y + _swell(c, c.x, 6) + c.noise(40, 2.5, 0.1) * 1.7) % c.size.imag
    wear = c.noise(6, 3, 0.3)
    level = (level + c.noise(5, 1.5, 0.1) * 0.4 * c.fine) % c.size.imag
    for n, (top, height) in enumerate(spans(c.random, c.size.imag, 4, 14)):
        down = (level - top) / height
        inside = (down >= 0) & (down < 1)
        slant = np.sin((level + c.x * (n % 3 - 1) / 4) * 2 * np.pi / (2 if c.fine else 4))
        ledge = (level - top < 1) * 1.0 - 1.5 * smoothstep(-2.6, 0, level - top - height)
        tone = (3, 4, 3, 3, 4)[n % 5] + ledge
        if c.fine:
            tone += 0.3 - 0.6 * down + slant * 0.2 * smoothstep(-1, 1, wear)
        else:
            tone -= (slant > 0.7) & (wear > 1.1)
        c.spread((p.soil, p.soil, p.stone, p.soil, p.stone, p.soil)[n % 6], tone, inside)
    if c.fine:
        c.tone += c.emboss(abs(wear) * 0.4 + c.noise(1.2) * 0.035)
    for at in anywhere(c, 9, 9 if c.fine else 4):
        ledge_stone = lump(c.random, at, c.between(4, 11), c.between(1.4, 2.6), 8)
        c.put(rounded(ledge_stone, 0.15), p.soil, c.between(3.2, 4), STONE)
    for at in anywhere(c, 9, 7):
        motifs.crack(c, at, 2.4j, int(c.between(3, 8)), 2)
    for at in anywhere(c, 5, 4):
        c.carve([oval(at + n * 3.6 + 1j * c.between(-1.5, 1.5), size * 1.3, size)
                 for n, size in enumerate(c.random.uniform(0.5, 1.4, 4))])
    for at in anywhere(c, 2, 2):
        motifs.ammonite(c, at + 20, c.between(3.5, 5.5), p.cap, 4)


def _fish(c: Canvas, at: complex) -> None:
    heading = turn(c.between(-30, 30)) * 1j * c.random.choice([-1, 1])
    c.shade(at + heading * mirrored(-6j, 1.7 - 4j, 2.3 - 1j, 0.6 + 4j, 2.4 + 7j, 6j), -1.1)
    c.shade(oval(at - heading * 3.8j, 0.6), 2.5)


def ice(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 5)
    points = scatter(c.random, c.size, 8, 5, 0.5)
    for cell in cells(points, c.size, 0.75):
        c.put(shrunk(cell, 0.3), p.soil, c.between(2.6, 3.4), Finish(1.5, 1, 0, 1.4, fade=-2.2))
        heart = cell.mean() + complex(c.between(-7, 7), c.between(-7, 7))
        for i, corner in enumerate(cell):
            c.shade(path(cell[i - 1], corner, heart), c.between(-0.75, 0.75))
        gleam = heart + path(-5 + 6j, 0, 5 - 6j) * c.between(0.7, 1.4)
        c.shade([c.stroke(gleam, 0.2, 1.7), c.stroke(gleam[1:] + 2 + 2j, 0.2, 0.7)], 0.8)
    if c.fine:
        c.tone += 0.16 * c.noise(20, 0.3) + 0.5 * np.exp(-(c.noise(36, 1, 0.25) * 16) ** 2)
    for at in anywhere(c, 9, 7):
        c.shade(toothed(at, c.between(1.6, 3), 4, [1, 0.22]), 2.2)
    for at in anywhere(c, 6, 4):
        for n, point in enumerate(wander(c.random, at, -3.4j, 4, 40)):
            size = 0.5 + n * 0.2 * c.between(0.5, 1.2)
            c.shade(oval(point, size), 1.2)
            if c.fine:
                c.shade(oval(point + size * (0.15 + 0.2j), size * 0.7), -1.3)
    for at in anywhere(c, 2, 2):
        _fish(c, at + 30 + 30j)


def _acorn(c: Canvas, at: complex, p: Palette) -> None:
    lean = turn(c.between(-60, 60))
    c.put(at + lean * rounded(mirrored(2.2 - 2j, 2.2 + 2j, 4j)), p.cap, 3, PEBBLE)
    c.put(at + lean * np.append(arc(-0.4j, 2.6, 180, 360), 0), p.wood, 2.6, ROUND)


def clay(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 1.4)
    for cell in cells(scatter(c.random, c.size, 13, 21, 0.5), c.size, 2.2):
        cell = cell + 1j * _swell(c, cell.real, 4)
        gap, tone = (-0.7, c.between(3.2, 4.1)) if c.fine else (0.2, 3)
        c.put(rounded(shrunk(cell, gap), 0.16), p.soil, tone,
              Finish(1.8, 0.8, 0.55, shadow=1.3, fade=1.1))
        if c.fine:
            motifs.crack(c, cell[0], (cell.mean() - cell[0]) / 5, 3, 1.1)
    for at in anywhere(c, 3, 2):
        motifs.root(c, at, 2.4 * turn(c.between(50, 130)), 2.6, p.wood, 3.4)
    for at in anywhere(c, 4, 4):
        for n in range(c.random.integers(2, 5)):
            motifs.pebble(c, at + complex(n * 5, c.between(-2, 2)), c.between(1.6, 3.2), p.stone, 3)
    for at in anywhere(c, 5, 4):
        paint = p.leaf if c.random.random() < 0.6 else p.cap
        motifs.maple_leaf(c, at + 11j, c.between(3.6, 5.4), paint, c.between(3.4, 4.2))
    for at in anywhere(c, 3, 3):
        _acorn(c, at + 25, p)


def _coral_head(c: Canvas, at: complex, size: float, paint: Paint, kind: int) -> None:
    c.put(rounded(lump(c.random, at, size * 1.2, size, 9)), paint, c.between(3.2, 3.9),
          Finish(size, 0.75, 0.3, shadow=1.8, fade=0.8))
    if kind == 0:  # pores, set like a sunflower's seeds
        count = int(size * size * (0.4 if c.fine else 0.2))
        c.carve([oval(at + size * 0.85 * (n / count) ** 0.5 * turn(137.5 * n), 0.62)
                 for n in range(count)], 1.3)
    elif kind == 1:  # ribs
        c.carve([c.stroke(curve(at + 0.7j * size, (at + tip) / 2 + (tip - at).real * 0.4, tip), 0.2,
                          0.6) for tip in arc(at, size * 0.88, 170, 370, 9 if c.fine else 5)], 1.1)
    else:  # tubes
        for n in range(6):
            mouth = at + size * 0.52 * turn(72 * n + 200) * (n < 5)
            c.put(oval(mouth, size * 0.29), paint, 3.9, ROUND)
            c.put(oval(mouth, size * 0.14), paint, 1, FLAT)


def coral(c: Canvas, p: Palette) -> None:
    c.spread(p.soil, 1.6)
    for at in anywhere(c, *((40, 34) if c.fine else (28, 24)))[::-1]:
        size = c.between(2.6, 4.2) * (1 if c.fine else 1.4)
        c.put(oval(at, size * 1.15, size), p.soil, c.between(2.6, 3.3),
              Finish(3, 0.6, 0.6, 0, 1) if c.fine else Finish(1, shadow=1))
    for at in anywhere(c, 6, 4):
        limbs, _ = motifs.branches(c, at, -7j * turn(c.between(-40, 40)), 3.6, 2, 36)
        c.put(limbs, p.soil, 4.2, ROUND)
    for at in c.random.permutation(anywhere(c, 9, 8)):
        paint = (p.soil, p.soil, p.soil, p.soil, p.stone, p.accent)[c.random.integers(6)]
        _coral_head(c, at, c.between(4.5, 10.5), paint, int(c.random.integers(5)) % 3)
    for n, at in enumerate(anywhere(c, 5, 4)):
        if n % 3 == 0:
            motifs.starfish(c, at, c.between(4, 5.5), p.accent)
        elif n % 3 == 1:
            motifs.scallop(c, at, c.between(5, 7), IVORY, c.between(-70, 70))
        else:
            motifs.ammonite(c, at, c.between(2.4, 3.4), IVORY, 3.6)
