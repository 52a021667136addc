"""Traps of stone, metal and weather. `gape` is 1 when one is set and 0 when it has struck."""

from sprites.canvas import Canvas
from sprites.effects import glare, twinkle
from sprites.materials import (BLUE, BODY, BRASS, FIRE, FUR, ICE, IRON, LIGHT, MAW, OUTLINE, PAPER,
                               PINK, RED, SHINE, SMOKE, SNOW, STEEL, VIOLET, Material)
from sprites.pixel import PixelCanvas
from sprites.shape import box, cog, oval, path, polar, spike, star, teeth, through, wave


def crystal(canvas: Canvas, foot: complex, tip: complex, width: float, material: Material) -> None:
    along = tip - foot
    side = 0.5j * width * along / abs(along)
    shoulder = foot + 0.4 * along
    canvas.solid(through(foot - side, shoulder - side, shoulder + side, foot + side)
                 + spike(shoulder, tip, width), material, 0.4)
    canvas.flat(through(foot, foot - side, shoulder - side, tip), material[LIGHT])
    canvas.detail(through(foot, tip, width=0.25), material[SHINE], 0.8)


def geode(canvas: Canvas, gape: float, time: float) -> None:
    brow = -1j * (7 + 8 * gape)
    canvas.glowing(box(-9.6, brow.imag - 1, 9.6, -1, 2), MAW, brow / 2 - 1j, 9 + 8j)
    for x, length in ((8.0, 7), (3, 4.6)):
        for side in (-1, 1):
            crystal(canvas, side * x - 1j, side * x * 0.92 - (1 + length) * 1j, 2.8, ICE)
    canvas.solid(path("M0,-1.6 L6,-2 11,-3.6 12.4,0 0,1").symmetric(), FUR)
    with canvas.at(brow):
        for x, length in ((-5.5, 6), (0, 4.4), (5.5, 6)):
            crystal(canvas, x, x + length * 1j, 3, ICE)
        for foot, tip in ((-6 - 4j, -10 - 10j), (6 - 4j, 9 - 9j), (-5j, 0.6 - 11j)):
            crystal(canvas, foot, tip, 3, VIOLET)
        canvas.solid(path("M0,-6.6 L5,-6.2 9.6,-3.6 11.4,1.4 7,0 0,.4").symmetric(), FUR, 1.3)
        glare(canvas, 4.2 - 3.2j, 1.8, PINK, gape)
        twinkle(canvas, -9 - 8j, 2.6 * wave(time), ICE)


def steam_hammer(canvas: Canvas, gape: float, time: float) -> None:
    head = -1j * (6.6 + 7.5 * gape)
    canvas.solid(box(8, -22, 10.6, 0, 0.4).paired(), IRON * 1.3, 0.8)
    canvas.solid(box(-1.5, -22, 1.5, head.imag), STEEL, 0.9)
    canvas.haze(-3j, 9 + 6j, FIRE[BODY], 0.5 + 0.15 * wave(time))
    canvas.glowing(teeth(-4 - 2j, 4 - 2j, 3, -3j, 3), FIRE, -2j, 8 + 4j, False)
    canvas.solid(box(-12, -2.4, 12, 1, 0.8), IRON * 1.3)
    with canvas.at(head):
        canvas.solid(teeth(-6, 6, 4, 4.4j, 3.2), STEEL[[0, 2, 3, 4, 4]], 0.6)
        block = box(-7.6, -5, 7.6, 0, 0.7)
        canvas.solid(block, BRASS)
        with canvas.inside(block):
            for x in (-7, -2, 3, 8):
                canvas.flat(path("M-2.4,0 L1,-5 3.4,-5 0,0").moved(x), IRON[OUTLINE])
    canvas.solid(box(-11.6, -24, 11.6, -20.6, 1), IRON * 1.3)
    canvas.flat(oval(9 - 22.4j, 0.7).paired(), STEEL[LIGHT])
    canvas.glowing(oval(-22.4j, 1.8), RED, -22.6j, (1.8 + 1.8j) * (1.2 + 0.4 * wave(time)))
    for start in (0, 0.5):
        age = (time + start) % 1
        canvas.solid(oval(6 + 3 * age - (24.6 + 3 * age) * 1j, 0.2 + 1.4 * wave(age / 2)), SMOKE, 1,
                     False)


def icicles(canvas: Canvas, gape: float, time: float) -> None:
    canvas.flat(box(-9, -20, 9, 0), ICE[OUTLINE] * 0.6)
    for index, (x, length) in enumerate(((-6, 8), (6, 8), (-2, 11), (2, 11))):
        shiver = 0.25 * wave(3 * time + index / 3) * gape
        tip = min(0, -19 + length + (1 - gape) * (11 + index % 2))
        crystal(canvas, x - 19j, x + shiver + tip * 1j, 3.2, ICE)
    for side in (-1, 1):
        canvas.solid(path("M8,0 L8.8,-10 7.6,-20 11.4,-20 12,-9 13,0").scaled(side, 1), BLUE, 1.2)
        crystal(canvas, side * 8.6, side * 5.4 - 5.4j, 2.4, ICE)
    canvas.solid(path("M0,-25 C6,-25 12,-23.6 12.6,-19 Q11,-16 9,-18 Q6,-16.4 4,-17.8 Q2,-17 0,-17"
                      ).symmetric(), SNOW, 1.6)
    canvas.flat(path("M1.4,-19.6 L7.6,-23 Q8,-18 1.4,-19.6").paired(), ICE[OUTLINE])
    glare(canvas, 5 - 20.8j, 1.3, RED, gape)
    twinkle(canvas, 11 - 12j, 2.6 * wave(time), ICE)


def thundercloud(canvas: Canvas, gape: float, time: float) -> None:
    canvas.solid(path("M0,-6 L1,-2.4 5,-2.4 6.4,0 0,0").symmetric(), BRASS, 0.7)
    bolt = path("M-1,0 L4.6,0 1.6,5.4 5,5.4 -1,16 .2,8.6 -3.8,8.6")
    if gape < 0.5 and time < 0.25:
        canvas.glowing(star(8, 9, 3).moved(-1j), FIRE, -1j, 8 + 8j, False)
        canvas.glowing(bolt.moved(-16j), PAPER, -9j, 9 + 14j)
    for x, length in ((-7, 0.48), (6, 0.48), (-0.4, 0.66)):
        reach = 0.05 + length * gape * (1 + 0.12 * wave(3 * time + x / 20))
        canvas.haze(x - 11j, 4 + 6j, PAPER[LIGHT], 0.4 * gape)
        if isinstance(canvas, PixelCanvas):
            canvas.stamp("props/bolt", x + (13 * reach - 19) * 1j, PAPER)
        else:
            canvas.flat(bolt.scaled(length, reach).moved(x - 15.5j), PAPER[LIGHT])
    with canvas.at(-19j + 0.6j * wave(time)):
        cloud = (oval(7.6 + 1j, 4, 3.2) + oval(3.6 - 2j, 4.2)).paired() + oval(-1 - 3j, 4.6)
        canvas.solid(cloud + box(-8, -1, 8, 4.4, 2), FUR, 2)
        glare(canvas, 3.6 - 0.8j, 1.9, PAPER, gape)
        canvas.flat(path("M-2,3 L-1,2 0,3 1,2 2,3", 0.5), PAPER[LIGHT])


def cog_press(canvas: Canvas, gape: float, time: float) -> None:
    blade = path("M4.4,-1.6 L7,-1.8 4.4,1.8 0,0").around(9)
    for side in (-1, 1):
        pivot = side * 6.5 - 2j
        hub = pivot + polar(10.5, -90 + side * (28 * gape - 14))
        with canvas.at(hub, -80 * time, flip=side):
            canvas.solid(blade, STEEL, 0.7)
            canvas.solid(oval(0, 3), RED, 1, False)
        canvas.solid(through(pivot, hub, width=2), BRASS, 0.8)
        canvas.solid(oval(hub, 1.3), BRASS, 0.8, False)
    with canvas.at(-1j, 45 * time):
        canvas.solid(cog(8, 4.8, 3.4), BRASS, 0.8)
    canvas.solid(box(-10.6, -2.8, 10.6, 1, 1), IRON * 1.3)
    canvas.flat(oval(6.5 - 1.4j, 0.7).paired(), BRASS[LIGHT])
