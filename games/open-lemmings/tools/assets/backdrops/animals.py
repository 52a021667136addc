"""Creatures, which give the worlds their scale."""

import numpy as np

from backdrops.brush import Brush
from backdrops.paths import Points, curve, polar
from backdrops.trees import bough


def birds(brush: Brush, x: float, y: float, count: int, size: float = 2.4) -> None:
    """A skein, led from (x, y)."""
    for index in range(count):
        back = (index + 1) // 2 * size * 3
        place = (x + back + brush.between(-1, 1), y + back * (0.4 if index % 2 else -0.22))
        lift = brush.between(-0.8, 0.1)
        with brush.at(*place, size):
            for side in (-1, 1):
                wing = curve([(0, 0.1), (side * 0.45, lift * 0.7 - 0.2), (side, lift)], 6)
                brush.limb(wing, np.linspace(0.17, 0.03, 6))


def stag(brush: Brush, x: float, foot: float) -> None:
    with brush.at(x, foot, 0.95, 0, -1):
        parts: list[Points] = [
            [(-6, -10.6, 2.2), (0, -10, 2.1), (4.5, -10.6, 2.6)],
            [(4.5, -11, 2), (6.6, -14.5, 1.3), (7.2, -17.4, 1)],
            [(7, -17.6, 1.1), (8.8, -17.3, 0.8), (10.4, -16.8, 0.45)],
            [(-6, -10, 1.8), (-5.8, -6.6, 0.8), (-7.2, -4, 0.4), (-7, 1, 0.3)],
            [(-5, -10, 1.6), (-4, -6.6, 0.7), (-5, -4, 0.4), (-4, 1, 0.3)],
            [(4.4, -9, 1.1), (4.6, -4, 0.45), (4.4, 1, 0.3)],
            [(3, -9, 1.1), (2.8, -4, 0.45), (2, 1, 0.3)]]
        for points in parts:
            bough(brush, points, 0.1, 0)
        brush.disc(-6, -10.6, 2.2)
        brush.leaf(6.6, -18, 2.6, -2.8)
        for side in (-1, 0.75):
            antler = curve([(7.2, -18), (7 + side * 2.6, -20.6), (7 + side * 4, -25.5)], 7)
            brush.line(antler, 0.5)
            for tine in antler[2:6:1 if brush.fine else 2]:
                brush.line([tine, tine + (-side * 1.1, -2.2)], 0.38)


def cat(brush: Brush, x: float, foot: float) -> None:
    with brush.at(x, foot):
        brush.disc(0, -3.4, 3, 1.3)
        brush.disc(0.8, -8.4, 2.1, 0.9)
        for side in (-1, 1):
            brush.shape([(0.8 + side * 2, -8.6), (0.8 + side * 1.9, -11.8), (0.8, -9.6)])
        brush.line(curve([(-2, -0.6), (-5, -1.6), (-5.4, -5), (-7, -6.4)]), 1)


def camel(brush: Brush, x: float, foot: float) -> None:
    with brush.at(x, foot, 0.66, 0, -1):
        brush.disc(0, -5, 2.8, 0.55)
        brush.disc(-0.2, -6.3, 1.4)
        brush.line(curve([(2, -5), (3.8, -5.2), (4.4, -7.4), (5.6, -7.4)]), 0.9)
        for hip in (-2, -1.5, 1.4, 1.9):
            brush.line([(hip, -5), (hip + brush.between(-0.9, 0.9), 1)], 0.55)


def whale(brush: Brush, x: float, y: float, size: float) -> None:
    back = curve([(-1, -0.02), (-0.9, -0.12), (-0.55, -0.2), (-0.1, -0.21), (0.35, -0.12),
                  (0.7, -0.05), (0.95, -0.1)], 40)
    belly = curve([(0.96, -0.06), (0.7, 0.05), (0.3, 0.14), (-0.15, 0.23), (-0.6, 0.2),
                   (-0.9, 0.08), (-1, -0.02)], 40)
    jaw = curve([(-1, -0.01), (-0.8, -0.02), (-0.6, 0.03), (-0.5, 0.07), (-0.1, 0.14),
                 (0.35, 0.14)])
    with brush.at(x, y, size, 0.13):
        brush.ink(0.15)
        brush.leaf(-0.42, 0.15, 0.36, 1.5, 0.14)
        brush.ink(0.3)
        for tip in ((1.08, -0.34), (1.3, -0.06)):
            bend = (np.array(tip) + (0.84, -0.06)) / 2 + (0.03, 0.04 * np.sign(-0.1 - tip[1]))
            brush.limb(curve([(0.86, -0.06), bend, tip]), np.sin(np.linspace(0.5, 3.14, 24)) * 0.06)
        brush.shape(curve([(0.16, -0.16), (0.3, -0.17), (0.38, -0.19), (0.37, -0.14),
                           (0.42, -0.09)]))
        brush.fade((0, -0.22), (0, 0.15), 0.55, 0.25, 0.15)
        with brush.inside([*back, *belly]):
            brush.fade((0, 0), (0, 0.25), 0.62, 0.36)
            brush.shape([*jaw, (0.3, 0.4), (-1, 0.4)])
            brush.ink(0.22)
            for share in (0, 0.25, 0.45, 0.65, 0.82):
                brush.line(jaw + (curve(belly[:8:-1]) - jaw) * share, 0.007)
            brush.ink(0.65)
            for across, down, spot in brush.random.random((70, 3)):
                brush.disc(across * 1.6 - 0.95, down ** 2 * 0.14 - 0.2,
                           (0.003 + spot * 0.006) * brush.fine)
        brush.ink(0)
        brush.disc(-0.54, 0.005, 0.016)
        brush.fade((-0.35, 0.1), (0, 0.5), 0.2, 0.5)
        brush.limb(curve([(-0.38, 0.09), (-0.22, 0.3), (0.06, 0.47)]),
                   np.sin(np.linspace(0.6, 3.1, 24)) * 0.06)


def shoal(brush: Brush, points: Points, count: int, size: float) -> None:
    if not brush.fine:
        count, size = count // 3, size * 1.5  # or they would be mere specks
    path = curve(points, count)
    breadths = np.sin(np.linspace(0.3, 2.9, count)) * size * 1.7
    for place, (dx, dy), breadth in zip(path, np.gradient(path, axis=0), breadths):
        brush.ink(brush.between(0.05, 0.6) if brush.fine else 0.15)
        x, y = place + brush.random.normal(0, breadth, 2)
        length, turn = size * brush.between(0.7, 1.2), np.arctan2(dy, dx)
        if not brush.fine:  # level and on the grid, so that each keeps its tail
            x, y, length, turn = round(x), round(y) + 0.5, 6, np.pi * (dx < 0)
        with brush.at(x, y, length, turn):
            brush.leaf(0.5, 0, 1, np.pi, 0.3)
            brush.shape([(-0.35, 0), (-0.72, -0.26), (-0.72, 0.26)])


def jellyfish(brush: Brush, x: float, y: float, size: float) -> None:
    with brush.at(x, y, size, brush.between(-0.3, 0.3)):
        brush.fade((0, 0), (0, 4), (0.5, 0.55, 0), (0.5, 0.1, 0))
        for across in np.linspace(-0.7, 0.7, 5):
            down = np.linspace(0, brush.between(2.5, 4.2), 14)
            brush.line(np.stack([across + np.sin(down * 2 + across * 3) * 0.14, down], 1), 0.09)
        brush.radiate((0, -0.1), 1.1, (0.5, 0.9, 0), (0.5, 0.45, 0))
        brush.shape(polar(1, np.linspace(0.2, -3.34, 16)))
