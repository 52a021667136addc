"""The game's name in letters of lit paper, and the window's icon."""

from dataclasses import replace

from kit.colour import Array
from sprites.canvas import Canvas, Cell
from sprites.drawn_figure import DrawnFigure
from sprites.effects import twinkle
from sprites.film import Look, Sheet, still
from sprites.materials import (BODY, BRASS, FIRE, HEARTH, LIGHT, NIGHT, OUTLINE, PAPER, RED, SHADE,
                               SHINE)
from sprites.pixel import PixelCanvas
from sprites.pose import Pose
from sprites.shape import Shape, box, curve, flame, joined, oval, path
from sprites.smooth import SmoothCanvas

THICKNESS = 9.6
# Each letter's middle line, standing on y = 0; then its place and its tilt.
LETTERS = [
    ("M0,-39 L0,-7 Q0,.4 8,.4 Q14,.4 19,-1.6", -106.5 + 22j, 2.5),
    ("M0,-22 L0,-10 C0,3 17,3 17,-10 M17,-22 L17,-5 Q17,-1.4 18.4,0", -75.5 + 19j, 3),
    ("M0,0 L0,-22 M0,-13 C1,-25 15,-26 15,-14 L15,-2 M15,-14 C16,-25 30,-26 30,-14 L30,0",
     -43.5 + 22.5j, -3),
    ("M0,-16 L0,0", 0.5 + 19j, 0),
    ("M0,-38 L0,0 M16,-22 Q12,-13 2,-11 M7,-12 Q12,-9 16.5,0", 17.5 + 22j, 4),
    ("M0,-19 L0,0", 48.5 + 19j, 0),
    ("M0,0 L0,-22 M0,-13 C1,-25 17,-26 17,-14 L17,0", 63.5 + 22.5j, -2),
    ("M14,-22.5 C7,-27 -1,-24 0,-18.5 C1,-11.5 14,-13.5 14.5,-5.5 C15,1.4 5,2.8 -.5,-1.2",
     93.5 + 20j, 3),
]
CAPPED = (0, 4)  # the letters whose stems wear a cap
TASSELS = [0.5 + 24j, 48.5 + 24j]
STARS = [(-86 - 17j, 3.6), (-76 - 24j, 1.9), (-50 - 14j, 1.4), (-30 - 17j, 2.6), (70 - 18j, 3.2),
         (81 - 12j, 1.6), (107 - 16j, 2.4)]
WAVING = Pose(near_hand=-6.2 - 2.6j, far_hand=4.9 + 2.6j, lean=-5, gaze=0.2, mouth="grin", ring=-12,
              near_foot=-1.9, far_foot=1.1)


def letter(canvas: Canvas, line: Shape) -> None:
    """Paper stretched over ribs, brightest along its middle."""
    ribs = joined(curve(-8 - y * 1j, 12 + (2 - y) * 1j, 38 - y * 1j, width=0.4)
                  for y in range(-2, 48, 4))
    canvas.solid(line.moved(0.4j).stroked(THICKNESS + 2.2), RED * 0.8, 0.8, False)
    canvas.flat(line.stroked(THICKNESS), PAPER[SHADE])
    with canvas.inside(line.stroked(THICKNESS)):
        if isinstance(canvas, PixelCanvas):
            for tone, width in ((BODY, 7.6), (LIGHT, 5), (SHINE, 2)):
                band = line.moved(-0.6j).stroked(width)
                canvas.flat(band, PAPER[tone])
                with canvas.inside(band):
                    canvas.flat(ribs.mapped(lambda run: run[[0, -1]]), PAPER[tone - 1])
            return
        for step in range(1, 17):
            core = line.moved(-0.04j * step).stroked(THICKNESS - 0.55 * step)
            canvas.detail(core, PAPER[BODY + (step > 3) + (step > 8)], 0.3)
        canvas.haze(10 + 8j, 44 + 17j, HEARTH[SHADE] * 0.6 + HEARTH[BODY] * 0.4, 0.75)
        canvas.detail(ribs, HEARTH[SHADE], 0.5)
        canvas.detail(ribs.moved(0.5j), PAPER[SHINE], 0.4)


def dots(canvas: Canvas) -> None:
    """A Lumikin stands on the first i, and a flame on the second."""
    with canvas.at(48.5 - 13j):
        canvas.haze(-2j, 14 + 16j, FIRE[BODY], 0.5)
        canvas.glowing(flame(5.2, 0.8), FIRE, 1.4j, 5.6 + 10j)
        canvas.flat(flame(2.1, -0.5).moved(1.8j), PAPER[SHINE])
    if isinstance(canvas, PixelCanvas):
        with canvas.outlined():
            canvas.stamp("logo/mascot", 0.5 - 16.5j, PAPER)
    else:
        canvas.haze(-15j, 19 + 19j, PAPER[BODY], 0.35)
        DrawnFigure(canvas, replace(WAVING, place=0.5 - 2.2j, size=2.15)).draw()


def cap(canvas: Canvas, place: complex, tilt: float) -> None:
    if isinstance(canvas, PixelCanvas):
        with canvas.outlined():
            canvas.stamp("logo/cap", place - 3j, RED)
    else:
        with canvas.at(place, tilt, 1.8):
            DrawnFigure(canvas, Pose()).cap()


def logo(canvas: Canvas) -> None:
    # On a grid of pixels a slight tilt only frays the stems.
    leaning = not isinstance(canvas, PixelCanvas)
    lines = [(path(text), place, tilt * leaning) for text, place, tilt in LETTERS]
    word = joined(line.turned(tilt).moved(place) for line, place, tilt in lines)
    for step in range(12):
        canvas.detail(word.stroked(THICKNESS + 5 + step), HEARTH[SHADE], 0.035)
    canvas.flat(word.moved(1j).stroked(THICKNESS + 5.4), RED[OUTLINE])
    for place in TASSELS:
        canvas.solid(path("M0,4 Q1.8,4 2.6,10.6 L0,11").symmetric().moved(place), RED)
        canvas.flat(path("M.8,7 L.9,10.6", 0.3).paired().moved(place), RED[SHADE])
        canvas.solid(oval(place + 3.2j, 1.7), BRASS)
    for line, place, tilt in lines:
        with canvas.at(place, tilt):
            letter(canvas, line)
    for place in TASSELS:
        canvas.solid(box(-4, -1.6, 4, 1.2, 1).moved(place), RED)
    for line, place, tilt in (lines[index] for index in CAPPED):
        with canvas.at(place, tilt):
            cap(canvas, line.runs[0][0] - 2.6j, 3)
    dots(canvas)
    for place, size in STARS:
        twinkle(canvas, place, size, PAPER)


class IconCanvas(SmoothCanvas):
    scale = 8


def window_icon() -> Array:
    canvas = IconCanvas(Cell.centred(16, 16))
    tile = box(-7.7, -7.7, 7.7, 7.7, 3.4)
    canvas.solid(tile, NIGHT, 0.5, False)
    with canvas.inside(tile):
        canvas.haze(1j, 9.5 + 9.5j, FIRE[BODY], 0.75)
    DrawnFigure(canvas, replace(WAVING, place=0.2 + 6.7j, size=0.97, near_hand=-5.9 - 2j)).draw()
    return canvas.picture()


def sheet(look: Look) -> Sheet:
    return {"logo": still(look, Cell.centred(244, 74), logo)}
