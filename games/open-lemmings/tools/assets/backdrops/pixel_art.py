"""Turns a world's hard-edged layers into pixel art that shares one small palette."""

import numpy as np
from scipy import ndimage
from scipy.cluster.vq import vq

from kit.colour import Array, layer
from kit.pixels import dither

COLOURS = 24
DITHER_WIDTH = 5  # in pixels, across the border of two bands
CLEAR = -1
# Brightness and two differences of colour, weighted about as the eye weighs them.
OPPONENT = np.array([[0.3, 0.59, 0.11], [0.55, -0.55, 0], [0.2, 0.2, -0.4]], np.float32)


def perceived(colour: Array) -> Array:
    return (np.clip(colour, 0, 1) ** 0.7 @ OPPONENT.T).astype(np.float32)


def palette_of(pixels: Array) -> Array:
    """Clusters the colours. A rare one counts for more than its area, so that accents survive."""
    cells, counts = np.unique(np.round(pixels * 80).astype(int) @ (1, 128, 128 ** 2),
                              return_counts=True)
    colours = (cells[:, None] >> (0, 7, 14) & 127) / 80
    seen, weights = perceived(colours), counts ** 0.65
    palette = colours[[np.argmax(counts)]]
    while len(palette) < COLOURS:
        _, error = vq(seen, perceived(palette))
        palette = np.vstack([palette, colours[np.argmax(error ** 2 * weights)]])
        for _ in range(6):
            nearest, _ = vq(seen, perceived(palette))
            for index in np.unique(nearest):
                members = nearest == index
                palette[index] = np.average(colours[members], 0, weights[members])
    return palette


def steady_slope(colour: Array, axis: int) -> Array:
    """The change from pixel to pixel where it is a gradient: nothing at an edge or in texture."""
    step = np.roll(colour, -1, axis) - colour
    steps = np.stack([np.roll(step, shift, axis) for shift in (-1, 0, 1, 2)])
    return np.where(abs(steps).max(axis=(0, 3))[..., None] < 0.022, steps.mean(axis=0), 0)


def without_strays(indices: Array, palette: Array) -> Array:
    """A pixel unlike all its neighbours joins them, unless it is far brighter: a star or a lamp."""
    padded = np.pad(np.pad(indices, ((1, 1), (0, 0)), "edge"), ((0, 0), (1, 1)), "wrap")
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3))
    around = np.delete(windows.reshape(*indices.shape, 9), 4, axis=-1)
    votes = (around[..., None] == around[..., None, :]).sum(axis=-1)
    usual = np.take_along_axis(around, votes.argmax(axis=-1)[..., None], -1)[..., 0]
    brightness = perceived(palette)[:, 0]
    shines = (brightness[indices] > brightness[usual] + 0.2) & (indices != CLEAR) & (usual != CLEAR)
    return np.where((around == indices[..., None]).any(axis=-1) | shines, indices, usual)


def in_palette(picture: Array, palette: Array) -> Array:
    colour, solid = picture[..., :3], picture[..., 3] > 0.5

    def nearest(colours: Array) -> Array:
        found = vq(perceived(colours).reshape(-1, 3), perceived(palette))[0]
        return np.where(solid, found.reshape(solid.shape), CLEAR)

    flat = without_strays(without_strays(nearest(colour), palette), palette)
    down, across = steady_slope(colour, 0), steady_slope(colour, 1)
    steeper = abs(down).sum(-1, keepdims=True) >= abs(across).sum(-1, keepdims=True)
    slope = np.where(steeper, down, across)
    pattern = dither(len(solid), solid.shape[1], 4)[..., None] - 0.5
    dithered = nearest(colour + slope * pattern * DITHER_WIDTH)
    smooth = down.any(axis=-1) & (abs(np.roll(colour, 1, 1) - colour).max(axis=-1) < 0.02)
    broad = ndimage.grey_opening(smooth & solid, (3, 6), mode="wrap")  # small forms stay clean
    indices = np.where(broad & (flat != CLEAR), dithered, flat)
    return layer(palette[indices], (indices != CLEAR).astype(np.float32))


def to_pixel_art(layers: dict[str, Array]) -> dict[str, Array]:
    pixels = np.concatenate([picture[picture[..., 3] > 0.5] for picture in layers.values()])
    palette = palette_of(np.clip(pixels[:, :3], 0, 1))
    return {name: in_palette(picture, palette) for name, picture in layers.items()}
