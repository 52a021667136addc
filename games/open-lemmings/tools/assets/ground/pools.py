"""The surfaces of pools: strips that repeat sideways and loop, and end below in a flat colour."""

from typing import Callable

import numpy as np

from ground.canvas import Canvas, Finish, Paint
from ground.shapes import arc, oval, path
from kit.colour import Array, layer, mix, smoothstep
from kit.output import Sprite
from kit.pixels import dither

WIDTH, HEIGHT, WATERLINE, FRAMES = 64, 30, 2, 12
WATER = Paint("0c2440 205878 58b0c4 e8fcfc")
LAVA = Paint("601008 c4380c f88820 ffe898")
CRUST = Paint("1c0808 481410 7c2c18 b85428")
ACID = Paint("08241c 1c602c 80c830 e8f8a0")
TAR = Paint("0c0814 2c1c40 7c60a8 e8dcf8")
DEEP = 1  # the tone in which each ends


def _wave(c: Canvas, crests: int, phase: Array | float) -> Array:
    return np.sin(2 * np.pi * (c.x * crests / WIDTH + phase))


def _fill(c: Canvas, paint: Paint, surface: Array, tones: list[float]) -> Array:
    """Fills below the surface, with tones for its lip and under it. Returns the depth."""
    depth = c.y - WATERLINE - surface
    c.spread(paint, np.interp(depth, [0.5, 1.4, 5, 25], [*tones, DEEP]), depth > 0)
    return depth


def _gleams(c: Canvas, time: float, depth: Array, strength: float) -> None:
    """Slivers of light that swell and fade in their places, fainter with depth."""
    for row in np.arange(3, 21, 1.5 if c.fine else 2):
        for _ in range(2):
            across = (c.x - c.between(0, WIDTH) + WIDTH / 2) % WIDTH - WIDTH / 2
            beat = np.sin(2 * np.pi * (time + c.between(0, 1)))
            half = c.between(4, 10) * (1 + 0.3 * beat)
            sliver = abs(depth - row) < 0.62 * (1 - ((across + beat) / half) ** 2)
            c.tone += sliver * strength * (1.15 - row / 22)


def _water(c: Canvas, time: float) -> None:
    _fill(c, WATER, 0.5 * _wave(c, 3, time + 0.3) - 0.6, [3.8, 3, 2])
    swell = 0.5 * _wave(c, 2, -time) + 0.3 * _wave(c, 5, time) + 0.3
    _gleams(c, time, _fill(c, WATER, swell, [6, 4, 2.9]), 1.7)


def _lava(c: Canvas, time: float) -> None:
    depth = _fill(c, LAVA, 0.45 * _wave(c, 2, time), [5.6, 4.2, 2.5])
    churn = c.noise(9, 3, 0) * np.cos(2 * np.pi * time) + c.noise(9, 3, 0) * _wave(c, 0, time)
    veins = np.exp(-(c.noise(11, 3.5, 0) * 2 + churn * 0.5) ** 2)
    c.tone += (2.2 * veins - 0.7) * smoothstep(1, 3, depth)
    for x, size in ((6, 3.6), (13, 1.8), (31, 5), (52, 2.8)):
        at = complex(x, 4 + 0.45 * np.sin(2 * np.pi * (2 * x / WIDTH + time)))
        c.put(at + size * path(-1, -0.6 - 0.9j / size, 0.3 - 1.1j / size, 1, 0.7 + 1.1j / size,
                               -0.5 + 1.3j / size),
              CRUST, 3.2, Finish(0.8, 0.9, shadow=-1.2, fade=-1.6 * c.fine))


def _acid(c: Canvas, time: float) -> None:
    _gleams(c, time, _fill(c, ACID, 0.3 * _wave(c, 7, time), [5.6, 3.9, 2.8]), 0.8)
    for x, size, delay in ((4, 1.7, 0), (13, 1.1, 0.6), (20, 2, 0.35), (35, 1.4, 0.75),
                           (44, 2.1, 0.15), (55, 1.2, 0.5)):
        age = (time + delay) % 1
        at = complex(x + 0.5 * np.sin(age * 9), 14 - 15 * min(age, 0.8))
        if age < 0.88:
            radius = size * (0.45 + 0.65 * min(age, 0.8))
            c.put(oval(at, radius), ACID, 5.4)
            c.put(oval(at + 0.15 + 0.15j, max(radius - (0.4 if c.fine else 0.9), 0.01)), ACID, 3)
        else:
            c.put([oval(drop, 0.55) for drop in arc(at + 0.4j, size + 0.2, 200, 340, 3)], ACID, 6)


def _tar(c: Canvas, time: float) -> None:
    _gleams(c, time, _fill(c, TAR, 0.3 + 0.25 * _wave(c, 2, time), [5.2, 3.2, 2]), 1)
    for x, size, delay in ((7, 4.4, 0), (19, 2.6, 0.4), (28, 3.4, 0.7), (44, 4, 0.25),
                           (55, 2.4, 0.55)):
        age = (time + delay) % 1
        if age < 0.8:
            dome = arc(0, 0.3 + age / 0.8 * 0.7, 180, 360)
            c.put(complex(x, 3.4) + dome.real * size + 3.4j * dome.imag, TAR, 3.8,
                  Finish(3, 0.7, gloss=2))
        else:
            c.shade(oval(complex(x, 3.8), size * age * 1.3, 0.7), 1.6)


def _frame(name: str, surface: Callable[[Canvas, float], None], paint: Paint, time: float,
           scale: int) -> Array:
    c = Canvas(name, WIDTH, HEIGHT, scale)
    surface(c, time)
    picture = c.picture()
    depth = (np.indices(picture.shape[:2])[0] + 0.5) / scale
    deep = layer(paint.at(np.full(depth.shape, DEEP)), np.ones(depth.shape))
    if paint is WATER:  # clear under its gleams, so that it takes the colour of each world
        clear = (1 - smoothstep(0.3, 0.75, picture[..., 1])) * smoothstep(26, 8, depth)
        picture = picture * (1 - 0.36 * (clear if c.fine else np.round(clear * 3) / 3))[..., None]
    return mix(picture, deep, smoothstep(17, HEIGHT - 1.6, depth) if c.fine else
               smoothstep(18, HEIGHT - 2, depth) > dither(HEIGHT, WIDTH, 2))


def pools(scale: int) -> dict[str, Sprite]:
    liquids = {"water": (_water, WATER), "lava": (_lava, LAVA), "acid": (_acid, ACID),
               "tar": (_tar, TAR)}
    return {name: Sprite([_frame(name, *liquid, n / FRAMES, scale) for n in range(FRAMES)],
                         (0, WATERLINE * scale)) for name, liquid in liquids.items()}
