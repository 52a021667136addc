"""Outlines in view units. A point is a complex number, x + yj, with y growing down."""

import cmath
import math
import re
from dataclasses import dataclass, replace
from typing import Callable, Iterable

import numpy as np

from kit import curves
from kit.colour import Array

CURVE_POINTS = 13
POINTS_OF_COMMAND = {"M": 1, "L": 1, "Q": 2, "C": 3}


@dataclass(frozen=True)
class Shape:
    """Runs of points: filled, or drawn as lines when `width` is given."""

    runs: tuple[Array, ...]
    width: float = 0

    def __add__(self, other: "Shape") -> "Shape":
        return replace(self, runs=self.runs + other.runs)

    def mapped(self, change: Callable[[Array], Array]) -> "Shape":
        return replace(self, runs=tuple(change(run) for run in self.runs))

    def moved(self, by: complex) -> "Shape":
        return self.mapped(lambda run: run + by)

    def turned(self, degrees: float) -> "Shape":
        return self.mapped(lambda run: run * polar(1, degrees))

    def scaled(self, across: float, down: float) -> "Shape":
        return self.mapped(lambda run: run.real * across + 1j * run.imag * down)

    def paired(self) -> "Shape":
        """Itself and its mirror image."""
        return self + self.mapped(lambda run: -run[::-1].conj())

    def symmetric(self) -> "Shape":
        """The whole outline of which this is the right half."""
        return self.mapped(curves.symmetric)

    def around(self, count: int) -> "Shape":
        return joined(self.turned(360 * index / count) for index in range(count))

    def stroked(self, width: float) -> "Shape":
        return replace(self, width=width)


def polar(length: float, degrees: float) -> complex:
    """Angles start to the right and grow clockwise."""
    return cmath.rect(length, math.radians(degrees))


def wave(turns: float) -> float:
    return math.sin(turns * math.tau)


def joined(shapes: Iterable[Shape]) -> Shape:
    first, *rest = shapes
    return sum(rest, first)


def through(*points: complex, width: float = 0) -> Shape:
    return Shape((np.array(points, complex),), width)


def bezier(*points: complex) -> Array:
    """The curve's points after its first."""
    return curves.bezier(points, CURVE_POINTS)[1:]


def curve(*points: complex, width: float) -> Shape:
    return through(points[0], *bezier(*points), width=width)


def path(text: str, width: float = 0) -> Shape:
    """Reads SVG's absolute commands M, L, Q, C and Z, with each point written as x,y."""
    runs: list[list[complex]] = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        points = [complex(*map(float, pair.split(","))) for pair in numbers.split()]
        if command == "Z":
            runs[-1].append(runs[-1][0])
        elif command == "M":
            runs.append(points)
        elif command == "L":
            runs[-1].extend(points)
        else:
            count = POINTS_OF_COMMAND[command]
            for start in range(0, len(points), count):
                runs[-1].extend(bezier(runs[-1][-1], *points[start:start + count]))
    return Shape(tuple(np.array(run) for run in runs), width)


def arc(centre: complex, radius: float, start: float, end: float, width: float = 0) -> Shape:
    return Shape((curves.round_about(centre, radius, start, end, 41),), width)


def oval(centre: complex, across: float, down: float | None = None) -> Shape:
    return arc(0, 1, 0, 360).scaled(across, across if down is None else down).moved(centre)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    centres = [complex(right - corner, bottom - corner), complex(left + corner, bottom - corner),
               complex(left + corner, top + corner), complex(right - corner, top + corner)]
    points = [centre + polar(corner, 90 * quarter + step)
              for quarter, centre in enumerate(centres) for step in range(0, 91, 15)]
    return through(*points, points[0])


def star(points: int, outer: float, inner: float) -> Shape:
    return through(*(polar(inner if index % 2 else outer, 180 * index / points - 90)
                     for index in range(2 * points + 1)))


def cog(teeth: int, outer: float, inner: float) -> Shape:
    tooth = [(inner, -0.3), (outer, -0.17), (outer, 0.17), (inner, 0.3)]
    return through(*(polar(radius, 360 * (index + offset) / teeth)
                     for index in range(teeth) for radius, offset in tooth))


def spike(foot: complex, tip: complex, width: float) -> Shape:
    side = 0.5j * width * (tip - foot) / abs(tip - foot)
    return through(foot - side, tip, foot + side)


def teeth(first: complex, last: complex, count: int, bite: complex, width: float) -> Shape:
    return joined(spike(root, root + bite, width) for root in np.linspace(first, last, count))


def leaf(foot: complex, tip: complex, width: float) -> Shape:
    middle, side = foot + 0.4 * (tip - foot), 1j * width * (tip - foot) / abs(tip - foot)
    return through(foot, *bezier(foot, middle - side, tip), *bezier(tip, middle + side, foot))


def flame(size: float, sway: float = 0) -> Shape:
    """A drop of radius `size` about the origin, its tip bent aside by `sway`."""
    drop = path("M0,-2.3 C.15,-1.4 1,-1 1,0 C1,.6 .55,1 0,1").symmetric()
    return drop.mapped(lambda run: (run + sway * np.minimum(run.imag, 0) ** 2 / 5) * size)


HEART = path("M0,-.45 C.25,-1.15 1.05,-1 1.05,-.3 C1.05,.25 .4,.6 0,1").symmetric()
