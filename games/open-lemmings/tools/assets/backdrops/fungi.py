"""Glowing mushrooms. The cap and the gills are drawn for a radius of 1."""

import numpy as np

from backdrops.brush import Brush
from backdrops.paths import curve, mirrored, normals


def cap(brush: Brush, radius: float, glow: float, dome: float) -> None:
    half = curve([(0, -dome), (0.3, -dome * 0.9), (0.66, -dome * 0.52), (0.95, -0.08), (1, 0.05)])
    through = glow * max(0, 0.6 - radius * 0.04)  # a small cap is thin enough to shine
    brush.radiate((-0.15, -dome * 0.9), 1.15, (0.55, through, 1), (0.22, through, 1),
                  (0.3, through + 0.3 * glow, 1))
    with brush.inside(mirrored(half)):
        for across in np.linspace(-1, 1, 15 * (brush.fine and radius > 14)):
            brush.fade((0, -dome), (0, 0), (0.45, 0, 1), (0.4, 0.05 * glow, 1),
                       (0.5, 0.4 * glow, 1))
            brush.line(half * (across, 1), 0.4 / radius)
        for index in range(int(radius * 0.8)):
            reach, level = half[4 + index * 7 % 17]
            brush.ink(0.8, brush.between(0.35, 0.8) * glow, 1)
            brush.disc(reach * np.sin(index * 2.4) * 0.95, level + 0.02,
                       0.016 + brush.between(0, 1) ** 2 * 0.04, 0.65)


def gills(brush: Brush, radius: float, glow: float, lean: float) -> None:
    around = np.linspace(0, 2 * np.pi, int(8 + radius * (1.7 if brush.fine else 0.5)))
    frill = 1 + 0.025 * np.sin(around * 9 + brush.between(0, 6))
    hem = np.stack([np.cos(around) * frill, 0.05 + np.sin(around) * 0.17 * frill ** 5], 1)
    brush.radiate((0, 0.03), 1, (0.6, glow, 0), (0.5, 0.55 * glow, 0), (0.4, 0.33 * glow, 0))
    brush.shape(hem)
    brush.radiate((0, 0.03), 1, (0.3, 0.7 * glow, 0), (0.2, 0.25 * glow, 0), (0.2, 0.1 * glow, 0))
    for point in hem:
        brush.line([point * 0.1, point], 0.4 / radius)
    brush.ink(0.5, 0.8 * glow)
    brush.line(hem, 0.55 / radius)
    for across, level in hem[:len(hem) // 2:2] if radius > 14 else ():
        drop = brush.detail.uniform(0.08, 0.5)
        end = (across + drop * lean * 0.9, level + drop)  # plumb, although the cap leans
        brush.ink(0.4, 0.36 * glow)
        brush.line([(across, level), end], 0.3 / radius)
        brush.ink(0.4, 0.85 * glow)
        brush.disc(*end, 0.55 / radius * brush.fine)


def mushroom(brush: Brush, x: float, foot: float, height: float, radius: float, lean: float = 0,
             glow: float = 1, dome: float = 0.55) -> None:
    """Seen from a little below, so that its glowing gills show."""
    top = (x + lean * height, foot - height)
    with brush.at(*top, radius, lean * 0.9):
        cap(brush, radius, glow, dome)
        gills(brush, radius, glow, lean)
    stem = curve([(x, foot, 0.3), (x - lean * height * 0.12, foot - height * 0.5, 0.14),
                  (*top, 0.1)])
    path, girth = stem[:, :2], stem[:, 2] * radius
    brush.ink(0.6, 0.8 * glow)
    brush.disc(*top, radius * 0.1, 0.6)
    for offset, width, light in ((0, 1, 0), (-0.55, 0.2, 0.12), (0.1, 0.1, -0.1), (0.6, 0.2, -0.1)):
        brush.fade(top, (x, foot - height * 0.45), (0.6, (0.8 + light) * glow, 0),
                   (0.5, (0.3 + light * 0.6) * glow, 0),
                   (0.45 + light, 0.08 * glow, 0), 0.3 + light)
        brush.limb(path + normals(path) * girth[:, None] * offset, girth * width)
    with brush.at(*top, radius, lean * 1.7):
        brush.fade((0, 0.25), (0, 0.55), (0.5, 0.22 * glow, 0), (0.6, 0.5 * glow, 0))
        for turn in np.linspace(-0.5, 0.5, 9 * (radius > 20)):
            brush.line(curve([(turn * 0.16, 0.3), (turn * 0.24, 0.42),
                              (turn * 0.4, 0.5 - abs(turn) * 0.05)]), 0.06)
