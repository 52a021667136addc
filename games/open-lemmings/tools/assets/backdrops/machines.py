"""Gears, chains, girders and pipes."""

import numpy as np

from backdrops.brush import Brush
from backdrops.paths import Point, Points, curve, evenly, normals, polar, slung


def gear(brush: Brush, x: float, y: float, radius: float, shade: float, tooth: float = 7,
         tint: float = 1) -> None:
    teeth, spokes = round(radius * 6.283 / tooth), int(brush.random.integers(4, 7) + radius // 30)
    rim, swirl = 1.2 + radius * 0.13, brush.random.choice([0, 0, 0.3, -0.3])
    with brush.at(x, y, 1, brush.between(0, 6)):
        for angle in np.arange(spokes) * 2 * np.pi / spokes:
            out = np.linspace(0, 1, 10)
            path = polar(out * (radius - rim / 2), angle + out ** 2 * swirl)
            brush.ink(shade - 0.03, 0, tint)
            brush.limb(path, rim * (0.27 + 1.3 * (out - 0.55) ** 2))
            brush.ink(shade + 0.08, 0, tint)
            brush.line(path, rim * 0.12)
        brush.fade((-radius, 0), (radius, 0),
                   *[(shade + light, 0, tint) for light in (0.1, -0.04, 0.1)])
        for angle in np.arange(teeth) * 2 * np.pi / teeth:
            brush.shape(polar(radius + np.array([-1, 0.22, 0.45, 0.45, 0.22,
                                                 -1]) * [1, *[tooth] * 4, 1],
                              angle + np.array([-3, -2.5, -1.2, 1.2, 2.5,
                                                3]) * tooth / radius / 10))
        brush.ring(0, 0, radius - rim / 2, rim)
        brush.disc(0, 0, rim * 1.5)
        brush.ink(shade - 0.12, 0, tint)
        brush.ring(0, 0, radius - rim * 0.3, rim * 0.1)
        brush.disc(0, 0, rim * 0.8)
        brush.ink(shade + 0.22, 0, tint)
        brush.ring(0, 0, radius - rim, rim * 0.1)
        brush.disc(0, 0, rim * 0.42)
        for place in polar(radius - rim * 0.62, np.arange(spokes * 3) * 2 * np.pi / spokes / 3):
            brush.disc(place[0], place[1], rim * 0.1 * brush.fine)


def chain(brush: Brush, start: Point, end: Point, link: float, sag: float = 0) -> None:
    joints = evenly(slung(start, end, sag), link)
    loop = polar(1, np.linspace(0, 2 * np.pi, 15)) * (0.62, 0.36) + (0.5, 0)
    for index, (joint, step) in enumerate(zip(joints, np.diff(joints, axis=0))):
        with brush.at(joint[0], joint[1], link, np.arctan2(step[1], step[0])):
            brush.line(loop if index % 2 else [(0, 0), (1, 0)], 0.2 if index % 2 else 0.27)


def girder(brush: Brush, start: Point, end: Point, half: float) -> None:
    """Two rails with a lattice between them."""
    bays = evenly(np.array([start, end]), half * 2)
    side = normals(bays) * half
    zigzag = side * (-1) ** np.arange(len(bays))[:, None]
    for sign in (-1, 1):
        brush.line(bays + side * sign, half * 0.32)
        brush.line(bays + zigzag * sign, half * 0.16)


def pipe(brush: Brush, points: Points, radius: float, shade: float) -> None:
    path = evenly(curve(points, 60), 2)
    side = normals(path) * radius
    for light, offset, width in ((0, 0, 2), (0.07, 0.3, 0.9), (0.16, 0.4, 0.25)):
        brush.ink(shade + light)
        brush.line(path + side * offset, radius * width)
    brush.ink(shade + 0.1)
    for index in range(4, len(path), int(7 + radius * 2)):
        brush.line([path[index] - side[index] * 1.1, path[index] + side[index] * 1.1],
                   radius * 0.45)
