"""Writes pictures and sprite sheets under assets/."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

import numpy as np
from PIL import Image

from kit.colour import Array, blank, straight

ASSETS = Path(__file__).resolve().parents[3] / "assets"
WORLDS = ["forest", "cave", "forge", "night", "desert", "ice", "jungle", "sky", "autumn", "reef",
          "clockwork"]
SCALES = {"hd": 3, "retro": 1}  # each look's pixels to one unit of the view


@dataclass
class Sprite:
    """Frames of one size. `origin`, in pixels from the top left, lands where the game draws it."""

    frames: Sequence[Array]
    origin: tuple[float, float]


def chosen(names: Sequence[str], known: Iterable[str]) -> list[str]:
    """The names asked for on the command line, or all that are known."""
    everything = list(known)
    for name in names:
        if name not in everything:
            print(f"unknown name '{name}'; known: {', '.join(everything)}", file=sys.stderr)
            sys.exit(2)
    return list(names) or everything


def path_for(name: str) -> Path:
    """Where the asset goes. Its folder is made, and its name shown as progress."""
    path = ASSETS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    print(name, file=sys.stderr)
    return path


def to_image(picture: Array) -> Image.Image:
    """Eight bits and straight alpha, as files hold them. Three channels mean opaque."""
    if picture.shape[-1] == 4:
        picture = np.concatenate([straight(picture), picture[..., 3:]], -1)
    return Image.fromarray((np.clip(picture, 0, 1) * 255 + 0.5).astype(np.uint8))


def save_picture(name: str, picture: Array, quality: int | None = None) -> None:
    """Writes NAME.webp: lossless, unless a quality is given."""
    to_image(picture).save(
        path_for(f"{name}.webp"), lossless=quality is None, quality=quality or 80, method=4)


def save_sheet(name: str, sprites: dict[str, Sprite], scale: int, apart: bool = False) -> None:
    """Writes NAME.webp, with a row for each sprite, and NAME.yaml, which says where they are.

    Kept `apart`, each row is a picture in the folder NAME, which the game reads only if needed.
    """
    stem = Path(name).name
    rows = [np.concatenate(list(sprite.frames), axis=1) for sprite in sprites.values()]
    sheet = blank(max(row.shape[1] for row in rows), sum(row.shape[0] for row in rows))
    lines = ["format: 1", *([] if apart else [f"picture: {stem}.webp"]), f"scale: {scale}",
             f"smooth: {str(scale > 1).lower()}", "sprites:"]
    top = 0
    for (key, sprite), row in zip(sprites.items(), rows):
        height, width = sprite.frames[0].shape[:2]
        x, y = sprite.origin
        own = f"picture: {stem}/{key}.webp, " if apart else ""
        lines.append(f"  {key}: {{{own}rect: [0, {top}, {width}, {height}], "
                     f"origin: [{x:g}, {y:g}], frames: {len(sprite.frames)}}}")
        if apart:
            save_picture(f"{name}/{key}", row)
        else:
            sheet[top:top + height, :row.shape[1]] = row
            top += height
    if not apart:
        save_picture(name, sheet)
    path_for(f"{name}.yaml").write_text("\n".join(lines) + "\n")
