"""Paints shapes in relief, for either look.

A pixel holds a paint and a tone along that paint's ramp. Light and shadow only move the tone, so
shadows keep their hue. HD reads the ramps smoothly; retro is lit by the rules of pixel art, on its
own grid, and reads them in whole steps.
"""

from dataclasses import dataclass

import cairo
import numpy as np
from scipy import ndimage

from ground.shapes import box, ribbon
from kit import draw
from kit.colour import Array, colours, layer, ramp
from kit.noise import clouds, seeded
from kit.pixels import reduced

BRIGHTEST = 6  # tones run from 0 to this
Shape = Array | list[Array]


@dataclass(frozen=True)
class Paint:
    stops: str  # colours from shadow to highlight
    glow: float = 0

    def at(self, tone: Array) -> Array:
        return ramp(colours(self.stops), tone, BRIGHTEST).astype(np.float32)


@dataclass(frozen=True)
class Finish:
    """How a shape takes the light, which comes from the upper left."""

    bevel: float = 0  # how far in the edge is rounded
    relief: float = 1
    grain: float = 0
    gloss: float = 0
    shadow: float = 0  # tones taken from what lies under its lower edge
    fade: float = 0  # tones lost from its top to its bottom


FLAT = Finish()
CLOD = Finish(bevel=3.5, relief=0.55, grain=0.7, shadow=0.8, fade=0.5)
PEBBLE = Finish(bevel=4, relief=0.85, grain=0.35, gloss=0.3, shadow=2, fade=1)
STONE = Finish(bevel=1.5, relief=0.9, grain=0.8, shadow=1.6, fade=1)
BLOCK = Finish(bevel=0.9, relief=0.9, grain=0.6, shadow=1, fade=0.5)
ROUND = Finish(bevel=3, relief=0.9, grain=0.25, shadow=1.4)
SOFT = Finish(bevel=5, relief=0.5, shadow=0.6, fade=0.7)
LEAF = Finish(bevel=0.7, relief=0.35, shadow=0.9, fade=0.9)
METAL = Finish(bevel=0.9, relief=1, gloss=1, grain=0.1, shadow=1.6, fade=1)
BLADE = Finish(fade=2.4, shadow=0.3)


def _lit(height: Array, density: int, gloss: float = 0) -> Array:
    """The tones that light adds to a surface, or takes from it."""
    dx, dy = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) * density / 2
              for axis in (1, 0))
    facing = (0.42 * dx + 0.68 * dy + 0.6) / np.sqrt(1 + dx * dx + dy * dy)
    return 3.4 * (facing - 0.6) + gloss * 1.6 * np.maximum(facing, 0) ** 14


def _edge(mask: Array, dx: int, dy: int) -> Array:
    """The pixels of the mask whose neighbour on that side is outside it."""
    return mask & ~np.roll(mask, (-dy, -dx), (0, 1))


def _despeckled(tone: Array) -> Array:
    """Without the lone pixels that are one step off a flat surround."""
    around = np.array([np.roll(tone, step, axis) for step in (1, -1) for axis in (0, 1)])
    common = np.median(around, 0)
    lone = ((around == common).sum(0) >= 3) & (around != tone).all(0) & (abs(tone - common) == 1)
    return np.where(lone, common, tone)


class Canvas:
    """A tile, which wraps around; or, given an `origin`, a sprite with room about that point."""

    def __init__(self, name: str, width: int, height: int, scale: int, origin: complex = 0):
        self.random = seeded(name)
        self.size = complex(width, height)
        self.scale, self.origin, self.fine = scale, origin, scale > 1
        self.density = scale * 2 if self.fine else 1
        self._noise = seeded(name + " noise")
        shape = (height * self.density, width * self.density)
        self.y, self.x = (np.indices(shape, np.float32) + 0.5) / self.density
        self.tone = np.zeros(shape, np.float32)
        self._paint = np.zeros(shape, np.uint8)
        self._paints: dict[Paint, int] = {}
        self._grain = self._make_grain()

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def noise(self, size: float, stretch: float = 1, roughness: float = 0.3) -> Array:
        height, width = self.tone.shape
        return clouds(self._noise, width, height, size * self.density, stretch, roughness)

    def spread(self, paint: Paint, tone: Array | float, where: Array | bool = True) -> None:
        """Paints the whole canvas, or the pixels chosen."""
        np.copyto(self._paint, np.uint8(self._number(paint)), where=where)
        np.copyto(self.tone, np.float32(1) * tone, where=where)

    def holds(self, paint: Paint) -> Array:
        return self._paint == self._number(paint)

    def emboss(self, height: Array) -> Array:
        """The light on a surface of this height."""
        return _lit(height, self.density)

    def put(self, shape: Shape, paint: Paint, tone: float = 3, finish: Finish = FLAT,
            holes: Shape | None = None, atop: bool = False) -> None:
        """Paints a shape; with `atop`, only over what is there."""
        mask, place = self._cover(shape, holes)
        if atop:
            mask &= self._paint[place] > 0
        if not mask.any():
            return
        rows = np.flatnonzero(mask.any(1))
        down = (np.arange(len(mask))[:, None] - rows.mean()) / len(rows)
        light, shadow = (self._light_hd if self.fine else self._light_retro)(mask, finish, down)
        own = (tone if self.fine else round(tone)) + light
        grain = self._grain[place] * finish.grain
        own = own + (grain if self.fine else np.round(grain))
        self.tone[place] = np.where(mask, own, self.tone[place] - shadow)
        self._paint[place] = np.where(mask, self._number(paint), self._paint[place])

    def dots(self, foot: complex, rows: str, paint: Paint) -> None:
        """Sets retro pixels one by one, standing on `foot`. A digit is a tone, and a dot a gap."""
        for y, row in enumerate(rows.split()[::-1]):
            for x, digit in enumerate(row):
                corner = complex(np.floor(foot.real) + x - len(row) // 2,
                                 np.floor(foot.imag) - y - 1)
                if digit != ".":
                    self.put(box(corner.real, corner.imag, 1, 1), paint, int(digit))

    def stroke(self, spine: Array, width: float, tip: float | None = None) -> Array:
        """The outline of a line that tapers to `tip`, never too thin for this look."""
        widths = np.linspace(width, width if tip is None else tip, len(spine))
        return ribbon(spine, np.maximum(widths, 0.12 if self.fine else 0.95))

    def shade(self, shape: Shape, tones: float) -> None:
        """Lightens or darkens what is there."""
        mask, place = self._cover(shape)
        self.tone[place] += mask * (tones if self.fine else round(tones))

    def carve(self, shape: Shape, depth: float = 1.6) -> None:
        """Cuts a hollow, whose lower lip catches the light."""
        mask, place = self._cover(shape)
        lip = np.roll(mask, 3 if self.fine else 1, 0) & ~mask
        self.tone[place] += (lip * 0.55 - mask) * depth

    def model(self) -> None:
        """Lights a sprite as a whole: a bright rim at its upper left, and shade opposite."""
        solid = self._paint > 0
        if self.fine:
            for reach, strength in ((0.6, 1.5), (4, 1.1)):
                soft = ndimage.gaussian_filter(solid.astype(np.float32), reach * self.density)
                dy, dx = np.gradient(soft)
                self.tone += (0.8 * dx + dy) * reach * self.density * strength * 1.6
        else:
            self.tone += 1.0 * _edge(solid, 0, -1) - (_edge(solid, 1, 0) | _edge(solid, 0, 1))

    def shining(self) -> Array:
        """How much of each of the picture's pixels gives light."""
        glows = np.array([0] + [paint.glow > 0 for paint in self._paints], np.float32)[self._paint]
        return reduced(glows, self.density // self.scale)

    def picture(self) -> Array:
        solid = self._paint > 0
        tone = self.tone if self.fine else _despeckled(np.round(self.tone))
        colour = np.zeros((*tone.shape, 3), np.float32)
        for paint, number in self._paints.items():
            where = self._paint == number
            colour[where] = paint.at(tone[where])
        picture = layer(colour, solid.astype(np.float32))
        if not self.fine:
            return picture
        glow = np.array([0] + [paint.glow for paint in self._paints], np.float32)[self._paint]
        if not glow.any():
            return reduced(picture, 2)
        return self._with_halo(reduced(picture, 2), reduced(colour * glow[..., None], 2))

    def _with_halo(self, picture: Array, light: Array) -> Array:
        spread = self.scale * (1.3 if self.origin else 2.2)
        halo = ndimage.gaussian_filter(light, (spread, spread, 0), truncate=2.5,
                                       mode="constant" if self.origin else "wrap")
        halo = np.minimum(np.concatenate([halo, halo.max(-1, keepdims=True)], -1), 1)
        return picture + halo * (1 - picture)

    def _number(self, paint: Paint) -> int:
        return self._paints.setdefault(paint, len(self._paints) + 1)

    def _make_grain(self) -> Array:
        if not self.fine:
            return self.noise(4, 1.6, 0) * 0.3
        chips = abs(self.noise(8, 1.3, 0.15)) * 0.42 + self.noise(2, 1, 0.3) * 0.045
        return self.emboss(chips) * 0.75 + self.noise(7) * 0.2

    def _cover(self, shape: Shape, holes: Shape | None = None) -> tuple[Array, tuple[Array, ...]]:
        """The shape's mask, with room for its shadow, and where on the canvas that lies."""
        def outlines(some: Shape) -> list[Array]:
            return [(outline + self.origin) * self.density
                    for outline in (some if isinstance(some, list) else [some])]

        solids, margin = outlines(shape), 2 * self.density + 1
        points = np.concatenate(solids)
        left, top = (int(np.floor(axis.min())) - margin for axis in (points.real, points.imag))
        width = int(points.real.max()) + margin + 1 - left
        height = int(points.imag.max()) + margin + 1 - top

        def drawing(pen: cairo.Context) -> None:
            for group in (solids, [] if holes is None else outlines(holes)):
                for outline in group:
                    for point in outline.tolist():
                        pen.line_to(point.real - left, point.imag - top)
                    pen.fill()
                pen.set_operator(cairo.OPERATOR_CLEAR)

        rows, columns = np.arange(top, top + height), np.arange(left, left + width)
        mask = draw.mask(width, height, drawing, smooth=False) > 0.5
        if self.origin:  # a sprite ends at its edges
            mask &= (rows >= 0)[:, None] & (rows < len(self.tone))[:, None]
            mask &= (columns >= 0) & (columns < self.tone.shape[1])
        return mask, np.ix_(rows % len(self.tone), columns % self.tone.shape[1])

    def _dome(self, mask: Array, bevel: float) -> Array:
        inside = ndimage.distance_transform_edt(mask).astype(np.float32) / self.density
        bevel = min(bevel, inside.max())
        height = bevel * 0.8 * np.sqrt(1 - (1 - np.minimum(inside / bevel, 1)) ** 2)
        return ndimage.gaussian_filter(height, max(0.9, bevel * self.density * 0.13))

    def _light_hd(self, mask: Array, finish: Finish, down: Array) -> tuple[Array, Array | float]:
        light = -finish.fade * down
        if finish.bevel:
            dome = self._dome(mask, finish.bevel)
            light = light + finish.relief * _lit(dome, self.density, finish.gloss)
        if not finish.shadow:
            return light, 0
        cast = np.roll(mask, (4, 1), (0, 1)).astype(np.float32)
        return light, finish.shadow * ndimage.uniform_filter(ndimage.uniform_filter(cast, 7), 7)

    def _light_retro(self, mask: Array, finish: Finish, down: Array) -> tuple[Array, Array | float]:
        light = -finish.fade * down * (finish.fade > 1.2) + np.zeros(mask.shape)
        if finish.bevel >= 2:
            light += finish.relief * _lit(self._dome(mask, finish.bevel), 1, finish.gloss)
        elif finish.bevel:
            top, bottom = _edge(mask, 0, -1), _edge(mask, 0, 1)
            light += top * (1 + finish.gloss * _edge(mask, -1, 0))
            light -= (bottom | _edge(mask, 1, 0)) & ~top & (finish.relief > 0.5)
        return np.round(light), np.roll(mask, 1, 0) * round(finish.shadow * 0.8)
