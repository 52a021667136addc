"""Hills, peaks, dunes, rock and banks of cloud."""

from typing import Callable

import numpy as np
from scipy import ndimage

from backdrops.brush import BELOW, HEIGHT, Brush
from backdrops.canvas import Canvas
from backdrops.paths import Points, curve
from kit.colour import Array, layer, smoothstep
from kit.noise import clouds


def hills(brush: Brush, height: float, swell: float, size: float = 150, roughness: float = 0.2,
          summit: tuple[float, float, float] = (0, 0, 1),
          base: float = BELOW) -> Callable[[float], float]:
    """Fills in rolling ground, and returns its height at any place.

    `summit` adds one hill of (x, rise, breadth). A `base` above the picture makes a ceiling.
    """
    places = np.arange(brush.width + 1)
    heights = height + swell * clouds(brush.random, brush.width, 1, size, 1, roughness)[0]
    x, rise, breadth = summit
    away = (places[:-1] - x + brush.width / 2) % brush.width - brush.width / 2
    heights -= rise * np.exp(-(away / breadth) ** 2)
    outline = np.stack([places, heights.take(places, mode="wrap")], 1)
    brush.shape([(0, base), *outline, (brush.width, base)])
    return lambda x: float(heights[int(x) % brush.width])


def terrain(canvas: Canvas, heights: Array, back: float, front: float) -> Array:
    """The ink of a height map, laid out like the canvas, whose edges stand at `back` and `front`.

    Its shade is the light from the left, and its tint is ground too steep for snow.
    """
    count, width = heights.shape
    across = (np.roll(heights, -1, 1) - np.roll(heights, 1, 1)) * canvas.scale / 2
    towards = np.gradient(heights, axis=0) * canvas.scale
    steepness = np.sqrt(1 + across ** 2 + towards ** 2)
    lit = 0.45 + (across * 0.72 + towards * 0.16) / steepness
    heights = heights * smoothstep(HEIGHT, HEIGHT * 0.6, canvas.y)  # level at the front edge
    tops = (np.linspace(back, front, count, dtype=np.float32)[:, None] - heights) * canvas.scale
    skyline = np.minimum.accumulate(tops[::-1])
    rows = np.arange(HEIGHT * canvas.scale) + 0.5
    places = np.arange(count)
    seen = np.stack([np.interp(rows, column[::-1], places) for column in skyline.T], 1)
    where = np.broadcast_arrays(seen, np.arange(width)[None, :])
    shade, steep = (ndimage.map_coordinates(field, where, order=1) for field in (lit, steepness))
    if canvas.fine:
        shade, steep = canvas.blur(shade, 0.25), canvas.blur(steep, 0.25)
    else:
        shade = np.round(shade * 4) / 4
    alpha = np.clip(rows[:, None] - skyline[-1] + 0.5, 0, 1)
    bare = smoothstep(1.42, 1.72, steep + canvas.noise(5, 0.3, 0.7) * 0.12)
    ink = np.stack([shade, np.zeros_like(shade), bare], -1)
    return layer(ink, alpha if canvas.fine else alpha.round())


def peaks(canvas: Canvas, foot: float, summits: Points) -> Array:
    """The ink of a range with a summit at each (x, height), and ridges winding down from it."""
    wander = canvas.noise(50, 1, -0.1) * 3
    cones = []
    for x, height in summits:
        dx, dy = canvas.across(x) + wander, canvas.y - canvas.random.uniform(70, 110)
        angle, phase = np.arctan2(dy, dx), canvas.random.uniform(0, 6)
        spurs = 0.72 + 0.4 * abs(np.sin(angle * 2.5 + phase))
        cones.append(height * np.exp(-np.hypot(dx, dy) * spurs / (height * 0.85)))
    mass = np.max(cones, axis=0)
    octaves = [(0.6 - abs(canvas.noise(size, 0.7, -0.4))) * size * 0.055 for size in (80, 40, 20,
                                                                                      10)]
    crags = sum(octaves if canvas.fine else octaves[:3])
    return terrain(canvas, mass + crags * (0.3 + mass / 90), foot - 12, foot + 12)


def dunes(canvas: Canvas, back: float, front: float, height: float, count: int) -> Array:
    """The ink of sand in `count` winding crests across the layer."""
    phase = canvas.x / canvas.width * count + canvas.y / 260 + canvas.noise(150, 2.4, -1) * 0.3
    wave = phase % 1
    crest = np.minimum(wave / 0.62, (1 - wave) / 0.38) ** 1.35
    heights = crest * height * np.clip(1 + canvas.noise(200, 1.5, -0.6) * 0.3, 0.3, 2)
    return terrain(canvas, heights, back, front)


def crag(brush: Brush, outline: Points, shade: float, facet: float = 7, tall: float = 3) -> None:
    """Rock that splits into upright facets."""
    (left, top), (right, bottom) = np.min(outline, axis=0), np.max(outline, axis=0)
    count = int((right - left) * (bottom - top) / (facet * facet * tall) * 2.2)
    brush.ink(shade)
    with brush.inside(outline):
        for across, down, size, light, skew in brush.random.random((count, 5)):
            x, y = left + across * (right - left), top + down * (bottom - top)
            half = facet * (0.3 + size * 0.6)
            face = shade + (light - 0.35) * 0.42
            brush.fade((x, y - half * tall), (x, y + half * tall), face, shade - 0.05)
            corners = [(-1, -0.8), (skew - 0.5, -1), (1, -0.7), (0.8, 0.6), (0, 1.3), (-0.7, 0.5)]
            brush.shape(np.array(corners) * (half, half * tall) + (x, y))


def cumulus(brush: Brush, spine: Points, shade: float = 0.5, lit: float = -1) -> None:
    """Billows along points of (x, y, radius). `lit` is -1 for light from above, 1 from below."""
    reach = np.hypot(*np.ptp(np.asarray(spine)[:, :2], axis=0))
    steps = int(3 + 1.8 * reach / np.mean(np.asarray(spine)[:, 2]))
    for x, y, radius in curve(spine, steps):
        x, y = (x, y) + brush.random.normal(0, radius * 0.28, 2)
        light = shade + brush.between(-0.07, 0.07)
        brush.fade((x, y + lit * radius * 1.1), (x, y - lit * radius * 0.7),
                   light + 0.22, light, shade - 0.1)
        brush.disc(x, y, radius, 0.8)
        for angle, size in brush.random.random((14, 2)):
            turn = lit * (angle * 4 - 0.43)
            brush.disc(x + np.cos(turn) * radius * 0.88, y + np.sin(turn) * radius * 0.68,
                       radius * (0.12 + size ** 2 * 0.28), 0.9)
