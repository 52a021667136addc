"""The HD look: rounded relief, fine outlines and contact shadows."""

import numpy as np
from scipy import ndimage

from kit.colour import Array, ramp, smoothstep
from kit.output import SCALES
from sprites.canvas import Canvas, Window
from sprites.materials import BODY, OUTLINE, SHADE, SHINE, Material
from sprites.shape import Shape, oval

OUTLINE_WIDTH = 0.3


class SmoothCanvas(Canvas):
    scale = SCALES["hd"]
    oversampling = 2

    def solid(self, shape: Shape, material: Material, bevel: float = 1, edge: bool = True) -> None:
        placed = self.placed(shape)
        window = self.window(placed)
        cover = self.cover(placed, window)
        blur = 0.55 * bevel * self.zoom()
        height = ndimage.gaussian_filter(cover, blur, mode="constant", truncate=3)
        down, across = np.gradient(height * blur * 2.5)
        facing = 0.85 * down + 0.5 * across
        heights = np.concatenate(placed.runs).imag
        rows = np.mgrid[window][0]
        depth = (rows - heights.mean()) / (np.ptp(heights) + placed.width + 1)
        gloss = smoothstep(0.4, 0.8, facing) * smoothstep(0.55, 0.75, height)
        tone = BODY + 1.15 * facing - 0.7 * depth + 0.8 * gloss
        self.cast_shadow(window, cover)
        if edge:
            self.outline(placed, window, material)
        self.lay(window, ramp(material, tone, SHINE), cover)

    def glowing(self, shape: Shape, material: Material, centre: complex, reach: complex,
                edge: bool = True) -> None:
        placed = self.placed(shape)
        window = self.window(placed)
        tone = SHINE - (SHINE - SHADE) * self.distance(window, centre, reach) ** 1.7
        if edge:
            self.outline(placed, window, material)
        self.lay(window, ramp(material, np.maximum(tone, 0.7), SHINE), self.cover(placed, window))

    def haze(self, centre: complex, reach: complex, colour: Array, alpha: float) -> None:
        window = self.window(self.placed(oval(centre, reach.real, reach.imag)))
        self.lay(window, colour, alpha * smoothstep(1, 0, self.distance(window, centre, reach)))

    def detail(self, shape: Shape, colour: Array, alpha: float = 1) -> None:
        placed = self.placed(shape)
        window = self.window(placed)
        self.lay(window, colour, alpha * self.cover(placed, window))

    def fade(self, opacity: float) -> None:
        self.paint *= opacity

    def outline(self, placed: Shape, window: Window, material: Material) -> None:
        width = OUTLINE_WIDTH * (self.zoom() * self.density) ** 0.5
        self.lay(window, material[OUTLINE], self.cover(placed, window, width))

    def cast_shadow(self, window: Window, cover: Array) -> None:
        """Darkens what is already painted just below a new thing."""
        drop = max(1, round(0.45 * self.zoom()))
        shadow = ndimage.gaussian_filter(np.roll(cover, drop, 0), drop * 0.8, truncate=2)
        self.paint[window][..., :3] *= 1 - (shadow * self.clip[window])[..., None] * (.3, .4, .36)
