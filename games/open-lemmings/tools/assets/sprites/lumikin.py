"""The Lumikin's sheet: every state, and the overlays that show its lasting skills."""

from dataclasses import dataclass, replace
from typing import Callable

import numpy as np

from kit.output import Sprite
from sprites import moves
from sprites.canvas import Canvas, Cell
from sprites.drawn_figure import DrawnFigure
from sprites.effects import twinkle
from sprites.film import Look, Sheet, film
from sprites.materials import ICE, LIGHT, PAPER
from sprites.pixel import PixelCanvas
from sprites.pixel_figure import PixelFigure
from sprites.pose import Move, Pose
from sprites.shape import box, oval, polar, through, wave

CELL = Cell(33, 27, 16.5 + 21j)
ROOMY_CELL = Cell(33, 38, 16.5 + 27j)


def draw_lumikin(canvas: Canvas, pose: Pose) -> None:
    figure = PixelFigure if isinstance(canvas, PixelCanvas) else DrawnFigure
    figure(canvas, pose).draw()
    canvas.fade(pose.opacity)


def rays(canvas: Canvas, time: float) -> None:
    if time > 0.4:
        for angle in range(0, 360, 45):
            size = 2.6 * time if time < 1 else 1
            twinkle(canvas, polar(5 + 8 * time, angle + 22) - 7j, size, PAPER)


def ripples(canvas: Canvas, time: float) -> None:
    canvas.erase(box(-20, 0, 20, 20))
    if time < 0.45:
        flight = time / 0.45
        for speed, height in ((4, 9), (7, 5.5)):
            drop = complex(4 + speed * flight, -1 - 4 * height * flight * (1 - flight))
            canvas.flat(oval(drop, 0.7).paired(), ICE[LIGHT])
    canvas.flat(through(3 + 4 * time - 0.5j, 6 + 3 * time - 0.5j, width=0.7).paired(), ICE[LIGHT])


def twinkles(canvas: Canvas, time: float) -> None:
    if time > 0.5:
        for angle in (-150, -80, -20, 50, 130):
            twinkle(canvas, polar(3 + 6 * time, angle) - 11j, 2.2 * wave((time - 0.5) * 0.9), PAPER)


@dataclass(frozen=True)
class State:
    move: Move
    frames: int
    loop: bool = True
    dressed: bool = True  # whether lasting skills show
    effect: Callable[[Canvas, float], None] | None = None
    cell: Cell = CELL


STATES = {
    "walk": State(moves.walk, 16),
    "walk_blink": State(moves.walk_blink, 16, dressed=False),
    "fall": State(moves.fall, 12),
    "climb": State(moves.climb, 16),
    "pull_up": State(moves.pull_up, 8, loop=False, cell=ROOMY_CELL),
    "glide": State(moves.glide, 16, cell=ROOMY_CELL),
    "glide_open": State(moves.glide_open, 6, loop=False, cell=ROOMY_CELL),
    "block": State(moves.block, 16),
    "build": State(moves.build, 16),
    "shrug": State(moves.shrug, 10, loop=False),
    "bash": State(moves.bash, 12),
    "mine": State(moves.mine, 12),
    "dig": State(moves.dig, 16),
    "burst": State(moves.burst, 12, loop=False, dressed=False, effect=rays, cell=ROOMY_CELL),
    "splat": State(moves.splat, 12, loop=False, dressed=False),
    "drown": State(moves.drown, 12, loop=False, dressed=False, effect=ripples),
    "trapped": State(moves.trapped, 10, loop=False, dressed=False),
    "home": State(moves.home, 16, loop=False, dressed=False, effect=twinkles, cell=ROOMY_CELL),
}


def animate(look: Look, state: State, climber: bool = False, glider: bool = False) -> Sprite:
    def draw(canvas: Canvas, time: float) -> None:
        draw_lumikin(canvas, replace(state.move(time), climber=climber, glider=glider))
        if state.effect:
            state.effect(canvas, time)
    # Sixteen steps of less than a pixel would only make pixel art shimmer.
    halved = look is PixelCanvas and state.frames == 16 and state.move is not moves.block
    return film(look, state.cell, draw, 8 if halved else state.frames, state.loop)


def overlay(plain: Sprite, dressed: Sprite) -> Sprite:
    """The pixels that dressing changed."""
    frames = [after * np.clip(np.abs(after - before).max(-1, keepdims=True) * 80, 0, 1).round()
              for before, after in zip(plain.frames, dressed.frames)]
    return Sprite(frames, plain.origin)


def sheet(look: Look) -> Sheet:
    sprites = {}
    for name, state in STATES.items():
        plain = sprites[name] = animate(look, state)
        if state.dressed:
            sprites[f"{name}_climber"] = overlay(plain, animate(look, state, climber=True))
            sprites[f"{name}_glider"] = overlay(plain, animate(look, state, glider=True))
    return sprites
