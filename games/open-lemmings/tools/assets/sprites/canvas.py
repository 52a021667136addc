"""What a drawing is made on. One drawing serves both looks; each canvas paints in its own way."""

import math
from abc import ABC, abstractmethod
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Iterator

import cairo
import numpy as np

from kit.colour import Array, blank, layer, over
from kit.draw import mask
from kit.pixels import reduced
from sprites.materials import Material
from sprites.shape import Shape

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Cell:
    """A frame's size in units, and the origin's place in it."""

    width: int
    height: int
    origin: complex

    @staticmethod
    def centred(width: int, height: int) -> "Cell":
        return Cell(width, height, complex(width, height) / 2)


class Canvas(ABC):
    scale: int  # pixels of the finished picture to a unit
    oversampling = 1

    def __init__(self, cell: Cell) -> None:
        self.density = self.scale * self.oversampling
        self.paint = blank(cell.width * self.density, cell.height * self.density)
        self.clip = np.ones(self.paint.shape[:2], np.float32)
        self.matrix = cairo.Matrix(self.density, 0, 0, self.density,
                                   cell.origin.real * self.density, cell.origin.imag * self.density)

    @abstractmethod
    def solid(self, shape: Shape, material: Material, bevel: float = 1, edge: bool = True) -> None:
        """A thing lit from the upper left, rounded over `bevel` units, outlined if `edge`."""

    @abstractmethod
    def glowing(self, shape: Shape, material: Material, centre: complex, reach: complex,
                edge: bool = True) -> None:
        """A thing lit from within: brightest at `centre`, in shade at the radii `reach`."""

    @abstractmethod
    def haze(self, centre: complex, reach: complex, colour: Array, alpha: float) -> None:
        """Soft light. Pixel art has none."""

    @abstractmethod
    def detail(self, shape: Shape, colour: Array, alpha: float = 1) -> None:
        """A mark finer than a unit. Pixel art has none."""

    @abstractmethod
    def fade(self, opacity: float) -> None:
        """Thins all that has been painted."""

    def flat(self, shape: Shape, colour: Array) -> None:
        placed = self.placed(shape)
        window = self.window(placed)
        self.lay(window, colour, self.cover(placed, window))

    def erase(self, shape: Shape) -> None:
        self.paint *= 1 - self.cover(self.placed(shape), self.whole())[..., None]

    def picture(self) -> Array:
        return reduced(self.paint, self.oversampling)

    @contextmanager
    def at(self, place: complex, turn: float = 0, size: float = 1, flip: int = 1) -> Iterator[None]:
        """Draws about `place`, turned clockwise by degrees, and mirrored if `flip` is -1."""
        outer = self.matrix
        self.matrix = cairo.Matrix().multiply(outer)
        self.matrix.translate(place.real, place.imag)
        self.matrix.scale(size * flip, size)
        self.matrix.rotate(math.radians(turn))
        yield
        self.matrix = outer

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        outer = self.clip
        self.clip = outer * self.cover(self.placed(shape), self.whole())
        yield
        self.clip = outer

    def zoom(self) -> float:
        """Painted pixels to a unit of the drawing."""
        return math.hypot(*self.matrix.transform_distance(1, 0))

    def placed(self, shape: Shape) -> Shape:
        """The shape in painted pixels."""
        across, down = (complex(*self.matrix.transform_distance(*axis)) for axis in np.eye(2))
        origin = complex(*self.matrix.transform_point(0, 0))
        moved = shape.mapped(lambda run: origin + run.real * across + run.imag * down)
        return replace(moved, width=shape.width * self.zoom())

    def whole(self) -> Window:
        return slice(0, self.paint.shape[0]), slice(0, self.paint.shape[1])

    def window(self, placed: Shape) -> Window:
        """The pixels that painting a shape may touch, with room for its outline and shadow."""
        points = np.concatenate(placed.runs)
        margin = placed.width / 2 + 2 * max(self.zoom(), self.density)

        def span(values: Array, limit: int) -> slice:
            start = int(np.clip(values.min() - margin, 0, limit - 2))
            return slice(start, int(np.clip(values.max() + margin + 1, start + 2, limit)))
        return span(points.imag, self.paint.shape[0]), span(points.real, self.paint.shape[1])

    def cover(self, placed: Shape, window: Window, grow: float = 0) -> Array:
        """How much of each pixel the shape covers, once grown by `grow` pixels."""
        rows, columns = window

        def trace(pen: cairo.Context) -> None:
            pen.translate(-columns.start, -rows.start)
            for run in placed.runs:
                pen.new_sub_path()
                for point in run.tolist():
                    pen.line_to(point.real, point.imag)
                if not placed.width:
                    pen.close_path()
            if not placed.width:
                pen.fill_preserve()
            pen.set_line_width(placed.width + 2 * grow)
            pen.stroke()
        return mask(columns.stop - columns.start, rows.stop - rows.start, trace)

    def distance(self, window: Window, centre: complex, reach: complex) -> Array:
        """Each pixel's distance from `centre`: 1 on the oval whose radii are `reach`."""
        inverse = cairo.Matrix().multiply(self.matrix)
        inverse.invert()
        y, x = np.mgrid[window] + 0.5
        across = inverse.xx * x + inverse.xy * y + inverse.x0 - centre.real
        down = inverse.yx * x + inverse.yy * y + inverse.y0 - centre.imag
        return np.hypot(across / reach.real, down / reach.imag)

    def lay(self, window: Window, colour: Array, alpha: Array) -> None:
        self.paint[window] = over(layer(colour, alpha * self.clip[window]), self.paint[window])
