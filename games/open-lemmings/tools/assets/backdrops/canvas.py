"""One layer, which repeats sideways, built from the back to the front out of planes and washes."""

from dataclasses import dataclass
from typing import Callable

import cairo
import numpy as np
from PIL import Image
from scipy import ndimage

from backdrops.brush import HEIGHT, Brush
from backdrops.paths import Point
from kit import draw, noise
from kit.colour import Array, blank, colours, mix, ramp, rgb, smoothstep, straight

WRAP = ("nearest", "wrap")  # how filters treat the edges: down, then across
SHADOW_CAST = np.array([1.3, 1.2, 0.95], np.float32)  # the vignette takes least from blue


@dataclass(frozen=True)
class Light:
    """Where a world's light comes from, and the colours of its haze from the top to the bottom."""

    x: float
    y: float
    haze: str
    dusk: float = 0  # the share of its light that the backdrop loses, so that the ground stands out


@dataclass(frozen=True)
class Paint:
    """How a plane's ink becomes colour. Colours are lists of codes from dark to light."""

    shades: str
    tints: str = ""  # the shades of the second material
    glows: str = ""
    fog: Point = (1e3, 2e3)  # the heights at which it starts to sink into the haze, and is gone
    veil: float = 0  # how much haze lies over all of it
    rim: float = 0.3  # light on the edges that face the source
    relief: float = 0.0  # broad rounding towards the source
    grain: float = 0.03  # mottling of the shade
    streak: float = 1  # the mottling's width over its height
    ragged: float = 0  # how far outlines wander
    bloom: float = 0.8  # how far its glow spills


def shades(codes: str, amount: Array) -> Array:
    """The colour at each amount, from 0 to 1, along an evenly spaced list of codes."""
    table = ramp(colours(codes), np.linspace(0, 1, 1024)).astype(np.float32)
    return table.take((np.clip(amount, 0, 1) * 1023).astype(np.int32), axis=0)


def enlarged(field: Array, scale: int) -> Array:
    if scale == 1:
        return field.astype(np.float32)
    padded = Image.fromarray(np.pad(field.astype(np.float32), ((0, 0), (2, 2)), "wrap"))
    large = padded.resize((padded.width * scale, padded.height * scale), Image.Resampling.BICUBIC)
    return np.array(large)[:, 2 * scale:-2 * scale]


class Canvas:
    def __init__(self, name: str, width: int, scale: int, light: Light) -> None:
        self.name = name
        self.width = width
        self.scale = scale
        self.light = light
        self.fine = scale > 1
        self.random = noise.seeded(name)
        self.picture = blank(width * scale, HEIGHT * scale)
        self.x = (np.arange(width * scale, dtype=np.float32)[None, :] + 0.5) / scale
        self.y = (np.arange(HEIGHT * scale, dtype=np.float32)[:, None] + 0.5) / scale
        self.haze = shades(light.haze, self.y / HEIGHT)

    def across(self, x: float) -> Array:
        """How far right of `x` each column is, the short way round."""
        return (self.x - x + self.width / 2) % self.width - self.width / 2

    def distance(self, x: float, y: float, stretch: float = 1) -> Array:
        return np.sqrt((self.across(x) / stretch) ** 2 + (self.y - y) ** 2)

    def noise(self, size: float, stretch: float = 1, roughness: float = 0.5) -> Array:
        field = noise.clouds(self.random, self.width, HEIGHT, size, stretch, roughness)
        return enlarged(field, self.scale) if self.fine else self.blur(field, 0.9)

    def wave(self, size: float, roughness: float = 0.3) -> Array:
        """Noise that changes only across the layer."""
        field = noise.clouds(self.random, self.width, 1, size, 1, roughness)
        return enlarged(field, self.scale)[:1]

    def blur(self, field: Array, radius: float) -> Array:
        if radius < 2 or not self.fine:
            return ndimage.gaussian_filter(field, radius * self.scale, mode=WRAP, truncate=3)
        small = np.array(Image.fromarray(field).reduce(self.scale))
        return enlarged(ndimage.gaussian_filter(small, radius, mode=WRAP), self.scale)

    def cover(self, colour: Array, alpha: Array) -> None:
        """Lays something solid over the picture."""
        self._blend(colour, alpha if self.fine else (alpha > 0.5).astype(np.float32), True)

    def wash(self, colour: Array | str, alpha: Array) -> None:
        """Lays on something translucent. In pixel art it colours only what is already there."""
        self._blend(rgb(colour) if isinstance(colour, str) else colour, alpha, self.fine)

    def vignette(self) -> None:
        """Dims the top and bottom. The last rows are one colour, so that they can be stretched."""
        self.wash(self.haze[-1], smoothstep(208, 227, self.y) ** 2)
        edge = 0.3 * smoothstep(50, -15, self.y) + 0.28 * smoothstep(170, 227, self.y)
        dimness = 1 - self.picture[..., 1] / np.maximum(self.picture[..., 3], 1e-3)  # spares lights
        self.picture[..., :3] *= 1 - (edge * dimness)[..., None] * SHADOW_CAST

    def dim(self) -> None:
        """Deepens the middle tones most, channel by channel, so that lights do not turn grey."""
        spared = 0.7 * np.clip(straight(self.picture), 0, 1) ** 2
        self.picture[..., :3] *= 1 - self.light.dusk * (1 - spared)

    def sketch(self, drawing: Callable[[Brush], None]) -> Array:
        """The drawing's ink. What runs over one side comes back on the other."""
        height, width = self.picture.shape[:2]
        record = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA,
                                        cairo.Rectangle(-width, 0, width * 3, height))
        pen = draw.pen_on(record, self.scale, self.fine)
        drawing(Brush(pen, f"{self.name} {drawing.__name__}", self.width, self.fine))

        def replay(target: cairo.Context) -> None:
            for shift in (-width, 0, width):
                target.set_source_surface(record, shift, 0)
                target.paint()

        return draw.picture(width, height, replay)

    def plane(self, paint: Paint) -> Callable[[Callable[[Brush], None]], None]:
        """Decorates a drawing, which is painted there and then. Its name seeds its randomness."""
        return lambda drawing: self.colour_in(self.sketch(drawing), paint)

    def colour_in(self, ink: Array, paint: Paint) -> None:
        if paint.ragged:
            ink = self._roughen(ink, paint.ragged)
        alpha = np.ascontiguousarray(ink[..., 3])
        thickness = np.maximum(alpha, 1e-3)
        grain = self.noise(5, paint.streak, 0.75) * paint.grain * self.fine
        shade = ink[..., 0] / thickness + grain + self._lighting(alpha, paint)
        if not self.fine:
            shade = shade * 1.25 - 0.06  # few colours need bolder steps
        # Only the covered pixels are coloured, since most planes are mostly empty.
        covered = np.nonzero(alpha)
        shade, amounts = shade[covered], ink[covered] / thickness[covered][:, None]
        colour = shades(paint.shades, shade)
        if paint.tints:
            colour = mix(colour, shades(paint.tints, shade), amounts[:, 2])
        depth = self.y + self.noise(22, 4, 0.3) * (paint.fog[1] - paint.fog[0]) * 0.03 * self.fine
        fog = smoothstep(*paint.fog, depth[covered]) ** (1 if self.fine else 1.4)
        fog += (1 - fog) * paint.veil
        colour = mix(colour, self.haze[covered[0], 0], fog)
        if paint.glows:
            glow = amounts[:, 1] * (1 - fog * 0.75)
            colour = mix(colour, shades(paint.glows, glow), np.minimum(glow * 2.5, 1))
        below = self.picture[covered]
        solid = np.concatenate([colour, np.ones_like(colour[:, :1])], -1)
        self.picture[covered] = mix(below, solid, alpha[covered])
        if paint.glows and paint.bloom:
            glow = np.ascontiguousarray(ink[..., 1])
            close, wide = np.tanh(self.blur(glow, 2.5) * 7) * 0.24, self.blur(glow, 11)
            spill = (close + wide if self.fine else wide * 0.4) * paint.bloom
            self.wash(shades(paint.glows, np.array(0.55)), (1 - np.exp(-spill)) * (1 - glow))

    def _lighting(self, alpha: Array, paint: Paint) -> Array | float:
        if not paint.rim and not paint.relief:
            return 0
        # A sine, so that the direction to the light has no jump where the layer repeats.
        dx = np.sin((self.light.x - self.x) * (2 * np.pi / self.width)) * (self.width / 4)
        dy = self.light.y - self.y
        reach = np.sqrt(dx * dx + dy * dy) + 10
        strength = 0.5 + 0.7 * np.exp(-self.distance(self.light.x, self.light.y) / 150)

        def facing(radius: float) -> Array:
            soft = self.blur(alpha, radius)
            across = np.roll(soft, 1, 1) - np.roll(soft, -1, 1)
            slope = across * dx - 2 * np.gradient(soft, axis=0) * dy
            return slope / reach * (radius * self.scale * 1.5)

        edge = np.clip(facing(0.6), 0, 1)
        light = paint.rim * (edge if self.fine else (edge > 0.4) * np.float32(0.6))
        if paint.relief:
            light = light + paint.relief * facing(4)
        return light * strength

    def _roughen(self, ink: Array, amount: float) -> Array:
        height, width = ink.shape[:2]
        down, across = (self.noise(9, 1, 0.5) * amount for _ in range(2))
        if not self.fine and amount < 0.6:
            return ink  # it would only nick clean outlines
        rows = np.clip((self.y + down) * self.scale, 0, height - 1).astype(np.int32)
        columns = np.floor((self.x + across) * self.scale).astype(np.int32) % width
        moved = ink.reshape(-1, 4).take(rows * width + columns, axis=0)
        if not self.fine:
            return moved
        moved = (moved * 2 + np.roll(moved, 1, 1) + np.roll(moved, -1, 1)) / 4
        moved[1:-1] = (moved[1:-1] * 2 + moved[2:] + moved[:-2]) / 4
        return moved

    def _blend(self, colour: Array, alpha: Array, thickens: bool) -> None:
        alpha = np.broadcast_to(np.clip(alpha, 0, 1), self.picture.shape[:2])
        touched = np.flatnonzero(alpha.max(axis=1) > 0.002)
        if not len(touched):
            return
        rows = slice(touched[0], touched[-1] + 1)
        colour = np.broadcast_to(colour, (*alpha.shape, 3))[rows]
        part, alpha = self.picture[rows], alpha[rows].astype(np.float32)
        for channel in range(3):
            target = colour[..., channel] * (1 if thickens else part[..., 3])
            part[..., channel] += (target - part[..., channel]) * alpha
        if thickens:
            part[..., 3] += (1 - part[..., 3]) * alpha
