"""Each world's own props: its trap and its mote."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from sprites import beasts, engines, motes
from sprites.canvas import Canvas, Cell
from sprites.film import Look, Sheet, film
from sprites.materials import BONE, BRASS, FIRE, GREEN, ICE, PUMPKIN, SAND, SNOW, Material
from sprites.pixel import PixelCanvas
from sprites.shape import box, wave

TRAP_CELL = Cell(37, 32, 18.5 + 31j)
MOTE_CELL = Cell(9, 9, 4 + 4j)
MOTE_GRIDS = 4
# How open a sprung trap is over time: it snaps, bounces, holds and slowly reopens.
SPRUNG = ((0, 0.035, 0.07, 0.11, 0.45, 1), (0.45, 0, 0.12, 0, 0, 0.92))


@dataclass(frozen=True)
class World:
    trap: Callable[[Canvas, float, float], None]
    mote: Callable[[Canvas, Material, float], None]
    mote_material: Material


WORLDS = {
    "forest": World(beasts.flytrap, motes.firefly, GREEN),
    "cave": World(engines.geode, motes.drip, ICE),
    "forge": World(engines.steam_hammer, motes.ember, FIRE),
    "night": World(beasts.cat, motes.moth, BONE),
    "desert": World(beasts.antlion, motes.sand, SAND),
    "ice": World(engines.icicles, motes.snowflake, ICE),
    "jungle": World(beasts.serpent, motes.rain, ICE),
    "sky": World(engines.thundercloud, motes.feather, SNOW),
    "autumn": World(beasts.pumpkin, motes.maple, PUMPKIN),
    "reef": World(beasts.clam, motes.bubble, ICE),
    "clockwork": World(engines.cog_press, motes.spark, BRASS),
}


def sheet(name: str, look: Look) -> Sheet:
    world = WORLDS[name]

    def trap(canvas: Canvas, gape: float, time: float) -> None:
        world.trap(canvas, gape, time)
        canvas.erase(box(-20, 0, 20, 4))

    def idle(canvas: Canvas, time: float) -> None:
        trap(canvas, 0.92 + 0.08 * wave(time), time)

    def sprung(canvas: Canvas, time: float) -> None:
        trap(canvas, float(np.interp(time, *SPRUNG)), time)

    def mote(canvas: Canvas, time: float) -> None:
        if isinstance(canvas, PixelCanvas):
            canvas.stamp(f"motes/{world.mote.__name__}_{int(time * MOTE_GRIDS)}", 0,
                         world.mote_material)
        else:
            world.mote(canvas, world.mote_material, time)

    return {"trap": film(look, TRAP_CELL, idle, 12),
            "trap_sprung": film(look, TRAP_CELL, sprung, 30, loop=False),
            "mote": film(look, MOTE_CELL, mote, 8)}
