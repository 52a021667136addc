"""The lantern-house that Lumikins drop from, and the cottage that they go home to."""

from sprites.canvas import Canvas
from sprites.effects import twinkle
from sprites.materials import (BLAZE, BODY, BRASS, FIRE, GREEN, HEARTH, LIGHT, MAW, PAPER, PINK,
                               RED, SAND, SHADE, SHINE, STONE, WOOD)
from sprites.pixel import PixelCanvas
from sprites.shape import (HEART, Shape, arc, box, curve, flame, joined, leaf, oval, path, polar,
                           star, through, wave)


def chain(canvas: Canvas) -> None:
    for y in (-8j, 0, 8j):
        canvas.solid(box(-1.2, -6.5, 1.2, -1.5, 1.2).stroked(0.7).moved(y), BRASS * 0.7, 0.4, False)
    for y in (-8j, 0):
        canvas.solid(through(y - 2j, y + 1.9j, width=0.9), BRASS * 0.9, 0.5, False)


def pagoda_roof(canvas: Canvas, top: float, eaves: float, reach: float) -> None:
    def fitted(shape: Shape) -> Shape:
        return shape.scaled(reach, eaves - top).moved(top * 1j)
    roof = fitted(path("M0,0 L.2,0 C.35,.5 .7,.85 1,.55 Q.97,1 .72,1 L0,1").symmetric())
    canvas.solid(roof, RED, 1.4)
    with canvas.inside(roof):
        for spread in (0.17, 0.45, 0.74):
            rib = fitted(curve(spread * 0.2, spread * 0.5 + 0.65j, spread + 1j, width=0.55))
            canvas.flat(rib.paired(), RED[SHADE])
            canvas.detail(rib.paired().moved(-0.5).stroked(0.3), RED[LIGHT], 0.7)
    canvas.solid(fitted(path("M0,1 L.72,1 Q.97,1 1,.55", 0.9)).paired(), BRASS, 0.5, False)


def tassel(canvas: Canvas, place: complex, swing: float) -> None:
    with canvas.at(place, swing):
        canvas.flat(through(0, 7j, width=0.4), BRASS[BODY])
        canvas.glowing(oval(4j, 1.5, 1.6), PAPER, 4j, 2 + 2j)
        canvas.solid(path("M0,7 Q1,7 1.3,11 L0,11").symmetric(), RED, 0.7, False)


def flame_window(canvas: Canvas, time: float) -> None:
    if isinstance(canvas, PixelCanvas):
        canvas.stamp("props/window", 0, FIRE)
        return
    canvas.glowing(oval(0, 3.9), MAW, 1.5j, 5 + 5j, False)
    with canvas.at(1.2j):
        canvas.glowing(flame(1.4 + 0.4 * time, wave(1.5 * time)), PAPER, 0, 2.6 + 4.5j, False)
    canvas.solid(oval(0, 4.1).stroked(0.9), BRASS, 0.5, False)


def hatch(canvas: Canvas, time: float) -> None:
    # The doors drop, swing past their rest, and settle.
    swing = 112 * min(1, time * 1.7) ** 2 + (time > 0.59) * 12 * wave((time - 0.59) / 0.82)
    with canvas.inside(path("M-6,-11 L6,-11 12,4 -12,4")):
        canvas.haze(-11j, 13 + 14j, HEARTH[BODY], 0.85 * time)
    if isinstance(canvas, PixelCanvas):
        canvas.stamp("props/hook", -45.5j, BRASS)
    else:
        canvas.solid(oval(-45.65j, 1.9).stroked(0.9), BRASS, 0.5, False)
    for side in (-1, 1):
        tassel(canvas, side * 15 - 30.5j, side * 9 * wave(time) * (1 - time / 2))
        with canvas.at(side * 7 - 10.6j, -swing, flip=side):
            canvas.solid(box(-7, -0.9, 0, 1.1, 0.5), WOOD, 0.7)
            canvas.solid(box(-6.6, -0.9, -4.8, 1.1, 0.3), BRASS, 0.5, False)
    walls = path("M0,-31 L9.6,-31 C12.4,-26 12,-19 8.6,-14 L0,-14").symmetric()
    canvas.glowing(walls, PAPER, -22j, (9.5 + 9j) * (1 + 0.2 * time))
    with canvas.inside(walls):
        canvas.detail(joined(curve(-12 - y * 1j, (1.6 - y) * 1j, 12 - y * 1j, width=0.22)
                             for y in range(16, 31, 2)), PAPER[SHADE], 0.55)
        canvas.haze(-31j, 16 + 5j, RED[SHADE], 0.7)
    posts = path("M5.4,-31 C7,-26 6.8,-19 5,-14 M9.8,-31 C12.6,-26 12.2,-19 8.8,-14", 1)
    canvas.solid(posts.paired(), WOOD * 0.8, 0.5, False)
    with canvas.at(-22.5j):
        flame_window(canvas, time)
    canvas.solid(path("M0,-14 L9,-14 Q8.6,-11 6.6,-10.6 L0,-10.6").symmetric(), RED, 0.9)
    if time > 0.15:
        canvas.glowing(oval(-10.6j, 5.8, 1.2), PAPER, -10.4j, 8 + 2.4j, False)
    canvas.solid(box(-10.5, -15.4, 10.5, -13.8, 0.7), BRASS, 0.6)
    canvas.flat(oval(7 - 10.6j, 0.8).paired(), BRASS[LIGHT])
    pagoda_roof(canvas, -38, -29.5, 17)
    canvas.glowing(box(-4.5, -39, 4.5, -35, 0.4), PAPER, -36j, 6 + 4j)
    canvas.flat(path("M2,-39 L2,-35.4", 0.6).paired(), WOOD[SHADE])
    pagoda_roof(canvas, -43, -38.5, 9)
    canvas.solid(oval(-43.2j, 1.8, 1), BRASS, 0.7)


def doorway(canvas: Canvas, breath: float) -> None:
    opening = path("M0,-21 C4.6,-21 8.4,-17.6 8.4,-12.6 L8.4,0 0,0").symmetric()
    canvas.glowing(opening, HEARTH, -4j, (10 + 17j) * (1 + 0.12 * breath))
    for size in (0.8, 0.6):
        canvas.detail(opening.scaled(size, size).stroked(0.45), HEARTH[SHINE], 0.3)
    for y in (0, 4.2, 8.4):
        canvas.solid(box(8.6, -y - 4, 11 + (y == 4.2) * 0.9, -y - 0.3, 0.8).paired(), SAND)
    for angle in (-77, 77, -51, 51, -26, 26, 0):
        with canvas.at(-12.6j, angle):
            canvas.solid(path("M0,-8.6 L1.8,-8.5 2.3,-11.1 0,-11.3").symmetric(), SAND, 0.9)


def cottage_roof(canvas: Canvas) -> None:
    canvas.solid(box(7, -34, 11, -25, 0.4), STONE)
    canvas.solid(box(6.2, -35.4, 11.8, -33.4, 0.6), STONE, 0.7)
    slope = path("M0,-36 C4,-35 9,-25 16.6,-20 Q16.6,-17 13.6,-17.4 C8,-21 4,-28 0,-30.6")
    roof = slope.symmetric()
    canvas.solid(roof, RED, 1.5)
    with canvas.inside(roof):
        for centre in (2.4 - 33.6j, 5.2 - 30j, 8 - 26.4j, 11.2 - 23j):
            canvas.flat(arc(centre, 2.8, -10, 110, 0.5).paired(), RED[SHADE])
    canvas.solid(path("M0,-30.4 C4,-27.8 8,-20.8 13.8,-17.2", 1).paired(), BRASS, 0.5, False)


def cottage(canvas: Canvas, time: float) -> None:
    breath = wave(time)
    walls = path("M0,-33 L12.6,-21 Q14.4,-10 13.4,0 L0,0").symmetric()
    canvas.solid(walls, WOOD, 2)
    with canvas.inside(walls):
        canvas.flat(joined(through(-15 - y * 1j, 15 - y * 1j, width=0.4)
                           for y in (3.5, 7.5, 11.5, 15.5, 19.5, 23.5)), WOOD[SHADE])
    doorway(canvas, breath)
    cottage_roof(canvas)
    with canvas.at(-26.8j, size=1.9):
        if isinstance(canvas, PixelCanvas):
            canvas.stamp("props/heart", 0, HEARTH)
        else:
            canvas.glowing(HEART, PAPER, 0, (1.4 + 1.4j) * (1 + 0.2 * breath))
    for side in (-1, 1):
        with canvas.at(side * 15 - 17.6j, 7 * wave(time + side / 8)):
            canvas.flat(through(0, 3j, width=0.4), BRASS[BODY])
            canvas.haze(4.4j, 4 + 4j, PAPER[BODY], 0.5)
            canvas.glowing(oval(4.4j, 1.6, 1.9), PAPER, 4.4j, 2.2 + 2.5j)
            canvas.solid(box(-1.3, 2, 1.3, 3, 0.4), RED, 0.4, False)
        with canvas.at(side * 13, flip=side):
            for angle, length in ((-25, 4.4), (-125, 4), (-58, 5.6), (-92, 6)):
                canvas.solid(leaf(0, polar(length, angle), 2.2), GREEN, 0.7, angle == -25)
            canvas.solid(star(5, 1.5, 0.9).moved(0.6 - 3.4j), PINK, 0.5, False)
    canvas.haze(-9j, 17 + 20j, HEARTH[BODY], 0.5 + 0.12 * breath)
    canvas.haze(-5j, 8 + 13j, HEARTH[SHINE], 0.85 + 0.15 * breath)
    for index, x in enumerate((-4, 3, -1, 4.5)):
        rise = (time + index / 4) % 1
        twinkle(canvas, x + wave(rise) - (6 + 12 * rise) * 1j, 1.5 * wave(rise / 2), BLAZE)
    canvas.erase(box(-20, 0, 20, 4))
