"""The interface's sheet: skills, plain icons and medals."""

from dataclasses import replace
from functools import partial

from sprites import moves
from sprites.canvas import Canvas, Cell
from sprites.film import Look, Sheet, still
from sprites.icons import ICONS, draw_icon
from sprites.lumikin import draw_lumikin
from sprites.materials import (BLUE, BODY, BONE, BRASS, BRICK, FIRE, LIGHT, NIGHT, OUTLINE, PAPER,
                               RED, SHADE, STEEL, STONE, WOOD)
from sprites.pixel import PixelCanvas
from sprites.pose import Pose
from sprites.shape import HEART, Shape, box, flame, oval, path, spike, star, through


def earth(canvas: Canvas, shape: Shape, *pebbles: complex) -> None:
    canvas.solid(shape, WOOD, 1)
    for pebble in pebbles:
        canvas.flat(oval(pebble, 1.1, 0.7), WOOD[SHADE])


def arrow(canvas: Canvas, place: complex, direction: str) -> None:
    if isinstance(canvas, PixelCanvas):
        with canvas.outlined():
            canvas.stamp(f"props/arrow_{direction}", place, BONE)
        return
    with canvas.at(place, {"up": -90, "slant": 40, "down": 90}[direction]):
        canvas.solid(path("M-3,-1.1 L0,-1.1 0,-2.7 3.2,0 0,2.7 0,1.1 -3,1.1"), BONE, 0.4)


def climb(canvas: Canvas) -> None:
    canvas.solid(box(3, -10, 10, 10, 1), STONE)
    canvas.flat(path("M3.5,5.5 L9.4,5.5 M3.5,-6.5 L9.4,-6.5 M6.5,5.5 L6.5,9.4", 0.5), STONE[SHADE])
    draw_lumikin(canvas, replace(moves.climb(0.75), place=2.1 + 7j, climber=True, mouth="smile"))
    arrow(canvas, 6.5 - 1j, "up")


def glide(canvas: Canvas) -> None:
    draw_lumikin(canvas, replace(moves.glide(0), place=-1.5 + 11j, far_hand=5 - 1j, aim=-107,
                                 near_foot=-2.4, far_foot=1.6))


def burst(canvas: Canvas) -> None:
    if isinstance(canvas, PixelCanvas):
        canvas.stamp("props/blast", 0.5, FIRE)
    else:
        with canvas.at(0.5):
            canvas.solid(star(8, 11.2, 7), RED, 0.6, False)
            for angle in range(0, 360, 45):
                canvas.flat(spike(5.5, 9.6, 3).turned(angle), FIRE[LIGHT])
                canvas.flat(through(9.4, 10.4, width=0.9).turned(angle + 22.5), FIRE[BODY])
    draw_lumikin(canvas, Pose(place=0.5 + 6j, gaze=0, eyes="tight", mouth="gasp", light=1.1))


def block(canvas: Canvas) -> None:
    """It stands in the ring of a road sign."""
    canvas.solid(oval(0.5 - 0.5j, 9.7), RED, 1.2)
    canvas.flat(oval(0.5 - 0.5j, 7.6), NIGHT[SHADE])
    draw_lumikin(canvas, replace(moves.block(0), place=0.5 + 6j, near_hand=-7.6 + 0.5j,
                                 far_hand=7.6 + 0.5j))


def build(canvas: Canvas) -> None:
    for step in range(5):
        canvas.solid(box(-9, 8, -2, 10, 0.3).moved(step * (3 - 3j)), BRICK, 0.6)
    draw_lumikin(canvas, Pose(place=-4.5 + 4j, far_hand=6 - 2j, near_hand=-4.6 + 2.6j, mouth="grin",
                              near_foot=-1.4, far_foot=3 - 1j))


def bash(canvas: Canvas) -> None:
    earth(canvas, path("M3,-10 L10,-10 10,10 3,10 3,7 6,5 8,1 6,-4 3,-6"), 7 - 7j, 7 + 7.5j)
    canvas.glowing(star(7, 5.6, 3).moved(5.4 + 1j), PAPER, 5.4 + 1j, 8 + 8j, False)
    draw_lumikin(canvas, replace(moves.bash(0), place=-2.1 + 7j, lean=8, near_hand=-2.6 + 3.4j,
                                 far_hand=9))


def mine(canvas: Canvas) -> None:
    earth(canvas, path("M-10,4 L-4,4 7,10 -10,10"), -6 + 7.5j)
    draw_lumikin(canvas, replace(moves.mine(0), place=-2.1 + 4j, aim=-36, far_hand=6.2 - 0.4j,
                                 near_hand=-4.6 + 2.6j))
    arrow(canvas, 7 + 6j, "slant")


def dig(canvas: Canvas) -> None:
    earth(canvas, path("M-10,1 L-7,1 -7,3 -4,3 -4,10 -10,10").paired(), -7 + 7.5j, 7 + 6.5j)
    draw_lumikin(canvas, replace(moves.dig(0), place=-0.7 + 3j, far_hand=7 - 1.6j))
    arrow(canvas, -0.5 + 7j, "down")


def medal_win(canvas: Canvas) -> None:
    canvas.solid(path("M.4,1 L3,7 4,5 6,5.2 3.6,0").paired(), RED, 0.6)
    canvas.solid(oval(-1.5j, 5.2), BRASS, 1.2)
    canvas.flat(oval(-1.5j, 3.7), BRASS[SHADE])
    canvas.glowing(flame(1.9, 0.4).moved(-0.4j), PAPER, 0, 3 + 5j, False)


def medal_saved(canvas: Canvas) -> None:
    canvas.solid(HEART.scaled(6.3, 6.6).moved(-0.2j), BRASS, 0.9)
    canvas.solid(HEART.scaled(4.9, 4.9).moved(-0.4j), RED, 1.8, False)


def medal_skills(canvas: Canvas) -> None:
    canvas.solid(star(5, 7.3, 3.9).moved(0.5j), STEEL, 1)
    canvas.solid(star(5, 4.8, 2.5).moved(0.5j), BLUE, 1.2, False)


def medal_none(canvas: Canvas) -> None:
    canvas.flat(oval(0.4j, 5.6), NIGHT[LIGHT])
    canvas.flat(oval(-0.2j, 5.2), NIGHT[OUTLINE])
    canvas.flat(oval(0.5j, 4.3), NIGHT[SHADE])


def sheet(look: Look) -> Sheet:
    skills = (climb, glide, burst, block, build, bash, mine, dig)
    medals = (medal_win, medal_saved, medal_skills, medal_none)
    return ({skill.__name__: still(look, Cell.centred(28, 28), skill) for skill in skills}
            | {name: still(look, Cell.centred(14, 14), partial(draw_icon, name)) for name in ICONS}
            | {medal.__name__: still(look, Cell.centred(18, 18), medal) for medal in medals})
