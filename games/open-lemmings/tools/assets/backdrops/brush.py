"""Draws forms in units of the view. It lays down amounts, which a `Paint` turns into colours."""

from contextlib import contextmanager
from typing import Iterator, Sequence

import cairo
import numpy as np

from backdrops.paths import Point, Points, normals
from kit.colour import Array
from kit.noise import seeded

HEIGHT = 232
BELOW = HEIGHT + 8  # where a form that stands on the bottom edge ends

Inks = float | tuple[float, float, float]  # a shade alone, or with its glow and tint


class Brush:
    def __init__(self, pen: cairo.Context, name: str, width: int, fine: bool) -> None:
        self.pen = pen
        self.width = width
        self.fine = fine  # False for pixel art, which takes fewer and bolder marks
        self.random = seeded(name)
        # Marks that differ between the looks draw on this, so that the layout stays the same.
        self.detail = seeded(f"{name} detail")

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def spread(self, count: int) -> Array:
        """Places across the layer: uneven, yet with no wide gap, and in no order."""
        places = np.arange(count) + self.random.uniform(0.1, 0.9, count)
        return self.random.permutation(places * self.width / count)

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, turn: float = 0,
           facing: float = 1) -> Iterator[None]:
        """Draws about another origin, with the canvas's own restored afterwards."""
        self.pen.save()
        self.pen.translate(x, y)
        self.pen.rotate(turn)
        self.pen.scale(size * facing, size)
        yield
        self.pen.restore()

    @contextmanager
    def inside(self, outline: Points) -> Iterator[None]:
        """Fills the outline, and keeps further marks within it."""
        self.pen.save()
        self._trace(outline)
        self.pen.clip()
        self.pen.paint()
        yield
        self.pen.restore()

    def ink(self, shade: float, glow: float = 0, tint: float = 0) -> None:
        """From 0 to 1: how lit a surface is, how much it glows, how much is a second material."""
        self.pen.set_source_rgb(shade, glow, tint)

    def fade(self, start: Point, end: Point, *inks: Inks) -> None:
        """Ink that runs evenly through `inks`."""
        self._blend(cairo.LinearGradient(*start, *end), inks)

    def radiate(self, centre: Point, radius: float, *inks: Inks) -> None:
        self._blend(cairo.RadialGradient(*centre, 0, *centre, radius), inks)

    def shape(self, outline: Points) -> None:
        self._trace(outline)
        self.pen.fill()

    def box(self, left: float, top: float, width: float, height: float) -> None:
        if self.fine:
            self.pen.rectangle(left, top, width, height)
            self.pen.fill()
            return
        # Whole pixels, so that a row of windows is even.
        corner = np.round(self.pen.user_to_device(left, top))
        size = np.array(self.pen.user_to_device_distance(width, height))
        self.pen.save()
        self.pen.identity_matrix()
        self.pen.rectangle(*corner, *np.sign(size) * np.maximum(np.round(abs(size)), 1))
        self.pen.fill()
        self.pen.restore()

    def disc(self, x: float, y: float, radius: float, squash: float = 1) -> None:
        self.pen.save()
        self.pen.translate(x, y)
        self.pen.scale(1, squash)
        self.pen.arc(0, 0, radius, 0, 2 * np.pi)
        self.pen.restore()
        self.pen.fill()

    def ring(self, x: float, y: float, radius: float, width: float) -> None:
        self.pen.arc(x, y, radius, 0, 2 * np.pi)
        self._stroke(width)

    def line(self, path: Points, width: float) -> None:
        self._trace(path)
        self._stroke(width)

    def limb(self, path: Array, radii: Array) -> None:
        """A stroke whose thickness changes along its path."""
        side = normals(path) * radii[:, None]
        self.shape(np.concatenate([path + side, (path - side)[::-1]]))
        if not self.fine:
            self.line(path, self._pixel())  # so that a thin one has no gaps

    def leaf(self, x: float, y: float, length: float, turn: float, plump: float = 0.3) -> None:
        dx, dy = length * np.cos(turn), length * np.sin(turn)
        mx, my, sx, sy = x + dx * 0.45, y + dy * 0.45, -dy * plump, dx * plump
        self.pen.move_to(x, y)
        self.pen.curve_to(x + sx, y + sy, mx + sx, my + sy, x + dx, y + dy)
        self.pen.curve_to(mx - sx, my - sy, x - sx, y - sy, x, y)
        self.pen.fill()

    def _blend(self, gradient: cairo.Gradient, inks: Sequence[Inks]) -> None:
        for place, ink in zip(np.linspace(0, 1, len(inks)), inks):
            gradient.add_color_stop_rgb(place, *(ink if isinstance(ink, tuple) else (ink, 0, 0)))
        self.pen.set_source(gradient)

    def _trace(self, path: Points) -> None:
        self.pen.new_path()
        for x, y in np.asarray(path).tolist():
            self.pen.line_to(x, y)

    def _pixel(self) -> float:
        return float(np.hypot(*self.pen.device_to_user_distance(1, 0)))

    def _stroke(self, width: float) -> None:
        """In pixel art a line is a whole pixel wide, or is left out when far thinner."""
        pixel = self._pixel()
        if self.fine or width > 0.33 * pixel:
            self.pen.set_line_width(width if self.fine else max(width, pixel))
            self.pen.stroke()
        self.pen.new_path()
