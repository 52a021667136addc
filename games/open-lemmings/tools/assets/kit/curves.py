"""Runs of points. A point is the complex number x + yj."""

from typing import Sequence

import numpy as np

from kit.colour import Array


def bezier(controls: Sequence[complex], count: int) -> Array:
    """`count` points of the curve, from its first control to its last."""
    t = np.linspace(0, 1, count)
    points = np.array(controls, complex)[:, None]
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    return points[0]


def round_about(centre: complex, radius: float, start: float, end: float, count: int) -> Array:
    """`count` points of an arc. Its angles are in degrees, clockwise from the right."""
    return centre + radius * np.exp(1j * np.radians(np.linspace(start, end, count)))


def symmetric(half: Array) -> Array:
    """The whole outline of which this is the right half."""
    return np.concatenate([half, -half[::-1].conj()])
