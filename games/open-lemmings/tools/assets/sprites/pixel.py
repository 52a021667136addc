"""The retro look: whole pixels, five tones a material, and parts placed pixel by pixel."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Iterator

import numpy as np
from scipy import ndimage

from kit.colour import Array, blank, layer, over
from kit.output import SCALES
from kit.pixels import dither
from sprites.canvas import Canvas, Window
from sprites.materials import (BLUSH, BODY, BRASS, CREAM, INK, LIGHT, LIMB, OUTLINE, RED, SHADE,
                               SHINE, WHITE, Material)
from sprites.shape import Shape

# In a grid, a digit is a tone of the material, a dot is empty, and a letter is one of these.
LETTERS = {"K": INK, "W": WHITE, "#": CREAM, "p": BLUSH, "y": BRASS[LIGHT], "b": BRASS[BODY],
           "R": RED[LIGHT], "r": RED[BODY], "d": RED[SHADE], "l": LIMB[LIGHT], "m": LIMB[BODY]}
GLOW_BANDS = [0.42, 0.68, 0.9]
THIN = 1.5  # a line under this width is one pixel wide


@cache
def grids() -> dict[str, Array]:
    """The grids in pixels/. A block there is a line of names over their grids, side by side."""
    found = {}
    for file in sorted((Path(__file__).parent / "pixels").glob("*.txt")):
        for block in file.read_text().strip().split("\n\n"):
            names, *rows = (line.split() for line in block.splitlines())
            for name, *lines in zip(names, *rows, strict=True):
                if len({len(line) for line in lines}) != 1:
                    raise ValueError(f"{file}: the rows of '{name}' differ in length")
                found[f"{file.stem}/{name}"] = np.array([list(line) for line in lines])
    return found


def thin_line(run: Array) -> list[tuple[int, int]]:
    """The pixels along a run, without the doubled corners that make a line look ragged."""
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(run)))])
    pixels: list[tuple[int, int]] = []
    for point in np.interp(np.linspace(0, along[-1], int(along[-1] * 4) + 2), along, run):
        x, y = int(np.floor(point.real + 1e-6)), int(np.floor(point.imag + 1e-6))
        if len(pixels) > 1 and abs(x - pixels[-2][0]) == 1 and abs(y - pixels[-2][1]) == 1:
            pixels.pop()
        if (x, y) not in pixels[-1:]:
            pixels.append((x, y))
    return pixels


def shifted(cover: Array, down: int, across: int) -> Array:
    return ndimage.shift(cover, (down, across), order=0)


class PixelCanvas(Canvas):
    scale = SCALES["retro"]

    def solid(self, shape: Shape, material: Material, bevel: float = 1, edge: bool = True) -> None:
        window = self.whole()
        placed = self.placed(shape)
        cover = self.cover(placed, window)
        tone = np.full(cover.shape, BODY)
        if not 0 < placed.width < THIN:
            depth = max(1, round(bevel * self.zoom() * 0.7))
            tone[shifted(cover, -depth, -(depth // 2)) == 0] = SHADE
            tone[shifted(cover, 1, 0) == 0] = LIGHT
            if depth > 1:
                tone[(shifted(cover, depth, depth - 1) == 0) & (tone == BODY)] = LIGHT
        self.fill(window, material, tone, cover, edge)

    def glowing(self, shape: Shape, material: Material, centre: complex, reach: complex,
                edge: bool = True) -> None:
        window = self.whole()
        tone = SHINE - np.digitize(self.distance(window, centre, reach), GLOW_BANDS)
        self.fill(window, material, tone, self.cover(self.placed(shape), window), edge)

    def haze(self, centre: complex, reach: complex, colour: Array, alpha: float) -> None:
        pass

    def detail(self, shape: Shape, colour: Array, alpha: float = 1) -> None:
        pass

    def fade(self, opacity: float) -> None:
        self.paint[dither(len(self.paint), self.paint.shape[1], 2) > opacity] = 0

    @contextmanager
    def outlined(self) -> Iterator[None]:
        """Puts one dark line round all that is drawn meanwhile."""
        behind, self.paint = self.paint, np.zeros_like(self.paint)
        yield
        coloured = (self.paint[..., 3] > 0) & (self.paint[..., :3] != INK).any(axis=-1)
        line = layer(INK, ndimage.binary_dilation(coloured))
        self.paint = over(self.paint, over(line, behind))

    def stamp(self, name: str, centre: complex, material: Material) -> None:
        """Lays a grid about `centre`. It follows a mirror, but is never turned or scaled."""
        grid = grids()[name]
        if self.matrix.xx * self.matrix.yy < self.matrix.xy * self.matrix.yx:
            grid = grid[:, ::-1]
        x, y = self.matrix.transform_point(centre.real, centre.imag)
        corner = np.floor(np.array([y, x]) - np.array(grid.shape) / 2 + 0.5).astype(int)
        colours = LETTERS | {str(tone): colour for tone, colour in enumerate(material)}
        stamped = blank(*self.clip.shape[::-1])
        for place in np.argwhere(grid != "."):
            if ((place + corner >= 0) & (place + corner < self.clip.shape)).all():
                stamped[tuple(place + corner)] = (*colours[grid[tuple(place)]], 1)
        self.lay(self.whole(), stamped[..., :3], stamped[..., 3])

    def cover(self, placed: Shape, window: Window, grow: float = 0) -> Array:
        whole = self.whole()
        if 0 < placed.width < THIN:
            cover, lines = np.zeros_like(self.clip), list(placed.runs)
        else:
            cover = (super().cover(placed, whole, grow) > 0.47).astype(np.float32)
            # A spike keeps its point, which covers too little of any pixel to be painted.
            lines = [np.array([run.mean(), 0.25 * run.mean() + 0.75 * run[1]])
                     for run in placed.runs if len(run) == 3 and not placed.width]
        for line in lines:
            for x, y in thin_line(line):
                if 0 <= y < cover.shape[0] and 0 <= x < cover.shape[1]:
                    cover[y, x] = 1
        return cover[window]

    def fill(self, window: Window, material: Material, tone: Array, cover: Array,
             edge: bool) -> None:
        if edge:
            self.lay(window, material[OUTLINE], ndimage.binary_dilation(cover))
        self.lay(window, material[tone], cover)
