"""Paints each world's layers in both looks, and writes them."""

import importlib

import numpy as np

from backdrops.canvas import Canvas
from backdrops.pixel_art import to_pixel_art
from kit.colour import Array, layer, smoothstep, straight
from kit.output import SCALES, WORLDS, chosen, save_picture

WIDTHS = {"sky": 640, "far": 720, "near": 840}  # in units of the view
QUALITY = 92


def paint(world: str, scale: int) -> dict[str, Array]:
    scene = importlib.import_module(f"backdrops.worlds.{world}")
    pictures = {}
    for name, width in WIDTHS.items():
        canvas = Canvas(f"{world} {name}", width, scale, scene.LIGHT)
        getattr(scene, name)(canvas)
        canvas.vignette()
        canvas.dim()
        pictures[name] = canvas.picture
    return pictures


def snap_alpha(picture: Array) -> Array:
    """Makes the nearly clear clear and the nearly solid solid, which the game draws faster."""
    alpha = picture[..., 3]
    snapped = np.clip(alpha * 1.02 - 0.01, 0, 1) * smoothstep(0.01, 0.03, alpha)
    return layer(straight(picture), snapped)


def make(names: list[str]) -> None:
    for world in chosen(names, WORLDS):
        for name, picture in paint(world, SCALES["hd"]).items():
            finished = picture[..., :3] if name == "sky" else snap_alpha(picture)
            save_picture(f"hd/worlds/{world}/{name}", finished, QUALITY)
        for name, picture in to_pixel_art(paint(world, SCALES["retro"])).items():
            save_picture(f"retro/worlds/{world}/{name}", picture)
