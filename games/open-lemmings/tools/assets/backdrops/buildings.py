"""Walls, arches, spires and pillars."""

import numpy as np

from backdrops.brush import Brush
from backdrops.paths import Points, curve, mirrored
from kit.colour import Array


def tapered(x: float, foot: float, top: float, half: float, upper_half: float) -> Array:
    return mirrored([(upper_half, top), (half, foot)]) + (x, 0)


def archway(x: float, foot: float, half: float, height: float, point: float = 1) -> Array:
    """The outline of an opening with a round head, or with a higher `point` a sharp one."""
    turn = np.linspace(0, np.pi / 2, 9)
    rise = half * (np.cos(turn) + (point - 1) * (1 - np.sin(turn)))
    head = np.stack([np.sin(turn) * half, half * point - height - rise], 1)
    return mirrored([*head, (half, 0)]) + (x, foot)


def masonry(brush: Brush, outline: Points, shade: float, course: float = 5,
            rounding: float = 0) -> None:
    """Courses of uneven blocks. `rounding` lights its right side, or its left if negative."""
    (left, top), (right, bottom) = np.min(outline, axis=0), np.max(outline, axis=0)

    def load(light: float) -> None:
        brush.fade((left, 0), (right, 0), *(light + rounding * np.array([-0.4, -0.4, 0, 0.6, 0])
                                            [::1 if rounding > 0 else -1]))

    load(shade - 0.06)
    with brush.inside(outline):
        course = course if brush.fine else max(round(course), 4)
        joint = 0.4 if brush.fine else 1
        for y in np.arange(top, bottom, course):
            x = left - brush.detail.uniform(0, course * 2)
            while x < right:
                length = course * brush.detail.uniform(1.3, 2.6)
                load(shade + brush.detail.normal(0, 0.028) * brush.fine)
                brush.box(x, y, length - joint, course - joint)
                x += length


def spire(brush: Brush, x: float, foot: float, half: float, height: float) -> None:
    """A steep roof that flares at the eaves, with a finial."""
    side = curve([(0, -height), (half * 0.32, -height * 0.5), (half * 0.7, -height * 0.14),
                  (half, 0)])
    brush.shape(mirrored(side) + (x, foot))
    brush.line([(x, foot - height + 2), (x, foot - height * 1.18)], 0.5)


def pillar(brush: Brush, x: float, foot: float, height: float, half: float, shade: float,
           broken: bool = False) -> None:
    """A fluted column of drums, with a capital unless it is broken off."""
    top = foot - height
    edge = [(x + half * across, top + broken * brush.between(0, half * 1.5))
            for across in np.linspace(-0.88, 0.88, 5)]
    brush.ink(shade)
    with brush.inside([(x - half, foot), *edge, (x + half, foot)]):
        brush.ink(shade - 0.08 * (brush.fine or half > 4))
        for across in np.sin(np.linspace(-1.1, 1.1, int(2 + half * 0.55))):
            brush.box(x + across * half * 0.9 - half * 0.05, top, half * 0.1, height)
        for y in np.arange(top + half * 2, foot, half * 2.6):
            brush.box(x - half, y, half * 2, half * 0.07)
    if not broken:
        brush.ink(shade + 0.05)
        brush.shape(tapered(x, top + half * 0.9, top, half, half * 1.5))
        brush.box(x - half * 1.6, top - half * 0.5, half * 3.2, half * 0.55)
