"""Inside a clock tower, behind its great dial."""

import numpy as np

from backdrops import air
from backdrops.brush import BELOW, Brush
from backdrops.buildings import archway, masonry, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import hills
from backdrops.machines import chain, gear
from backdrops.paths import Point, curve, mirrored, polar
from backdrops.trees import bough

LIGHT = Light(256, 78, "#102430 #1c4048 #306460 #3c5c58 #4c4440 #34242c", dusk=0.28)
GLASS = "#1c5460 #409490 #98ccb0 #f8f4cc"
BRASS = "#12141c #382c28 #88683c #f8e0a0"
HOURS = "XII I II III IIII V VI VII VIII IX X XI".split()
STROKES = {"I": [(0, 0)], "V": [(-1, 0), (1, 0)], "X": [(-1, 1), (1, -1)]}  # x at the top and foot


def numeral(brush: Brush, letters: str) -> None:
    widths = np.array([2.6 if letter == "I" else 5.6 for letter in letters])
    for letter, middle in zip(letters, widths.cumsum() - widths / 2 - widths.sum() / 2):
        for (top, foot), weight in zip(STROKES[letter], (1.4, 0.8)):
            brush.line([(middle + top * 2, -5.5), (middle + foot * 2, 5.5)], weight)
    for y in (-5.8, 5.8):
        brush.line([(-widths.sum() / 2, y), (widths.sum() / 2, y)], 0.7)


def dial(brush: Brush) -> None:
    """Mirrored, since it is seen from behind."""
    with brush.at(LIGHT.x, LIGHT.y, facing=-1):
        for index, angle in enumerate(np.arange(36) * np.pi / 18):
            brush.ink(0.42 + index % 2 * 0.08)
            brush.shape(polar(np.array([60, 79, 79, 60]), angle + np.array([0, 0, 0.165, 0.165])))
        for angle in np.arange(24) * np.pi / 12:
            for inner, outer in ((0, 41), (41, 68)):
                pane = brush.between(-0.04, 0.04)
                brush.radiate((8, -10), 84, (0, 1, 0), (0, 0.8 + pane, 0), (0, 0.42 + pane, 0))
                brush.shape(polar(np.array([inner, outer, outer, inner]),
                                  angle + np.array([0, 0, 0.28, 0.28])))
        brush.ink(0.22)
        for radius, width in ((68, 4), (61, 1), (43, 1.6), (40, 0.6), (13, 0.9)):
            brush.ring(0, 0, radius, width)
        for angle in np.arange(60) * np.pi / 30:
            brush.line(polar(np.array([61, 67]), angle), 0.6)
        for hour, letters in enumerate(HOURS):
            with brush.at(0, 0, 1, hour * np.pi / 6):
                brush.line(mirrored(curve([(0, -40), (6.4, -32), (5.4, -22), (0, -13)])), 0.6)
                with brush.at(0, -52):
                    numeral(brush, letters)
        brush.ink(0.08)
        for turn, length in ((-1.02, 40), (0.9, 60)):
            with brush.at(0, 0, length, turn):
                brush.shape(mirrored([(0, -1), (0.02, -0.84), (0.085, -0.74), (0.025, -0.64),
                                      (0.04, 0), (0.025, 0.14), (0.07, 0.22), (0, 0.3)]))
        brush.disc(0, 0, 5)


def train(brush: Brush, start: Point, wheels: list[tuple[float, float]], shade: float,
          tooth: float) -> None:
    """Wheels of (radius, direction from the one before) that touch in a row."""
    place, last = np.array(start, float), 0.0
    for radius, direction in wheels:
        place += polar(last + radius + tooth * 0.5, direction) * (last > 0)
        brush.ink(shade - 0.1)
        brush.box(place[0] - radius * 0.06, place[1], radius * 0.12, BELOW)
        gear(brush, place[0], place[1], radius, shade + brush.between(-0.04, 0.06), tooth)
        last = radius


def pendulum(brush: Brush, x: float, length: float, swing: float) -> None:
    with brush.at(x, -10, 1, swing):
        brush.ink(0.4, 0, 1)
        for offset in (-2.6, 0, 2.6):
            brush.line([(offset, 0), (offset, length)], 1.1)
        for y in (0.35, 0.68):
            brush.line([(-4, length * y), (4, length * y)], 2.4)
        brush.leaf(0, length + 14, 13, 1.57, 0.2)
        for radius, centre in ((17, 8), (14, -8), (12.5, 6)):
            brush.radiate((centre, length - centre), 26, (0.9, 0, 1), (0.45, 0, 1), (0.2, 0, 1))
            brush.disc(0, length, radius)


def bell(brush: Brush, x: float, top: float, size: float) -> None:
    brush.ink(0.25)
    chain(brush, (x, -4), (x, top), 4.5)
    with brush.at(x, top, size):
        brush.disc(0.05, 1.58, 0.14)
        brush.fade((-0.9, 0), (0.9, 0), *[(light, 0, 1) for light in (0.3, 0.6, 0.3, 0.18, 0.2)])
        with brush.inside(mirrored(curve([(0, 0), (0.4, 0.16), (0.52, 0.7), (0.66, 1.2),
                                          (0.9, 1.52)]))):
            brush.ink(0.12, 0, 1)
            for y in (0.35, 0.45, 1.2, 1.36):
                brush.line([(-1, y), (1, y)], 0.04)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, LIGHT.haze)

    @canvas.plane(Paint("#0c1c28 #24444c #5c8474", glows=GLASS, fog=(90, 230), rim=0, bloom=0.55))
    def wall(brush: Brush) -> None:
        masonry(brush, tapered(320, BELOW, -4, 320, 320), 0.25, 8)
        for x in (0, 140, 372, 506):
            masonry(brush, tapered(x + 10 * (x == 0), BELOW, -4, 9, 9), 0.32, 8, 0.2)
        for x in (76, 440, 576):
            masonry(brush, archway(x, 124, 19, 96, 1.7), 0.42, 4)
            brush.fade((0, 30), (0, 120), (0, 0.42, 0), (0, 0.2, 0))
            with brush.inside(archway(x, 120, 14, 85, 1.7)):
                brush.ink(0.2)
                brush.ring(x, 54, 6.5, 1.2)
                for side in (-7, 7):
                    brush.line(archway(x + side, 122, 7, 62, 1.6), 1.2)
                for y in range(78, 120, 10):
                    brush.box(x - 14, y, 28, 0.6)

    air.halo(canvas, "#1c5458 #4c9c8c #a0d8b0", 105, 0.7)
    canvas.plane(Paint("#10242c #2c5450 #70a488", glows=GLASS, rim=0, bloom=0.5))(dial)
    air.clouds(canvas, "#28403c #587c6c #a0c4a8", 110, 200, 0.4, 24, 3, 0.5)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#1c3034 #38544c", "#102430 #2c4c4c #a0c8a0", fog=(100, 235), rim=0.4))
    def far_wheels(brush: Brush) -> None:
        gear(brush, 138, 34, 44, 0.2, 6)
        gear(brush, 372, 112, 40, 0.2, 6)
        gear(brush, 520, 56, 62, 0.2, 6)
        gear(brush, 680, 30, 36, 0.2, 6)
        train(brush, (20, 158), [(30, 0), (14, -0.7), (24, 0.4), (12, -0.3), (26, 0.5), (15, 0.3),
                                 (22, -0.1), (13, 0.2), (30, -0.3), (16, -0.5), (26, 0.5),
                                 (14, -0.8), (32, 0.1), (15, 0.6), (26, -0.2), (14, 0.3)], 0.25, 5)

    air.shafts(canvas, "#c8e8c0", 0.2, 220, 30, 1.2)

    @canvas.plane(Paint("#141c20 #34403c", BRASS, fog=(110, 270), veil=0.16, rim=0.65, relief=0.1))
    def movement(brush: Brush) -> None:
        train(brush, (398, 16), [(28, 0), (13, 1.9), (36, 1.4), (14, 0.1), (26, -0.4)], 0.3, 7)
        train(brush, (580, 130), [(46, 0), (15, -1), (28, -1.5)], 0.3, 7)
        train(brush, (70, 204), [(34, 0), (15, -0.3), (30, 0.5), (14, -0.2), (32, 0.3), (16, -0.2),
                                 (28, 0.2)], 0.26, 7)
        gear(brush, 126, 4, 24, 0.3)
        pendulum(brush, 126, 122, -0.12)

    air.mist(canvas, 190, 40, 0.35)

    @canvas.plane(Paint("#201c24 #484038", fog=(195, 255)))
    def pit(brush: Brush) -> None:
        brush.ink(0.2)
        hills(brush, 229, 0.7)
        for x in brush.spread(18):
            gear(brush, x, 238, brush.between(14, 26), 0.25)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#0c1014 #26241e", BRASS, fog=(100, 300), veil=0.28, rim=0.5, relief=0.14))
    def great_wheels(brush: Brush) -> None:
        for x, y, radius in ((6, 128, 46), (500, 170, 52), (700, 40, 58)):
            gear(brush, x, y, radius, 0.22, 11)

    @canvas.plane(Paint("#0c0c14 #281e20 #584830 #b8c8a0", "#0c1014 #26241e #605034 #d8d8a0",
                        fog=(110, 330), veil=0.18, rim=0.5, relief=0.14, streak=0.15))
    def frame(brush: Brush) -> None:
        for x in (6, 476, 680):
            for side in (-1, 1):
                bough(brush, [(x, 76, 5), (x + side * 30, 26, 4.5), (x + side * 96, -8, 5)], 0.22)
            bough(brush, [(x, BELOW, 10), (x, 110, 10), (x, -10, 10)], 0.25)
            for y in (66, 80, 180):
                brush.ink(0.36, 0, 1)
                brush.box(x - 11, y, 22, 5)
                brush.ink(0.7, 0, 1)
                for offset in (-7, 0, 7):
                    brush.disc(x + offset, y + 2.5, 0.9)
        bell(brush, 580, 36, 28)
        for x, length in ((60, 56), (440, 84), (790, 90)):
            brush.ink(0.3, 0, 1)
            chain(brush, (x, -4), (x, length), 4)
            brush.fade((x - 5, 0), (x + 5, 0), (0.2, 0, 1), (0.62, 0, 1), (0.25, 0, 1))
            brush.shape(archway(x, length + 26, 5, 27))
            brush.box(x - 6, length + 23, 12, 3)
            brush.box(x - 6, length + 5, 12, 1.5)

    air.mist(canvas, 220, 45, 0.3)
