"""Colours and pictures: arrays of floats from 0 to 1, indexed [y, x], alpha premultiplied."""

from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]


def rgb(code: str) -> Array:
    """The colour written as '#rrggbb'."""
    return np.array(list(bytes.fromhex(code.lstrip("#"))), np.float32) / 255


def mix(a: Array, b: Array, amount: Array | float) -> Array:
    """From colour `a` to `b`. `amount` is one number, or one for each pixel."""
    return a + (b - a) * np.asarray(amount, np.float32)[..., None]


def smoothstep(low: float, high: float, value: Array) -> Array:
    t = np.clip((value - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def colours(codes: str) -> Array:
    """The colours of a list of codes with spaces between."""
    return np.array([rgb(code) for code in codes.split()])


def ramp(stops: Array, value: Array, highest: float = 1) -> Array:
    """Maps each value to a colour between the stops, which lie evenly from 0 to `highest`."""
    places = np.linspace(0, highest, len(stops))
    return np.stack([np.interp(value, places, channel) for channel in stops.T], -1)


def blank(width: int, height: int) -> Array:
    return np.zeros((height, width, 4), np.float32)


def layer(colour: Array, alpha: Array) -> Array:
    """A picture of `colour` (one, or one for each pixel) where `alpha` covers."""
    cover = alpha[..., None]
    return np.concatenate([colour * cover, cover], -1).astype(np.float32)


def straight(picture: Array) -> Array:
    """The colour of each pixel, as it was before its alpha thinned it."""
    return picture[..., :3] / np.maximum(picture[..., 3:], 1e-6)


def over(top: Array, bottom: Array) -> Array:
    return top + bottom * (1 - top[..., 3:])
