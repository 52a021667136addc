"""What drifts in each world's air. The retro frames are in pixels/motes.txt."""

from sprites.canvas import Canvas
from sprites.materials import BODY, LIGHT, SHADE, SHINE, Material
from sprites.shape import arc, flame, leaf, oval, path, star, through, wave


def firefly(canvas: Canvas, tones: Material, time: float) -> None:
    glow = 0.75 + 0.25 * wave(time)
    canvas.haze(0, 3.2 + 3.2j, tones[LIGHT], 0.7 * glow)
    canvas.detail(leaf(0, 1.7 - 1.2j + 0.6j * wave(2 * time), 0.9).paired(), tones[SHINE], 0.45)
    canvas.flat(oval(0.2j, 0.85 * glow), tones[SHINE])


def drip(canvas: Canvas, tones: Material, time: float) -> None:
    wobble = 1 + 0.12 * wave(time)
    canvas.solid(flame(0.95).scaled(1 / wobble, wobble).moved(0.6j), tones, 0.7, False)


def ember(canvas: Canvas, tones: Material, time: float) -> None:
    canvas.haze(0, 2.6 + 2.6j, tones[SHADE], 0.6 + 0.2 * wave(time))
    with canvas.at(0, 180 * time):
        canvas.glowing(leaf(-1.3, 1.3, 1.3), tones, 0, (1.6 + 1.2j) * (1 + 0.3 * wave(time)), False)


def moth(canvas: Canvas, tones: Material, time: float) -> None:
    wing = path("M0,-.3 C1,-2.6 3.6,-2.4 2.8,-.4 L1.6,.3 C2.6,1.6 .8,2.4 0,.5")
    canvas.solid(wing.scaled(0.65 + 0.35 * wave(time), 1).paired(), tones, 0.5, False)
    canvas.flat(through(-0.8j, 1j, width=0.6), tones[SHADE] * 0.7)


def sand(canvas: Canvas, tones: Material, time: float) -> None:
    canvas.detail(leaf(3.2, -3.4 + 0.6j * wave(time), 0.6), tones[LIGHT], 0.8)
    canvas.detail(oval(wave(time) - 1 + 1.2j, 0.3) + oval(1 - wave(time) - 1j, 0.25), tones[SHINE])


def snowflake(canvas: Canvas, tones: Material, time: float) -> None:
    canvas.haze(0, 2 + 2j, tones[LIGHT], 0.5)
    with canvas.at(0, 60 * time):
        canvas.flat(path("M0,0 L1.9,0 M1.5,-.5 L1,0 1.5,.5", 0.28).around(6), tones[SHINE])


def rain(canvas: Canvas, tones: Material, time: float) -> None:
    canvas.detail(leaf(3.2j - 0.5, 0.5 - 3.4j, 0.65), tones[LIGHT], 0.7 + 0.15 * wave(time))


def feather(canvas: Canvas, tones: Material, time: float) -> None:
    with canvas.at(0, 30 * wave(time) - 10):
        vane = path("M-2.2,.2 C-1,-1.2 1.6,-.8 3.2,-1.2 C2.4,1.2 -.6,1.8 -2.2,.2")
        canvas.solid(vane, tones, 0.5, False)
        canvas.flat(path("M-3.2,-.1 Q0,1 2.4,-.6", 0.22), tones[SHADE])


def maple(canvas: Canvas, tones: Material, time: float) -> None:
    blade = path("M0,-2.7 L.8,-1 2.2,-1.7 1.8,-.2 2.7,.4 1.2,1.3 .2,1.1 .15,2.6").symmetric()
    with canvas.at(0, 50 * wave(time)):
        canvas.solid(blade.scaled(0.72 + 0.28 * wave(2 * time + 0.25), 1), tones, 0.6, False)
        canvas.detail(through(1j, -1.6j, width=0.22), tones[SHINE], 0.7)


def bubble(canvas: Canvas, tones: Material, time: float) -> None:
    skin = oval(0, 1.8 + 0.15 * wave(time), 1.8 - 0.15 * wave(time))
    canvas.detail(skin, tones[BODY], 0.2)
    canvas.detail(skin.stroked(0.3), tones[LIGHT], 0.8)
    canvas.flat(arc(0, 1.1, 195, 255, 0.42), tones[SHINE])


def spark(canvas: Canvas, tones: Material, time: float) -> None:
    size = 1.7 + 0.7 * wave(time)
    canvas.haze(0, 2.4 + 2.4j, tones[LIGHT], 0.45)
    canvas.flat(star(4, size, size / 4).turned(90 * time), tones[SHINE])
