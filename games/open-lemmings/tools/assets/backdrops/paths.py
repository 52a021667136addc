"""Outlines and paths, as arrays of points."""

from typing import Sequence

import numpy as np
from scipy.interpolate import CubicSpline

from kit.colour import Array

Point = tuple[float, float]
Points = Sequence[Sequence[float]] | Array


def polar(radius: Array | float, angle: Array | float) -> Array:
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], -1)


def slung(start: Point, end: Point, sag: float) -> Array:
    """The path of something that hangs between two points."""
    along = np.linspace(0, 1, 60)[:, None]
    return start + (np.array(end) - start) * along + 4 * along * (1 - along) * (0, sag)


def evenly(path: Array, step: float) -> Array:
    """Points about `step` apart along the path."""
    travelled = np.concatenate([[0], np.hypot(*np.diff(path, axis=0).T).cumsum()])
    stops = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / step) + 1))
    return np.stack([np.interp(stops, travelled, axis) for axis in path.T], 1)


def curve(points: Points, steps: int = 24) -> Array:
    """A smooth path through the points, which may carry more than x and y."""
    spline = CubicSpline(np.linspace(0, 1, len(points)), np.asarray(points), bc_type="natural")
    return spline(np.linspace(0, 1, steps))


def normals(path: Array) -> Array:
    along = np.gradient(path[:, :2], axis=0)
    return along[:, ::-1] * (-1, 1) / (np.hypot(*along.T)[:, None] + 1e-9)


def mirrored(half: Points) -> Array:
    """The whole outline of a form that is the same on both sides of x = 0."""
    return np.concatenate([half, np.asarray(half)[::-1] * (-1, 1)])
