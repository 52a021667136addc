"""Outlines and paths. A point is the complex number x + yj, in level pixels, with y downwards."""

import numpy as np
from scipy.spatial import Voronoi

from kit.colour import Array
from kit.curves import bezier, round_about, symmetric
from kit.noise import Random

UP = -1j


def turn(degrees: float) -> complex:
    """The factor that turns a shape clockwise."""
    return complex(np.exp(1j * np.radians(degrees)))


def path(*points: complex) -> Array:
    return np.array(points, complex)


def box(x: float, y: float, width: float, height: float) -> Array:
    return complex(x, y) + path(0, width, complex(width, height), height * 1j)


def mirrored(*points: complex) -> Array:
    """The outline whose right half is given."""
    return symmetric(path(*points))


def arc(centre: complex, radius: float, start: float, end: float, count: int = 24) -> Array:
    return round_about(centre, radius, start, end, count)


def oval(centre: complex, rx: float, ry: float | None = None) -> Array:
    circle = arc(0, 1, 0, 360, 33)[:-1]
    return centre + circle.real * rx + 1j * circle.imag * (ry or rx)


def rounded(outline: Array, cut: float = 0.25, times: int = 2) -> Array:
    """With its corners cut off, by a share of each side."""
    for _ in range(times):
        side = np.roll(outline, -1) - outline
        outline = np.stack([outline + side * cut, outline + side * (1 - cut)], 1).ravel()
        cut = 0.25
    return outline


def lump(random: Random, centre: complex, rx: float, ry: float, corners: int = 7) -> Array:
    """An uneven polygon, like a broken stone."""
    angles = (np.arange(corners) + random.uniform(-0.3, 0.3, corners) + random.random()) / corners
    points = np.exp(2j * np.pi * angles) * random.uniform(0.85, 1.15, corners)
    return centre + points.real * rx + 1j * points.imag * ry


def curve(*controls: complex, count: int = 14) -> Array:
    """The Bezier curve of these points."""
    return bezier(controls, count)


def wander(random: Random, start: complex, step: complex, count: int, bend: float) -> Array:
    """A path that strays from its heading by about `bend` degrees, smoothly."""
    strays = np.convolve(random.normal(0, bend * 2, count + 3), np.ones(4) / 4, "valid")
    return start + np.concatenate([[0], np.cumsum(step * np.exp(1j * np.radians(strays)))])


def ribbon(spine: Array, widths: Array) -> Array:
    """The outline of a stroke whose width varies."""
    heading = np.gradient(spine)
    side = 0.5j * widths * heading / np.maximum(abs(heading), 1e-9)
    return np.concatenate([spine + side, (spine - side)[::-1]])


def spiral(centre: complex, radius: float, turns: float) -> Array:
    """From the middle outwards."""
    t = np.linspace(0, 1, int(turns * 18))
    return centre + radius * (0.08 + 0.92 * t ** 1.4) * np.exp(2j * np.pi * turns * t)


def toothed(centre: complex, radius: float, teeth: int, profile: list[float]) -> Array:
    """A wheel or a star, whose radius goes through `profile` once for each tooth."""
    radii = radius * np.tile(profile, teeth)
    return centre + radii * UP * np.exp(2j * np.pi * np.arange(len(radii)) / len(radii))


def leaf(foot: complex, reach: complex, width: float = 0.3) -> Array:
    t = np.linspace(0, 1, 9)
    return ribbon(foot + reach * t, 2 * width * abs(reach) * np.sin(np.pi * t ** 0.8))


def scatter(random: Random, size: complex, columns: int, rows: int, jitter: float = 0.45) -> Array:
    """Points spread evenly but not regularly over a tile, row by row."""
    x, y = np.meshgrid(np.arange(columns, dtype=float), np.arange(rows, dtype=float))
    x += y % 2 / 2 + random.uniform(-jitter, jitter, x.shape)
    y += random.uniform(-jitter, jitter, y.shape)
    return (x * size.real / columns + 1j * y * size.imag / rows).ravel()


def cells(points: Array, size: complex, stretch: float = 1) -> list[Array]:
    """Splits a repeating tile into a polygon about each point, `stretch` times as wide as high."""
    shifts = [complex(x * size.real, y * size.imag) for x in (0, -1, 1) for y in (0, -1, 1)]
    every = np.concatenate([points + shift for shift in shifts])
    diagram = Voronoi(np.stack([every.real / stretch, every.imag], 1))
    corners = diagram.vertices @ np.array([stretch, 1j])
    return [corners[diagram.regions[region]] for region in diagram.point_region[:len(points)]]


def shrunk(outline: Array, by: float) -> Array:
    centre = outline.mean()
    return outline - by * (outline - centre) / abs(outline - centre)


def spans(random: Random, length: float, low: int, high: int) -> list[tuple[int, int]]:
    """Cuts a length into whole pieces of about `low` to `high`: the start and size of each."""
    sizes = random.uniform(low, high, max(1, round(2 * length / (low + high))))
    ends = np.round(np.cumsum(sizes) * length / sizes.sum()).astype(int)
    return [(int(start), int(end - start)) for start, end in zip([0, *ends], ends)]
