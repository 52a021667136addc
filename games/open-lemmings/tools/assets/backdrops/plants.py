"""Fronds, broad leaves and vines."""

import numpy as np

from backdrops.brush import Brush
from backdrops.paths import curve, normals
from kit.colour import Array


def arch(x: float, y: float, length: float, turn: float, droop: float, steps: int) -> Array:
    """A stem that sets out at the angle `turn` and bends under its own weight."""
    along = np.linspace(0, 1, steps)
    return np.stack([x + np.cos(turn) * length * along,
                     y + (np.sin(turn) * along + droop * along ** 2.4) * length], 1)


def frond(brush: Brush, x: float, y: float, length: float, turn: float, droop: float = 0.45,
          breadth: float = 0.14, hang: float = 0) -> None:
    """A stem with a row of leaflets on each side, which `hang` pulls downwards."""
    path = arch(x, y, length, turn, droop, int(7 + length / (2.2 if brush.fine else 5)))
    brush.limb(path, np.linspace(0.25 + length * 0.012, 0.15, len(path)))
    headings = np.arctan2(*np.gradient(path, axis=0).T[::-1])
    sizes = np.sin(np.linspace(0.25, 2.85, len(path))) * length * breadth
    for (px, py), heading, size in zip(path, headings, sizes):
        for side in (-1, 1):
            pointing = np.arctan2(np.sin(heading + side) + hang, np.cos(heading + side))
            brush.leaf(px, py, size, pointing, min(0.22, (0.85 if brush.fine else 1.6) / size))


def fern(brush: Brush, x: float, y: float, size: float, shade: float, tint: float = 1) -> None:
    for turn in brush.random.permutation([-2.75, -2.35, -1.95, -1.2, -0.8, -0.4]):
        brush.ink(shade + brush.between(-0.08, 0.1), 0, tint)
        frond(brush, x, y, size * brush.between(0.75, 1.1), turn + brush.between(-0.1, 0.1), 0.3)


def vine(brush: Brush, x: float, y: float, length: float, leaf: float = 3) -> None:
    """Hangs from (x, y) in the current ink."""
    sway = brush.random.normal(0, 1.1, 5)
    path = curve(np.stack([x + sway, np.linspace(y, y + length, 5)], 1),
                 int(2 + length / leaf * 1.3))
    brush.line(path, 0.45)
    for index, (px, py) in enumerate(path):
        turn = 1.57 + (-1) ** index * brush.between(0.5, 1.1)
        brush.leaf(px, py, leaf * brush.between(0.6, 1.2), turn, 0.34)


def palm(brush: Brush, x: float, foot: float, height: float, lean: float, shade: float,
         tint: float = 1) -> None:
    top = (x + lean * height, foot - height)
    brush.ink(shade - 0.05)
    brush.limb(curve([(x, foot), (x + lean * height * 0.3, foot - height * 0.5), top]),
               np.linspace(0.024, 0.012, 24) * height)
    for turn in brush.random.permutation([-3.5, -3.05, -2.7, -2.35, -2.05, -1.1, -0.8, -0.45, -0.1,
                                          0.4]):
        brush.ink(shade + brush.between(-0.06, 0.12), 0, tint)
        frond(brush, *top, (9 + height * 0.2) * brush.between(0.85, 1.1),
              turn + brush.between(-0.12, 0.12), 0.42, 0.15, abs(np.cos(turn)))


def broad_leaf(brush: Brush, x: float, y: float, length: float, turn: float, shade: float) -> None:
    """A ribbed blade on a stalk, torn here and there between the ribs."""
    path = arch(x, y, length, turn, brush.between(0.3, 0.5), 30)
    brush.ink(shade, 0, 1)
    brush.line(path[:10], length * 0.022)
    rib = path[7:]
    breadth = np.sin(np.linspace(0.02, 1, len(rib)) ** 0.7 * np.pi) ** 0.75 * length * 0.17
    for side in (-1, 1):
        edge = rib + normals(rib) * side * breadth[:, None] + np.gradient(rib, axis=0) * 1.6
        for index in range(len(rib) - 1):
            torn = 0.45 if brush.chance(0.22) else 1.2
            light = shade + side * 0.05 + index % 2 * 0.035
            brush.fade(rib[index], edge[index], (light - 0.05, 0, 1), (light + 0.1, 0, 1))
            brush.shape([rib[index], edge[index],
                         edge[index] + (edge[index + 1] - edge[index]) * torn,
                         rib[min(index + 2, len(rib) - 1)]])
    brush.ink(shade + 0.22, 0, 1)
    brush.limb(rib, np.linspace(length * 0.011, 0.1, len(rib)))
