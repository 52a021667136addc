"""Turns drawings into sprites."""

from typing import Callable

from kit.colour import Array
from kit.output import Sprite
from sprites.canvas import Canvas, Cell

Look = type[Canvas]
Sheet = dict[str, Sprite]


def sprite_of(look: Look, cell: Cell, frames: list[Array]) -> Sprite:
    return Sprite(frames, (cell.origin.real * look.scale, cell.origin.imag * look.scale))


def film(look: Look, cell: Cell, drawing: Callable[[Canvas, float], None], frames: int,
         loop: bool = True) -> Sprite:
    """A drawing at times from 0 to 1. A loop stops short of 1, which is its start again."""
    canvases = [look(cell) for _ in range(frames)]
    for index, canvas in enumerate(canvases):
        drawing(canvas, index / (frames if loop else frames - 1))
    return sprite_of(look, cell, [canvas.picture() for canvas in canvases])


def still(look: Look, cell: Cell, drawing: Callable[[Canvas], None]) -> Sprite:
    return film(look, cell, lambda canvas, _: drawing(canvas), 1)
