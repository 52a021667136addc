"""A whale passing over a wreck, in rays from the surface."""

import numpy as np

from backdrops import air
from backdrops.animals import jellyfish, shoal, whale
from backdrops.brush import BELOW, Brush
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import hills
from backdrops.paths import curve, mirrored, polar, slung
from backdrops.trees import branches
from kit.colour import smoothstep

LIGHT = Light(236, 4, "#146898 #145094 #164898 #184898 #183884 #122060", dusk=0.15)
JELLY = "#3850b0 #a080e0 #ffe0f8"


def wreck(brush: Brush, x: float, y: float) -> None:
    with brush.at(x, y, 1, -0.2):
        for mast, height in ((-26, 58), (4, 78), (32, 36)):
            brush.ink(0.2)
            brush.line([(mast, 0), (mast, -height)], 1.8)
            for reach in (-20, -12, 16):
                brush.line(slung((mast, -height * 0.9), (mast + reach, -6), 3), 0.35)
            for level, half in ((0.85, 10), (0.58, 15)) if height > 40 else ():
                yard = -height * level
                brush.ink(0.45)
                brush.shape([(mast - half, yard), (mast + half, yard), *(
                    (mast + across * half, yard + brush.between(3, 16))
                    for across in np.linspace(1, -1, 9))])
                brush.ink(0.2)
                brush.line([(mast - half - 2, yard), (mast + half + 2, yard)], 1.2)
        brush.line([(46, -10), (76, -24)], 1.5)
        brush.ink(0.28)
        with brush.inside([(-54, -24), (-32, -21), (-31, -11), (0, -7), (32, -9), (56, -16),
                           *curve([(52, -8), (40, 16), (0, 26), (-42, 18), (-50, -6)])]):
            brush.ink(0.12)
            for level in range(-22, 24, 4):
                brush.line(slung((-56, level), (58, level), 7), 0.5)
            for port, level in (*((port, 1) for port in range(-24, 36, 11)), (-47, -16),
                                (-40, -15)):
                brush.ink(0.05, 0.55 * brush.chance(0.6))
                brush.box(port, level, 3, 3)


def kelp(brush: Brush, x: float, height: float, blade: float, shade: float) -> None:
    up = np.linspace(0, 1, int(height / blade * 3.4))
    sway = np.sin(up * height / 30 + brush.between(0, 6)) * blade * 0.35 + up ** 2 * blade * 0.8
    path = np.stack([x + sway, BELOW - up * height], 1)
    brush.ink(shade, 0, 1)
    brush.line(path, blade * 0.06)
    for index, root in enumerate(path):
        side = (-1) ** index * brush.between(0.5, 1)
        ribbon = curve([(0, 0), (side * 0.3, -0.2), (side * 0.4 + 0.08, -0.6),
                        (side * 0.6 + 0.2, -1)], 12)
        brush.fade(root, root - (0, blade), (shade - 0.05, 0, 1),
                   (shade + brush.between(0, 0.25), 0, 1))
        brush.limb(root + ribbon * blade, np.sin(np.linspace(0.1, 3.1, 12)) * blade * 0.1)


def sea_fan(brush: Brush, x: float, foot: float, size: float) -> None:
    count = int(size * (2.6 if brush.fine else 0.6))
    tips = polar(size * brush.detail.uniform(0.2, 1, count) ** 0.4,
                 brush.detail.uniform(-2.5, -0.65, count)) + (x, foot)
    brush.radiate((x, foot), size * 1.1, (0.1, 0, 1), (0.25, 0, 1), (0.55, 0, 1))
    for tip in tips:
        brush.disc(tip[0], tip[1], size * (0.11 if brush.fine else 0.17))
    branches(brush, np.array([x, foot]), np.array([0, -1]), tips, 0.16, 0.15)


def sponges(brush: Brush, x: float, foot: float, size: float) -> None:
    for turn in brush.random.uniform(-0.5, 0.5, 5):
        with brush.at(x + turn * size * 0.4, foot, size * brush.between(0.5, 1), turn * 0.7):
            brush.fade((0, 0), (0, -1), 0.1, 0.5)
            brush.shape(mirrored(curve([(0.1, -1), (0.12, -0.7), (0.05, 0)])))
            brush.ink(0.6, 0.45)
            brush.disc(0, -1, 0.1, 0.4)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, LIGHT.haze)
    air.halo(canvas, "#1468a4 #28b4c4 #c8fff0", 80, 0.95, 1.5)
    ripples = smoothstep(0.2, 1.2, canvas.noise(3.2, 7, 0))
    nearness = np.exp(-canvas.distance(LIGHT.x, 0, 8) / 15)
    canvas.wash("#d0fff4", ripples * nearness * smoothstep(40, 4, canvas.y))

    air.halo(canvas, "#185ca4 #2898bc", 70, 0.6, 2.2, (290, 120))

    @canvas.plane(Paint("#103884 #2880b8", fog=(95, 190), ragged=1.6, relief=0.3))
    def seamounts(brush: Brush) -> None:
        brush.ink(0.15)
        hills(brush, 148, 8, 70, 0.4)
        for x, top, span in ((104, 92, 36), (520, 78, 48)):
            brush.limb(curve([(x - span, 170), (x - span * 0.7, top + 20), (x, top),
                              (x + span * 0.8, top + 28), (x + span, 170)]),
                       6 + np.linspace(-3.4, 3, 24) ** 2)
        for x in brush.spread(16):
            brush.leaf(x, 180, brush.between(45, 85), -1.57, 0.14)

    air.shafts(canvas, "#80e8e0", 0.3, 230, 60, 1.1)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#0e3078 #1858a0 #48a8c8 #b0f4e8", rim=0.5, relief=0.12, grain=0.02))
    def swimmers(brush: Brush) -> None:
        whale(brush, 214, 66, 78)
        whale(brush, 290, 102, 27)
        shoal(brush, [(440, 22), (380, 26), (334, 44), (356, 62), (410, 54)], 130, 3.6)
        shoal(brush, [(60, 110), (110, 124), (170, 116)], 60, 3.2)
        shoal(brush, [(520, 90), (580, 50), (640, 70), (700, 40)], 150, 3.8)

    @canvas.plane(Paint("#0a2068 #164088 #48a0c0", "#0e3078 #2070a8", "#1868a0 #50e0d0 #e0fff0",
                        fog=(115, 235), rim=0.4, bloom=2))
    def seabed(brush: Brush) -> None:
        wreck(brush, 372, 144)
        brush.ink(0.2)
        ground = hills(brush, 180, 7, 70, 0.45, (380, 24, 70))
        for x in brush.spread(20):
            sea_fan(brush, x, ground(x) + 3, brush.between(10, 24))
        for x in (30, 470, 500, 610, 630, 660):
            kelp(brush, x, brush.between(120, 190), 12, 0.25)

    air.shafts(canvas, "#80e8e0", 0.16, 210, 70, 0.8)

    @canvas.plane(Paint("#101c64 #283c90 #6878c8", "#1c2474 #4c409c #9c68b8", JELLY, fog=(170, 290),
                        bloom=1.6))
    def coral(brush: Brush) -> None:
        brush.ink(0.1)
        ground = hills(brush, 214, 6, 50, 0.45)
        for x in brush.spread(14):
            sea_fan(brush, x, ground(x) + 3, brush.between(18, 36))
            sponges(brush, x + 20, ground(x + 20) + 4, brush.between(14, 28))
        for x, y, size in ((106, 50, 5.5), (88, 78, 3.6), (124, 88, 2.8), (540, 40, 5),
                           (556, 108, 4)):
            jellyfish(brush, x, y, size)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#0a2860 #14588c #48b0b8", fog=(90, 280), veil=0.3, grain=0.012))
    def outer_kelp(brush: Brush) -> None:
        for x in (52, 436, 540, 600, 730, 780):
            kelp(brush, x, brush.between(110, 200), 17, 0.3)

    @canvas.plane(Paint("#081448 #142c70 #3880b0", "#061c48 #0c4468 #28989c #a0f0d0",
                        fog=(110, 320), rim=0.35, grain=0.012))
    def kelp_forest(brush: Brush) -> None:
        for centre in (8, 478, 670):
            for offset in (-24, 22, -9, 3):
                kelp(brush, centre + offset, 250 - abs(offset) * brush.between(1.5, 3.5), 25,
                     0.34 - abs(offset) * 0.002)
        for x in brush.spread(16):
            kelp(brush, x, brush.between(26, 60), 18, 0.25)

    air.mist(canvas, 220, 45, 0.3)
