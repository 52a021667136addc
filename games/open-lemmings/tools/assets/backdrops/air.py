"""What has no outline, or hangs in the sky: gradients, halos, stars, clouds, mist, rays, water."""

import numpy as np

from backdrops.brush import HEIGHT
from backdrops.canvas import Canvas, shades
from kit.colour import mix, smoothstep


def gradient(canvas: Canvas, colours: str) -> None:
    """Fills the sky, from the top down."""
    height = canvas.y + canvas.noise(70, 3, 0.2) * 2.5
    canvas.cover(shades(colours, height / HEIGHT), np.ones_like(height))


def halo(canvas: Canvas, colours: str, radius: float, strength: float, stretch: float = 1,
         centre: tuple[float, float] | None = None) -> None:
    """A glow about the light, or about `centre`. Its colours run from the outside in."""
    distance = canvas.distance(*centre or (canvas.light.x, canvas.light.y), stretch)
    amount = np.exp(-(distance / radius) ** 1.3)
    canvas.wash(shades(colours, amount), amount * strength)


def stars(canvas: Canvas, count: int, horizon: float) -> None:
    field = np.zeros(canvas.picture.shape[:2], np.float32)
    across, down, brightness = canvas.random.random((3, count))
    rows, columns = (down * horizon * canvas.scale).astype(int), across * field.shape[1]
    field[rows, columns.astype(int)] = brightness ** 5 + 0.07
    field *= smoothstep(horizon, horizon * 0.3, canvas.y)
    if canvas.fine:
        great = np.maximum(field - 0.7, 0)
        field = canvas.blur(field, 0.26) * 5 + canvas.blur(great, 1.1) * 45
    else:
        arms = sum(np.roll(field > 0.92, step, axis) for step in (-1, 1) for axis in (0, 1))
        field = np.maximum((field > 0.45) * 0.55 + (field > 0.8) * 0.3, arms * 0.4)
    canvas.wash("#dfe8ff", field)


def orb(canvas: Canvas, radius: float, colours: str, mottle: float = 0, bite: float = 0) -> None:
    """The sun or the moon, at the light. `mottle` gives it seas, and `bite` makes a crescent."""
    x, y = canvas.light.x, canvas.light.y
    distance = canvas.distance(x, y)
    seas = smoothstep(-0.2, 0.9, canvas.noise(radius * 0.7, 1, 0.55))
    tone = 1 - mottle * seas - 0.3 * smoothstep(-radius * 0.6, radius * 1.2, canvas.y - y)
    tone += 0.25 * smoothstep(0.8, 1, distance / radius) * mottle
    alpha = smoothstep(0.35, -0.35, distance - radius)
    if bite:
        shadow = canvas.distance(x - bite * radius, y - bite * radius * 0.55) - radius * 0.92
        alpha *= smoothstep(-0.9, 0.7, shadow)
    canvas.cover(shades(colours, tone), alpha)


def clouds(canvas: Canvas, colours: str, top: float, bottom: float, amount: float = 0,
           size: float = 16, stretch: float = 6, opacity: float = 0.85, reach: float = 130) -> None:
    """Drifts between two heights. They brighten within `reach` of the light, and on its side."""
    band = ((canvas.y - (top + bottom) / 2) / ((bottom - top) / 2)) ** 2
    density = canvas.noise(size, stretch, 0.5) + amount - band * 1.6
    density += canvas.noise(size / 3, 2, 0.5) * 0.13
    body = smoothstep(0, 1, density)
    slope = np.gradient(canvas.blur(smoothstep(0, 2, density), 1.9), axis=0) * canvas.scale
    lit = np.clip(slope * np.tanh((canvas.y - canvas.light.y) / 14) * 2, -0.1, 0.3)
    nearness = np.exp(-canvas.distance(canvas.light.x, canvas.light.y, 1.6) / reach)
    tone = nearness * (0.8 + lit - 0.22 * smoothstep(0.4, 1.8, density))
    canvas.wash(shades(colours, tone), (body if canvas.fine else body > 0.6) * opacity)


def mist(canvas: Canvas, height: float, depth: float, strength: float, colour: str = "") -> None:
    """A drifting band about `height`, in the world's haze unless a colour is given."""
    drift = canvas.noise(26, 5, 0.35)
    band = smoothstep(1, 0, abs(canvas.y + drift * depth * 0.16 - height) / depth)
    wisps = np.clip(0.8 + 0.24 * canvas.noise(14, 6, 0.4), 0, 2)
    canvas.wash(colour or canvas.haze, band * wisps * strength * (1 if canvas.fine else 0.6))


def shafts(canvas: Canvas, colour: str, strength: float, reach: float, behind: float = 0,
           fan: float = 1.1, upward: bool = False) -> None:
    """Rays that fan out from the light, or from `behind` units above it."""
    across, down = canvas.across(canvas.light.x), canvas.y - canvas.light.y + behind
    angle = np.arctan2(across, -down if upward else down)
    rays = np.interp(angle, np.linspace(-fan, fan, 46), canvas.random.random(46) ** 2)
    distance = canvas.distance(canvas.light.x, canvas.light.y)
    fall = smoothstep(reach, reach * 0.2, distance)
    fall *= smoothstep(10 + behind * 0.5, 60 + behind * 0.6, np.hypot(across, down))
    beams = smoothstep(0, 0.8, rays.astype(np.float32)) * smoothstep(fan, fan * 0.4, abs(angle))
    # Pixel art has no translucency, so there a ray shows only on a layer with no gap to break it.
    if canvas.fine or canvas.picture[..., 3].all():
        canvas.wash(colour, beams * fall * strength)


def lake(canvas: Canvas, shore: float, murk: float = 0.4) -> None:
    """Below `shore`, still water mirrors what is above it."""
    width = canvas.picture.shape[1]
    first = round(shore * canvas.scale)
    depth = canvas.y[first:] - shore
    ripples = canvas.noise(2.2, 16, 0.1)[first:]
    rows = np.clip((shore - depth * 1.25 + ripples * 0.8) * canvas.scale, 0, first - 1)
    columns = np.floor((canvas.x + ripples * (0.4 + depth * 0.03)) * canvas.scale)
    water = canvas.picture[rows.astype(int), columns.astype(int) % width]
    haze = canvas.haze[first:] * water[..., 3:]
    water[..., :3] = mix(water[..., :3], haze, np.clip(murk + depth / 260 + ripples * 0.04, 0, 1))
    canvas.picture[first:] = water


def rain(canvas: Canvas, colour: str, strength: float) -> None:
    """Slanting curtains of it, too far off to be seen falling."""
    columns = ((canvas.x + canvas.y * 0.2) * canvas.scale).astype(int)
    streaks = canvas.wave(1.5, 0.6)[0].take(columns, mode="wrap")
    showers = smoothstep(-0.6, 1.5, canvas.noise(60, 0.3, 0.5))
    canvas.wash(colour, smoothstep(0, 2, streaks) * showers * strength * canvas.fine)
