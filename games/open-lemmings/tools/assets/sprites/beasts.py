"""Traps that are alive. `gape` is 1 when one lies in wait and 0 when it has struck."""

from sprites.canvas import Canvas
from sprites.effects import glare
from sprites.materials import (BODY, BONE, BRASS, FUR, GREEN, LIGHT, MAW, OUTLINE, PINK, PUMPKIN,
                               RED, SAND, SHADE, SHELL, SHINE, STONE, TEAL, VIOLET, WOOD)
from sprites.shape import (Shape, box, curve, joined, leaf, oval, path, polar, spike, teeth,
                           through, wave)


def fangs(canvas: Canvas, shape: Shape) -> None:
    canvas.flat(shape, BONE[BODY])
    canvas.detail(shape.stroked(0.25), BONE[OUTLINE], 0.55)


def flytrap(canvas: Canvas, gape: float, time: float) -> None:
    canvas.solid(leaf(-0.6j, polar(12, -14), 3.4).paired(), TEAL, 0.9)
    canvas.solid(curve(0, -2 - 2j, -5j, width=3), TEAL)
    lip = -1j * (8 + (7.5 + 0.6 * wave(time)) * gape)
    canvas.glowing(box(-8, lip.imag - 1, 8, -6, 2), MAW, -7j, 8 + 8j)
    canvas.solid(path("M0,-3 C6,-3 9,-4 10,-8 L0,-7").symmetric(), GREEN, 1.6)
    canvas.solid(through(-9.5 - 7.5j, 9.5 - 7.5j, width=1.8), PINK, 0.7, False)
    fangs(canvas, teeth(-4 - 8j, 4 - 8j, 3, -3.4j, 3))
    with canvas.at(lip):
        for angle in (-8, -40, -73):
            canvas.solid(leaf(polar(5, angle), polar(14, angle), 4).paired(), VIOLET)
        canvas.solid(path("M0,-8.5 C7,-8.5 10,-5 10.5,0 L0,0").symmetric(), GREEN, 2)
        for spot in (8 - 2.6j, 1 - 7j):
            canvas.detail(oval(spot, 0.8, 0.6).paired(), GREEN[SHINE], 0.6)
        canvas.solid(through(-10 - 0.5j, 10 - 0.5j, width=1.8), PINK, 0.7, False)
        fangs(canvas, teeth(-6.5, 6.5, 4, 3.8j, 3))
        glare(canvas, 4 - 4.4j, 1.6, RED, gape)


def cat(canvas: Canvas, gape: float, time: float) -> None:
    flick = 2 * wave(time)
    canvas.solid(curve(6 - 2j, 16 - 2j, 9 - 9j, 12.5 + flick - 13j, width=2), FUR, 0.8)
    canvas.solid(box(-7.5, -10, 7.5, 0, 3), FUR, 2)
    with canvas.at(-1j * (10.5 + 3.5 * gape)):
        canvas.solid(path("M2,-5 L8,-10.5 8.4,-2").paired(), FUR)
        canvas.flat(path("M4.6,-5.4 L7.2,-8.2 7.4,-4").paired(), PINK[SHADE])
        canvas.solid(path(f"M0,-6.4 C6,-6.4 9,-4 9,0 L11,1.4 8.4,2.4 C7,{6 + 6 * gape} 3,"
                          f"{6 + 5 * gape} 0,{6 + 5 * gape}").symmetric(), FUR, 2)
        glare(canvas, 4 - 2.4j, 2, GREEN, gape)
        mouth = path(f"M0,1.6 Q3,3 6,1.4 C5,{3 + 7 * gape} 2,{3 + 7 * gape} 0,{2.4 + 7.4 * gape}")
        canvas.glowing(mouth.symmetric(), MAW, 9j, 6 + 7j, False)
        fangs(canvas, spike(3.2 + 2j, 3 + 6j, 2.4).paired())
        canvas.flat(spike(-0.4j, 1.4j, 2.6), PINK[BODY])
        canvas.detail(path("M6,.2 L12.5,-1.4 M6,.8 L13,1", 0.22).paired(), BONE[BODY], 0.7)
    canvas.solid(box(-9, -2.6, 9, 1, 0.5), RED * 0.6 + STONE * 0.3)
    for side in (-1, 1):
        with canvas.at(side * (3.6 + 4.4 * gape) - 1j * (3 + gape), flip=side):
            canvas.solid(oval(0, 2.9, 2), FUR)
            canvas.flat(teeth(-2 + 0.6j, 2 + 0.6j, 3, 2.8j, 1.1), BONE[BODY])


def antlion(canvas: Canvas, gape: float, time: float) -> None:
    with canvas.at(-1j * (5 - 1.5 * gape)):
        for side in (-1, 1):
            twitch = polar(1, 360 * time + 90 * side)
            leg = through(side * 5, side * 10 - 4j + twitch / 2, side * 12.5 + 3j, width=1.2)
            canvas.solid(leg, WOOD * 0.7, 0.5, False)
            with canvas.at(side * 3 - 3j, 36 * gape - 14, flip=side):
                canvas.solid(path("M-1.6,0 C4,-5 4,-12 -2.6,-16.5 C8,-14 8,-3 2,2"), RED, 1.1)
                fangs(canvas, joined(spike(root, root - 4.4 - 1j, 2.4)
                                     for root in (2 - 4.6j, 2.8 - 8j, 1.8 - 11.4j)))
        canvas.solid(oval(0, 6.6, 5), WOOD * 0.75, 2)
        glare(canvas, 3.2 - 1.6j, 1.7, TEAL, gape)
    canvas.solid(path("M0,-1.4 Q4,-1.4 7,-3.2 Q9,-3.4 13.5,.4 L0,1").symmetric(), SAND)


def serpent(canvas: Canvas, gape: float, time: float) -> None:
    head = 0.9 * wave(time) * gape - 1j * (9.5 + 7.5 * gape)
    canvas.solid(curve(8 - 2j, 14 - 2j, 10 - 7j, 12.4 + wave(2 * time) - 9j, width=1.6), BRASS, 0.7)
    for y, reach in ((-2.2j, 8), (-5.2j, 5)):
        canvas.solid(through(y - reach, y + reach, width=4.2), RED, 1.5)
        for x in range(-reach + 1, reach, 4):
            canvas.flat(curve(x + y - 1.6j, x + y + 1, x + y + 1.6j, width=1), BRASS[LIGHT])
    with canvas.at(head):
        hood = path("M0,-6 C12,-5 10,5 2.6,11 L0,11").symmetric().scaled(0.7 + 0.3 * gape,
                                                                         0.6 + 0.4 * gape)
        canvas.solid(hood, RED, 1.8)
        canvas.solid(hood.scaled(0.72, 0.85).moved(1.4j), BRASS, 1, False)
        canvas.glowing(oval(1j + 1.5j * gape, 3.7, 1.4 + 3 * gape), MAW, 6j, 5 + 6j)
        canvas.solid(path("M0,-5.6 Q6,-5.6 5.4,-1.6 Q3.6,1.4 0,1").symmetric(), RED, 1.4)
        fangs(canvas, spike(2.2 + 0.6j, 2 + 5.4j, 1.8).paired())
        glare(canvas, 3 - 2.6j, 1.5, GREEN, gape)


def pumpkin(canvas: Canvas, gape: float, time: float) -> None:
    def half(upper: bool) -> None:
        zigzag = [complex(x, -6 + 1.5 * (-1) ** index) for index, x in enumerate(range(-12, 13, 3))]
        far = -30j if upper else 4j
        with canvas.inside(through(*zigzag, 12 + far, -12 + far)):
            canvas.solid(oval(4.4 - 7.6j, 5.8, 7.4).paired(), PUMPKIN, 2)
            for across in (7.2, 3.2):
                canvas.solid(oval(-7.6j, across, 7.6), PUMPKIN, 2, False)
                canvas.flat(oval(-7.6j, across, 7.4).stroked(0.3), PUMPKIN[SHADE])

    canvas.solid(leaf(6, 14 - 4j, 3).paired(), GREEN * 0.7)
    canvas.glowing(box(-8.6, -9 - 5.5 * gape, 8.6, -3, 2), MAW * 0.55, -7j, 7 + 4j)
    half(False)
    with canvas.at(-5.5j * gape, 3 * wave(time) * gape):
        canvas.solid(path("M0,-14 Q-.4,-17.4 2.4,-18", 2), GREEN * 0.7, 0.7)
        half(True)
        canvas.flat(path("M1.2,-9 L7.4,-13 7,-8.6").paired(), MAW[OUTLINE])
        glare(canvas, 4.8 - 10.4j, 1.4, GREEN, gape)


def clam(canvas: Canvas, gape: float, time: float) -> None:
    def valve(height: float) -> None:
        shell = path("M0,-1 C6,-1 10,-.7 11.5,0 L0,0").symmetric().scaled(1, height)
        canvas.solid(shell, SHELL, 1.6)
        for x in (2, 6, 9.4):
            rib = curve(x * 0.4 - 0.95j * height, x * 0.9 - 0.6j * height, x, width=0.6)
            canvas.flat(rib.paired(), SHELL[SHADE])
        canvas.solid(through(-11, 11, width=1.6), PINK, 0.7, False)

    lip = -1j * (6.5 + 9 * gape)
    canvas.glowing(box(-9.4, lip.imag - 1, 9.4, -4, 2), MAW, -6j, 9 + 9j)
    if gape > 0.3:
        canvas.solid(oval(-5.4j, 5.5, 2), PINK)
        canvas.haze(-8.6j, 5 + 5j, TEAL[SHINE], 0.4 + 0.2 * wave(time))
        canvas.solid(oval(-8.4j, 2.1), SHELL * 0.3 + 0.7, 1.4)
    with canvas.at(-4.6j, 180):
        valve(5)
        fangs(canvas, teeth(5 + 0.6j, 9 + 0.6j, 2, 3.6j, 3).paired())
    with canvas.at(lip):
        valve(7)
        fangs(canvas, teeth(-6 + 0.6j, 6 + 0.6j, 4, 3.8j, 3))
