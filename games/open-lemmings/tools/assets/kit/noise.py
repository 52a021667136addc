"""Seeded randomness. Every field repeats without a seam in both directions."""

import zlib

import numpy as np
from scipy import fft

from kit.colour import Array

Random = np.random.Generator


def seeded(name: str) -> Random:
    """A generator of its own for each named thing, so that changing one leaves the others alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def clouds(random: Random, width: int, height: int, size: float, stretch: float = 1,
           roughness: float = 0.5) -> Array:
    """Fractal noise of mean 0 and deviation 1, with features `size` high and `stretch` as wide."""
    fy = fft.fftfreq(height)[:, None] * size
    fx = fft.rfftfreq(width)[None, :] * size * stretch
    falloff = (1 + 4 * (fx * fx + fy * fy)) ** (roughness * 1.5 - 1.9)
    white = fft.rfft2(random.standard_normal((height, width), np.float32))
    field = fft.irfft2(white * falloff.astype(np.float32), (height, width))
    return (field - field.mean()) / field.std()
