"""The props that every world shares."""

from sprites import buildings
from sprites.canvas import Canvas, Cell
from sprites.effects import twinkle
from sprites.film import Look, Sheet, film, still
from sprites.materials import BODY, CREAM, FIRE, GREY, NIGHT, OUTLINE, PAPER, SMOKE
from sprites.pixel import PixelCanvas
from sprites.shape import Shape, flame, joined, oval, path, polar, wave

CRUMBS = ["M-1.1,-.6 L.2,-1.2 1.2,-.2 .7,1 -.8,.9", "M-1.3,.6 L-.2,-1 1.3,-.4 .6,.8",
          "M-.8,-.6 L.6,-.8 .9,.4 -.3,.9"]


def pointer(canvas: Canvas, lines: Shape, grid: str) -> None:
    """Light lines with a dark edge, which show on any ground."""
    if isinstance(canvas, PixelCanvas):
        canvas.stamp(f"props/{grid}", 0, NIGHT)
    else:
        canvas.flat(lines.stroked(1.9), NIGHT[OUTLINE])
        canvas.flat(lines.stroked(0.95), CREAM)


def cursor(canvas: Canvas) -> None:
    pointer(canvas, path("M2.4,0 L5,0").around(4) + oval(0, 0.02), "cursor")


def cursor_over(canvas: Canvas) -> None:
    corner = path("M4,-8 L5.6,-8 Q7.4,-8 7.4,-6.2 L7.4,-4.6").paired()
    pointer(canvas, corner + corner.turned(180), "cursor_over")


def spark(canvas: Canvas, time: float) -> None:
    twinkle(canvas, 0, 2.6 - 2.6 * time, PAPER)


def crumb(canvas: Canvas, time: float) -> None:
    variant = round(time * len(CRUMBS))
    if isinstance(canvas, PixelCanvas):
        canvas.stamp(f"props/crumb_{variant}", 0, GREY)
    else:
        canvas.solid(path(CRUMBS[variant]), GREY, 0.6, False)


def puff(canvas: Canvas, time: float) -> None:
    spread = 1 + 3.4 * time ** 0.6
    for index, size in enumerate((2.3, 1.9, 2.6, 1.8, 2.2)):
        radius = size * (0.65 + 0.6 * wave(time * 0.6) - 0.2 * time)
        canvas.solid(oval(polar(spread, 72 * index - 100 + 30 * time), radius), SMOKE, 1.6, False)
    if time < 0.5:
        canvas.solid(oval(0, 2.4 - 3 * time), SMOKE, 1.6, False)
    if not isinstance(canvas, PixelCanvas):
        canvas.fade(0.95 - 0.7 * time * time)


def wisp(canvas: Canvas, time: float) -> None:
    if isinstance(canvas, PixelCanvas):
        canvas.stamp(f"props/wisp_{int(time * 4)}", 0, PAPER)
        return
    with canvas.at(1j):
        canvas.haze(-0.5j, 4.5 + 5j, FIRE[BODY], 0.45)
        canvas.glowing(flame(1.9, wave(time)).scaled(1, 1 + 0.08 * wave(2 * time)), FIRE, 0.4j,
                       2.7 + 4.6j, False)
        lids = joined(path("M-.35,0 Q0,.45 .35,0", 0.26).moved(x) for x in (-0.75, 0.75))
        canvas.detail(lids, PAPER[OUTLINE])


def sheet(look: Look) -> Sheet:
    return {
        "hatch": film(look, Cell(41, 52, 20.5 + 48j), buildings.hatch, 10, loop=False),
        "chain": still(look, Cell(5, 8, 2.5 + 8j), buildings.chain),
        "exit": film(look, Cell(41, 39, 20.5 + 38j), buildings.cottage, 16),
        "cursor": still(look, Cell.centred(15, 15), cursor),
        "cursor_over": still(look, Cell.centred(19, 20), cursor_over),
        "spark": film(look, Cell.centred(7, 7), spark, 4),
        "crumb": film(look, Cell.centred(5, 5), crumb, len(CRUMBS)),
        "puff": film(look, Cell.centred(16, 16), puff, 8),
        "wisp": film(look, Cell.centred(11, 13), wisp, 8),
    }
