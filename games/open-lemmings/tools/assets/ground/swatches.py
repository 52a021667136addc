"""Keeps the retro ground to a small palette, however the game lights it."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial import cKDTree

from ground.worlds import World
from kit.colour import Array, rgb

COLOURS = 64
LEVELS = 32  # of each channel in the table


def _perceived(colours: Array) -> Array:
    """A space in which the dark shades, and the hues, stay apart."""
    root = np.clip(colours, 0, 1) ** 0.7
    return root + 0.8 * (root - root.mean(-1, keepdims=True))


def _distinct(pictures: list[Array]) -> Array:
    return np.unique(np.concatenate([picture[..., :3].reshape(-1, 3) for picture in pictures]),
                     axis=0)


def table(world: World, tiles: list[Array], surface: list[Array]) -> Array:
    """The palette's nearest colour to every other: a row for each red, then green, then blue.

    The palette is chosen for tiles at any depth and on back walls, and for surface colours as
    they are.
    """
    soil = _distinct(tiles[:1])
    paints = np.concatenate([_distinct(tiles), *[soil] * 6])  # most of what is seen is soil
    shades = [paints * (1 - (1 - rgb(world.deep)) * depth) for depth in (0, 0.3, 0.6, 0.9)]
    walls = soil * rgb(world.wall) * 0.7 + rgb(world.haze) * 0.6
    wanted = np.concatenate([*shades, walls, walls * 0.6, *[_distinct(surface)] * 12, soil + 0.15])
    groups = hierarchy.fcluster(hierarchy.ward(_perceived(wanted)), COLOURS, "maxclust")
    palette = np.array([wanted[groups == group].mean(0) for group in np.unique(groups)])
    every = (np.indices((LEVELS,) * 3).reshape(3, -1).T + 0.5) / LEVELS
    nearest = cKDTree(_perceived(palette)).query(_perceived(every))[1]
    return palette[nearest].reshape(LEVELS, LEVELS * LEVELS, 3)
