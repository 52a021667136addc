"""Work on whole pixels: ordered dither, and the shrinking of oversampled pictures."""

import numpy as np

from kit.colour import Array


def dither(height: int, width: int, side: int) -> Array:
    """Thresholds between 0 and 1, in Bayer's pattern of `side` pixels, a power of two."""
    order = np.zeros((1, 1))
    while len(order) < side:
        order = np.block([[4 * order, 4 * order + 2], [4 * order + 3, 4 * order + 1]])
    y, x = np.indices((height, width))
    return (order[y % side, x % side] + 0.5) / side ** 2


def reduced(picture: Array, step: int) -> Array:
    """The mean of each square of `step` pixels."""
    return np.mean([picture[y::step, x::step] for y in range(step) for x in range(step)], axis=0)
