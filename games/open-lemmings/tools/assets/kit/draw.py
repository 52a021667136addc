"""Vector drawing with cairo, read back as arrays."""

from typing import Callable

import cairo
import numpy as np

from kit.colour import Array

Drawing = Callable[[cairo.Context], None]


def pen_on(surface: cairo.Surface, scale: float, smooth: bool) -> cairo.Context:
    """A round pen, with `scale` pixels to its unit."""
    pen = cairo.Context(surface)
    pen.set_antialias(cairo.ANTIALIAS_GOOD if smooth else cairo.ANTIALIAS_NONE)
    pen.set_line_cap(cairo.LINE_CAP_ROUND)
    pen.set_line_join(cairo.LINE_JOIN_ROUND)
    pen.scale(scale, scale)
    return pen


def picture(width: int, height: int, drawing: Drawing, scale: float = 1,
            smooth: bool = True) -> Array:
    """What `drawing` paints on `width` by `height` pixels, with `scale` pixels to its unit."""
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    drawing(pen_on(surface, scale, smooth))
    surface.flush()
    bgra = np.frombuffer(surface.get_data(), np.uint8).reshape(height, width, 4)
    return bgra[..., [2, 1, 0, 3]].astype(np.float32) / 255


def mask(width: int, height: int, drawing: Drawing, scale: float = 1, smooth: bool = True) -> Array:
    """How much of each pixel `drawing` covers."""
    return picture(width, height, drawing, scale, smooth)[..., 3]
