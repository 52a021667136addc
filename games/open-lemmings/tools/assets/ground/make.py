"""Makes each world's ground and scenery, and what they all share, in both looks."""

from typing import Sequence

import numpy as np
from scipy import ndimage

from ground import fittings, swatches
from ground.canvas import Canvas
from ground.palette import Painter, Palette
from ground.pools import pools
from ground.skins import SKINS
from ground.worlds import GROWTH, SCENERY, WORLDS, World
from kit.colour import Array, layer, mix, over, rgb
from kit.output import SCALES, Sprite, chosen, path_for, save_picture, save_sheet

REACH = 12  # of growth from its root: `GroundPainter::reach` relies on it
VARIANTS = 8
HANGING = ("fringe", "trailer", "hanging-leaves")


def _paint(painter: Painter, palette: Palette, canvas: Canvas) -> Array:
    painter(canvas, palette)
    return canvas.picture()


def _trimmed(frames: list[Array], origin: complex, scale: int) -> Sprite:
    """With one clear pixel all round what the frames show."""
    rows, columns = np.nonzero(np.max(frames, 0)[..., 3] > 0.02)
    top, left = rows.min(), columns.min()
    cut = [np.pad(frame[top:rows.max() + 1, left:columns.max() + 1], ((1, 1), (1, 1), (0, 0)))
           for frame in frames]
    return Sprite(cut, (origin.real * scale - left + 1, origin.imag * scale - top + 1))


def _cap(name: str, world: World, scale: int) -> Array:
    """The strip, over the shadow that it casts."""
    strip = _paint(world.cap, world.palette, Canvas(name, 256, 24, scale))[:16 * scale]
    steps = 3 * scale if scale > 1 else 1
    cast = np.mean([np.pad(strip[:-n, :, 3], ((n, 0), (0, 0))) for n in range(1, steps + 1)], 0)
    cast = ndimage.gaussian_filter1d(cast, 0.8 * scale, 1, mode="wrap") if scale > 1 else cast
    dark = world.palette.soil.at(np.zeros(1))[0]
    return over(strip, layer(dark, cast * 0.7 if scale > 1 else cast))


def _plants(world: World) -> dict[str, tuple[Painter, int]]:
    return dict(zip(GROWTH, world.growth + world.leaves))


def _growth(name: str, world: World, scale: int) -> dict[str, Sprite]:
    sprites = {}
    for kind, (painter, _) in _plants(world).items():
        origin = 7 + (2 if kind in HANGING else REACH - 2) * 1j
        frames = [_paint(painter, world.palette,
                         Canvas(f"{name} {kind} {n}", 14, REACH + 2, scale, origin))
                  for n in range(VARIANTS)]
        sprites[kind] = _trimmed(frames, origin, scale)
    return sprites


def _scenery(name: str, world: World, scale: int) -> dict[str, Sprite]:
    sprites = {}
    origin = 56 + 90j
    for kind, painter in zip(SCENERY, world.scenery):
        canvas = Canvas(f"{name} {kind}", 112, 93, scale, origin)
        painter(canvas, world.palette)
        canvas.model()
        picture = canvas.picture()
        # Veiled in mist, so as not to pass for solid ground: most of all what is made of stone.
        veil = 0.52 if kind in ("ruin", "rock", "post", "relic") else 0.38
        misty = mix(picture[..., :3] * 0.94, rgb(world.mist) * picture[..., 3:] * 0.8, veil)
        picture[..., :3] = mix(misty, picture[..., :3],
                               canvas.shining() * (0.78 if kind == "lamp" else 0.1))
        sprites[kind] = _trimmed([picture], origin, scale)
    return sprites


def _settings(world: World, scale: int) -> str:
    sparser = 1 if scale > 1 else 1.5  # coarse pixels clutter sooner
    spacings = ", ".join(f"{kind}: {round(spacing * sparser)}"
                         for kind, (_, spacing) in _plants(world).items())
    colours = "".join(f"{key}: {list(bytes.fromhex(getattr(world, key)))}\n"
                      for key in ("deep", "wall", "haze"))
    return (f"format: 1\n{colours}glows-from: {world.glows_from}\ncapped: [{world.capped}]\n"
            f"spacing: {{{spacings}}}\n")


def _make_world(name: str, look: str, scale: int) -> None:
    world, folder = WORLDS[name], f"{look}/worlds/{name}"
    tiles = []
    for skin, painter in {"soil": world.soil, **SKINS, **world.skins}.items():
        width, height = (256, 192) if skin == "soil" else (128, 96)
        tile = _paint(painter, world.palette, Canvas(f"{name} {skin}", width, height, scale))
        tiles.append(tile)
        save_picture(f"{folder}/{skin}", tile[..., :3], quality=90 if scale > 1 else None)
    cap = _cap(f"{name} cap", world, scale)
    save_picture(f"{folder}/cap", cap)
    if scale == 1:
        steel = fittings.plate(scale)
        surface = [cap * 0.95, cap * 0.85 + 0.18, steel * 0.8, steel * 0.9, fittings.chevron(scale)]
        save_picture(f"{folder}/palette", swatches.table(world, tiles, surface))
    save_sheet(f"{folder}/growth", _growth(name, world, scale), scale)
    save_sheet(f"{folder}/scenery", _scenery(name, world, scale), scale)
    path_for(f"{folder}/ground.yaml").write_text(_settings(world, scale))


def _make_shared(look: str, scale: int) -> None:
    save_picture(f"{look}/steel", fittings.plate(scale))
    save_picture(f"{look}/chevron", fittings.chevron(scale))
    save_picture(f"{look}/brick", fittings.brick(scale))
    save_sheet(f"{look}/pools", pools(scale), scale, apart=True)


def make(names: Sequence[str]) -> None:
    for name in chosen(names, ["shared", *WORLDS]):
        for look, scale in SCALES.items():
            if name == "shared":
                _make_shared(look, scale)
            else:
                _make_world(name, look, scale)
