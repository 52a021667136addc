"""A town asleep on its hill, under a crescent moon."""

import numpy as np

from backdrops import air
from backdrops.animals import cat
from backdrops.brush import BELOW, Brush
from backdrops.buildings import archway, masonry, spire, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import cumulus, hills
from backdrops.paths import evenly, slung
from backdrops.trees import thicket

LIGHT = Light(150, 52, "#141848 #28286c #483c80 #584480 #3c3068 #221e4c")
LAMPS = "#5c3468 #c0705c #f4b870 #fff0c0"
EMBERS = "#40285c #844c64 #c07c64"  # nearer windows, kept dull so that none passes for a Lumikin


def window(brush: Brush, x: float, foot: float, half: float, odds: float) -> None:
    lit = brush.chance(odds) * brush.between(0.5, 0.8)
    brush.ink(0.08, lit)
    if half < 2:
        if brush.fine:
            brush.shape(archway(x, foot, half, half * 3.4))
        else:
            brush.box(x - half, foot - half * 3, half * 2, half * 3)
        return
    with brush.inside(archway(x, foot, half, half * 3.4)):
        brush.ink(0.25)
        brush.box(x - 0.3, foot - half * 4, 0.6, half * 4)
        brush.box(x - half, foot - half * 1.8, half * 2, 0.6)


def house(brush: Brush, x: float, eaves: float, half: float, odds: float = 0.12) -> float:
    """A gable with its roof, in the second material, running off to one side. Returns its peak."""
    shade, ridge = brush.between(0.2, 0.36), -brush.between(1.2, 1.8)
    with brush.at(x, eaves, half, 0, 1 if brush.chance(0.5) else -1):
        brush.ink(shade - 0.12)
        brush.box(0, 0, 1.9, 9)
        brush.box(0.55, ridge - 0.4, 0.3, 1)
        brush.box(0.5, ridge - 0.45, 0.4, 0.1)
        brush.fade((0, ridge), (0, 0), (shade + 0.3, 0, 1), (shade, 0, 1))
        with brush.inside([(0, ridge), (1.2, ridge + 0.05), (2.1, 0.1), (1, 0.1)]):
            brush.ink(shade - 0.05, 0, 1)
            for y in np.arange(ridge, 0, 2.6 / half):
                brush.line([(0, y), (2.2, y)], 0.03)
        brush.ink(shade)
        with brush.inside([(-1, 9), (-1, 0), (0, ridge), (1, 0), (1, 9)]):
            brush.ink(shade - 0.12)
            for y in (0, 1.1, 2.2, 3.3):
                brush.line([(-1, y), (1, y), (1, y + 1.1), (0.75, y + 0.1)], 0.06)
                brush.line([(0, y), (0, y + 1.1)], 0.05)
        brush.ink(shade + 0.2, 0, 1)
        brush.line([(-1.15, 0.15), (0, ridge), (1.15, 0.15)], 0.11)
    for across, down in ((0, -0.25),
                         *((side, row) for side in (-0.45, 0.45) for row in (0.85, 1.95, 3.05))):
        window(brush, x + across * half, eaves + down * half, half * 0.14, odds)
    return eaves + ridge * half


def tower(brush: Brush, x: float, top: float, half: float, steep: float = 4.5) -> None:
    masonry(brush, tapered(x, BELOW, top, half * 1.15, half), 0.28, 3, -0.2)
    brush.ink(0.36)
    for drop in (0, half * 3.4):
        brush.box(x - half * 1.2, top + drop, half * 2.4, 1.2)
    brush.fade((x - half, 0), (x + half, 0), (0.6, 0, 1), (0.25, 0, 1), (0.15, 0, 1))
    spire(brush, x, top, half * 1.35, half * steep)
    for side in (-1, 1) if half > 6 else ():
        spire(brush, x + side * half, top, half * 0.3, half * 1.6)
    for drop in (2.4, 5.6):
        window(brush, x, top + half * drop, half * 0.27, 0.55)


def minster(brush: Brush, x: float, eaves: float) -> None:
    for offset, rise, half in ((44, 0, 5), (-42, -6, 4.5), (58, -14, 4), (2, 22, 4)):
        tower(brush, x + offset, eaves - rise, half)
    brush.ink(0.3, 0, 1)
    brush.shape(tapered(x, eaves + 24, eaves + 12, 48, 40))
    masonry(brush, tapered(x, BELOW, eaves + 24, 46, 46), 0.2, 3)
    masonry(brush, [(x - 15, BELOW), (x - 15, eaves), (x, eaves - 17), (x + 15, eaves),
                    (x + 15, BELOW)], 0.3, 3)
    tower(brush, x - 20, eaves - 14, 7, 5)
    tower(brush, x + 20, eaves - 8, 7, 4.4)
    with brush.at(x, eaves + 9):
        brush.ink(0.55)
        brush.disc(0, 0, 10.4)
        brush.radiate((0, 0), 9, (0, 0.95, 0), (0, 0.45, 0))
        brush.disc(0, 0, 8.8)
        brush.ink(0.15)
        brush.ring(0, 0, 2.6, 0.7)
        for turn in np.arange(8) * np.pi / 4:
            with brush.at(0, 0, 1, turn):
                brush.line([(2.6, 0), (6.4, 0), (8.6, 2.4)], 0.7)
                brush.line([(6.4, 0), (8.6, -2.4)], 0.7)
    for offset in (-7, 0, 7, -35, 35):
        brush.ink(0.1, 0.45)
        brush.shape(archway(x + offset, eaves + 38, 1.8, 12, 1.8))


def quarter(brush: Brush, height: float, rise: float, half: float, count: int) -> None:
    brush.ink(0.15)
    ground = hills(brush, height, 3, summit=(322, rise, 85))
    for x in brush.spread(count):
        if brush.chance(0.07):
            tower(brush, x, ground(x) - half * 4.5, half * 0.6)
        elif brush.chance(0.15):
            thicket(brush, x, ground(x), half * 1.6, 0.15)
        else:
            house(brush, x, ground(x) - half * brush.between(0.4, 2),
                  half * brush.between(0.8, 1.2))


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#0a0e34 #1a2060 #443880 #84508c #584480 #3c3068 #221e4c")
    air.stars(canvas, 1500, 130)
    air.halo(canvas, "#28307c #5058a8 #7880c4", 66, 0.75, centre=(158, 58))
    air.orb(canvas, 24, "#c8c0d8 #fff8dc", mottle=0.25, bite=0.42)
    air.clouds(canvas, "#281e5c #645498 #d0c0e0", 66, 104, 0.1, 11, 7, 0.7)

    @canvas.plane(Paint("#342c70 #584888 #a890c4", fog=(85, 150), ragged=0.7, relief=0.15))
    def cloud_bank(brush: Brush) -> None:
        for x, top in ((40, 92), (215, 104), (440, 84), (560, 100)):
            cumulus(brush, [(x, top, 11), (x + 12, top + 26, 20), (x + 70, 132, 11)], 0.35)
            cumulus(brush, [(x - 8, top + 10, 12), (x - 60, 134, 12)], 0.35)

    @canvas.plane(Paint("#383070 #504484 #8878b4", "#383070 #7874b4", LAMPS, fog=(115, 175)))
    def outskirts(brush: Brush) -> None:
        quarter(brush, 138, 0, 3.2, 110)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#16164c #34306c #9088c8", "#181a54 #3c4490 #a0a8e0", LAMPS, fog=(85, 200),
                        rim=0.4, bloom=1.2))
    def upper_town(brush: Brush) -> None:
        minster(brush, 322, 66)
        tower(brush, 600, 76, 8)
        quarter(brush, 150, 32, 5, 70)
        quarter(brush, 166, 26, 6, 60)

    air.mist(canvas, 165, 26, 0.5)

    @canvas.plane(Paint("#161444 #342c68 #8078b8", "#16164c #343478 #8888cc", EMBERS,
                        fog=(140, 235)))
    def lower_town(brush: Brush) -> None:
        quarter(brush, 190, 12, 8.5, 44)

    @canvas.plane(Paint("#12103c #2c245c #6c64a8", "#121244 #2c2c6c #7070b8", EMBERS,
                        fog=(180, 280)))
    def waterside(brush: Brush) -> None:
        quarter(brush, 226, 0, 12, 30)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#12103c #2c245c #7870b4", "#121244 #2c2c6c #7878c0", EMBERS,
                        fog=(100, 270), veil=0.2, rim=0.4, grain=0.015))
    def back_street(brush: Brush) -> None:
        for x, top in ((72, 122), (424, 128), (570, 104), (770, 112)):
            tower(brush, x, top, 5.5)
            house(brush, x + 8, top + 52, 12)

    @canvas.plane(Paint("#0a0a28 #221c4c #5c5498 #a8a8dc", "#0c0a2c #24205c #6460a8", EMBERS,
                        fog=(100, 300), veil=0.12, rim=0.45, grain=0.015))
    def street(brush: Brush) -> None:
        for start, end, sag in (((496, 90), (690, 62), 26), ((690, 62), (840, 62), 24)):
            brush.ink(0.2)
            brush.line(slung(start, end, sag), 0.5)
            for x, y in evenly(slung(start, end, sag), 13):
                brush.ink(0.3, brush.between(0.4, 0.75))
                brush.disc(x, y + 2, 1.5, 1.25)
        tower(brush, 6, 56, 13, 3.6)
        tower(brush, 690, 56, 12, 4)
        for x, eaves, half in ((36, 122, 19), (482, 100, 19), (450, 154, 16),
                               (660, 130, 19), (726, 146, 17), (812, 126, 17)):
            with brush.at(x, eaves, 1, brush.between(-0.035, 0.035)):
                peak = house(brush, 0, 0, half, 0.2)
                if x < 100:  # on the first roof that is seen
                    brush.ink(0.05)
                    cat(brush, 0, peak)

    air.mist(canvas, 220, 50, 0.35)
