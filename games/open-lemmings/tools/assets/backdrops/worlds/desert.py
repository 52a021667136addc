"""The sun going down behind a colossal broken gate, among dunes."""

import numpy as np

from backdrops import air
from backdrops.animals import birds, camel
from backdrops.brush import BELOW, Brush
from backdrops.buildings import masonry, pillar, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import dunes, hills
from backdrops.paths import polar
from backdrops.plants import palm

LIGHT = Light(204, 96, "#34246c #643880 #a85884 #b86480 #844470 #502c5c", dusk=0.16)


def pyramid(brush: Brush, x: float, foot: float, height: float) -> None:
    side = np.sign(LIGHT.x - x)
    apex, corner = (x, foot - height), (x + side * height * 0.45, foot)
    masonry(brush, [apex, (x - side * height * 1.15, foot), corner], 0.2, 2.4)
    masonry(brush, [apex, (x + side * height * 1.15, foot), (corner[0] - side, foot)], 0.6, 2.4)


def obelisk(brush: Brush, x: float, foot: float, height: float, lean: float) -> None:
    with brush.at(x, foot, height, lean):
        brush.ink(0.2)
        brush.shape([(-0.075, 0), (-0.045, -0.9), (0, -1), (0.045, -0.9), (0.075, 0)])
        brush.ink(0.45)
        brush.shape([(-0.075, 0), (-0.045, -0.9), (0, -1), (-0.022, -0.89), (-0.04, 0)])
        for y in np.arange(-0.84, 0, 0.055):
            brush.box(0, y, brush.between(0.012, 0.032), brush.between(0.008, 0.03))


def ring_gate(brush: Brush, x: float, y: float, radius: float) -> None:
    """A ring of carved blocks on two piers. Some have fallen from its upper right."""
    for side, top in ((-1, y - 8), (1, y + 14)):
        middle = x + side * radius * 1.22
        masonry(brush, tapered(middle, BELOW, top, 24, 13), 0.24, 6, -side * 0.14)
        brush.ink(0.34)
        brush.shape(tapered(middle, top + 1, top - 5, 13, 17))
    step = np.pi / 17
    for course, (inner, outer) in enumerate(((1, 1.11), (1.11, 1.3), (1.3, 1.36))):
        for angle in np.arange(34) * step + course * step / 2:
            if abs(angle - 5.4) < 0.15 + course * 0.11:
                continue
            ends = angle + np.array([0, 0.5, 1, 1, 0.5, 0]) * step
            block = polar(np.repeat([inner, outer], 3) * radius, ends) + (x, y)
            brush.ink((0.42, 0.22, 0.32)[course] + brush.between(-0.05, 0.05))
            brush.shape(block)
            brush.ink(0.13)
            brush.line([*block, block[0]], 0.45)
            if course == 1:
                brush.ink(0.44)
                with brush.at(block[:, 0].mean(), block[:, 1].mean(), 2.5, angle):
                    brush.line(brush.random.integers(-1, 2, (5, 2)), 0.26)


def colonnade(brush: Brush, x: float, top: float, half: float, standing: str) -> None:
    """A column for each mark in `standing`: '=' carries a lintel, '|' is whole and '.' broken."""
    for index, mark in enumerate(standing):
        place, lost = x + index * half * 4.8, (mark == ".") * brush.between(3, 9) * half
        pillar(brush, place, BELOW, BELOW - top - lost, half, 0.26, mark == ".")
        if mark == "=":
            lintel = [(-2.4, -0.5), (-2, -1.6), (-2.4, -2.6), (4.2, -2.6), (4.9, -1.7), (5.6, -0.5)]
            masonry(brush, np.array(lintel) * half + (place, top), 0.28, half * 1.05)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#1c1850 #44307c #944c88 #dc7880 #b86480 #844470 #502c5c")
    air.stars(canvas, 420, 62)
    air.halo(canvas, "#a05088 #ec8c84 #ffd0a0", 62, 0.9, 1.7)
    air.orb(canvas, 23, "#f87878 #ffb490 #fff0d0")
    air.clouds(canvas, "#442c78 #b05888 #ffb498", 20, 80, 0.2, 11, 9, reach=190)
    air.clouds(canvas, "#7c4080 #d06c84 #f8a08c", 92, 120, 0.2, 6, 16, 0.7)

    @canvas.plane(Paint("#7c447c #a85884 #ec9c90", fog=(95, 160)))
    def pyramids(brush: Brush) -> None:
        for x, height in ((408, 42), (352, 66), (66, 36), (560, 50)):
            pyramid(brush, x, 140, height)
        brush.ink(0)
        birds(brush, 300, 46, 5)

    canvas.colour_in(dunes(canvas, 134, 166, 7, 11),
                     Paint("#844478 #a85884 #f0a090", fog=(130, 185), grain=0.01))


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#58306c #844478 #e89490", fog=(105, 190)))
    def far_ruins(brush: Brush) -> None:
        colonnade(brush, 66, 104, 2.8, ".==|.")
        colonnade(brush, 392, 112, 2.6, "|.=|")
        obelisk(brush, 300, 165, 82, 0.07)
        obelisk(brush, 680, 165, 86, -0.1)

    @canvas.plane(Paint("#382058 #60346c #b06480 #ffc0a0", fog=(90, 215), rim=0.6, relief=0.12,
                        grain=0.04))
    def gate(brush: Brush) -> None:
        ring_gate(brush, 204, 94, 52)
        colonnade(brush, 520, 70, 6, ".===|.")

    @canvas.plane(Paint("#58306c #844478 #e89490", fog=(125, 190), rim=0.2))
    def caravan(brush: Brush) -> None:
        brush.fade((0, 130), (0, 150), 0.5, 0.3)
        ground = hills(brush, 162, 1, summit=(338, 27, 64))
        brush.ink(0)
        for x in (322, 330, 338, 348, 355):
            camel(brush, x, ground(x))

    for back, front, height, count in ((166, 214, 13, 7), (208, 290, 22, 4)):
        canvas.colour_in(dunes(canvas, back, front, height, count),
                         Paint("#4c2c64 #6c3870 #ac5c7c #d8848c", fog=(back - 25, back + 95),
                               grain=0.015, streak=8))
        air.mist(canvas, back + 8, 20, 0.35)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#241848 #48285c #b86484", fog=(100, 290), veil=0.12, grain=0.01))
    def palms(brush: Brush) -> None:
        for x, height, lean in ((40, 128, 0.1), (452, 176, -0.14), (470, 124, -0.2),
                                (610, 150, 0.14), (770, 135, -0.1)):
            palm(brush, x, BELOW, height, lean, 0.2)

    @canvas.plane(Paint("#1e143c #40245c #8c4c78 #f8a894", fog=(100, 310), rim=0.5, relief=0.2))
    def ruins(brush: Brush) -> None:
        colonnade(brush, -34, 34, 10.5, "=|")
        colonnade(brush, 492, 30, 11, ".=|")
        obelisk(brush, 700, BELOW, 205, 0.12)

    air.mist(canvas, 222, 42, 0.35)
