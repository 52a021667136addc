"""A foundry as large as a city, under smoke that its own fires light from below."""

import numpy as np

from backdrops import air
from backdrops.brush import BELOW, Brush
from backdrops.buildings import archway, masonry, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import cumulus, hills
from backdrops.machines import chain, girder, pipe
from backdrops.paths import curve, mirrored, polar

LIGHT = Light(250, 128, "#200c24 #40142e #6c2232 #98382e #802a2c #702226", dusk=0.22)
FIRE = "#701c24 #cc4020 #f88c34 #ffecb0"
STACKS = ((36, 74), (112, 60), (208, 84), (372, 56), (446, 78), (540, 66), (596, 88))


def chimney(brush: Brush, x: float, top: float, half: float, shade: float) -> None:
    masonry(brush, tapered(x, BELOW, top, half * 1.7, half), shade, 3, 0.14 * np.sign(LIGHT.x - x))
    brush.ink(shade + 0.1)
    for drop, flare in ((0, 1.35), (4, 1.2), (24, 1.22), (52, 1.34)):
        brush.box(x - half * flare, top + drop, half * flare * 2, half * 0.35)
    brush.ink(shade, 0.6)
    brush.box(x - half, top - 0.7, half * 2, 0.8)


def stove(brush: Brush, x: float, top: float, half: float) -> None:
    """A domed tank of riveted hoops."""
    side = np.sign(LIGHT.x - x)
    brush.fade((x - side * half, 0), (x + side * half, 0), 0.16, 0.14, 0.24, 0.46, 0.3)
    brush.shape(archway(x, BELOW, half, BELOW - top))
    for y in np.arange(top + half, BELOW, half * 1.1):
        brush.box(x - half - 0.8, y, half * 2 + 1.6, 1.2)
    brush.ink(0.08)
    for y in np.arange(top + half + 1.2, BELOW, half * 1.1):
        brush.box(x - half, y, half * 2, 0.6)


def works(brush: Brush, eaves: float, count: int, size: float) -> None:
    """A row of sheds with saw-tooth roofs, and of tanks."""
    brush.ink(0.2)
    hills(brush, eaves + size * 2, size * 0.3, 30)
    for x in brush.spread(count):
        top, bays = eaves + brush.between(-1.6, 1.2) * size, brush.random.integers(2, 5)
        brush.ink(brush.between(0.15, 0.3))
        if brush.chance(0.25):
            stove(brush, x, top - size, size)
            continue
        for left in x + np.arange(bays) * size:
            brush.shape([(left, BELOW), (left, top - size * 0.6), (left + size + 0.2, top),
                         (left + size + 0.2, BELOW)])
        for left in x + np.arange(bays * 2) * size / 2:
            brush.ink(0.1, brush.between(0.25, 0.5) * brush.chance(0.6))
            brush.box(left + size * 0.14, top + size * 0.4, size * 0.2, size * 0.5)


def furnace(brush: Brush, x: float, top: float) -> None:
    brush.ink(0.2)
    girder(brush, (x - 104, BELOW), (x - 12, top + 8), 3.2)
    pipe(brush, [(x + 6, top + 22), (x + 26, top + 4), (x + 50, top + 16), (x + 60, top + 56)], 3.4,
         0.2)
    pipe(brush, [(x + 20, top + 76), (x + 56, top + 92), (x + 90, top + 84)], 3, 0.2)
    stove(brush, x + 86, top + 66, 11)
    stove(brush, x + 60, top + 44, 13)
    profile = np.array([(11, 0), (13, 16), (25, 40), (36, 70), (38, 100), (40, 140), (46, 220)])
    masonry(brush, mirrored(curve(profile)) + (x, top), 0.24, 4.5, -0.26)
    for half, drop in profile[:4]:
        brush.fade((x - half, 0), (x + half, 0), 0.35, 0.55, 0.3, 0.2, 0.2)
        brush.box(x - half - 2, top + drop - 1, half * 2 + 4, 3)
    for offset in np.sin(np.linspace(-1.1, 1.1, 9)):
        brush.fade((0, top + 22), (0, top + 36), (0, 0.3, 0), (0, 0.7, 0))
        brush.line([(x + offset * 12.5, top + 23), (x + offset * 20, top + 35)], 1.3)
    masonry(brush, tapered(x, BELOW, top + 108, 52, 42), 0.2, 4.5, -0.2)
    eye = (x - 2, top + 72)
    brush.radiate(eye, 23, 0.9, 0.9, 0.7, 0.2)
    brush.disc(*eye, 22)
    brush.radiate((eye[0], eye[1] + 5), 22, (0, 0.95, 0), (0, 0.6, 0), (0, 0.35, 0))
    brush.disc(*eye, 17)
    brush.ink(0.14)
    for angle in np.arange(12) * np.pi / 6:
        brush.line(polar(np.array([6, 12, 22]), angle + np.array([0, 0.3, 0.4])) + eye, 1.2)
    for radius in (6, 17):
        brush.ring(*eye, radius, 1.5)
    for size, heat in ((1, 0.42), (0.7, 0.65), (0.4, 0.95)):
        brush.ink(0, heat)
        for offset in np.linspace(-6, 6, 5) * size:
            up = np.linspace(0, 1, 14)
            flicker = np.sin(up * 6 + brush.between(0, 6)) * 1.6 * up + up ** 2 * 5 * size
            height = size * (brush.between(22, 30) - abs(offset) * 2)
            brush.limb(np.stack([x + offset + flicker, top - 1 - up * height], 1),
                       np.sin(up * 2.2 + 0.94) * 3 * size)


def crucible(brush: Brush, x: float, y: float, size: float, tilt: float) -> None:
    """Hangs from two chains. If it is tilted, it pours."""
    brush.ink(0.05)
    for side in (-1, 1):
        chain(brush, (x + side * size * 0.4, -5), (x + side * size * 0.5, y), 3 + size * 0.1)
    with brush.at(x, y, size, tilt):
        brush.fade((-1, 0), (1, 0), 0.25, 0.12, 0.2, 0.5, 0.35)
        with brush.inside(mirrored(curve([(1, -0.6), (0.98, 0.1), (0.74, 0.85), (0, 1.12)]))):
            brush.ink(0.42)
            for drop in (-0.32, 0.42):
                brush.line(curve([(-1, drop), (0, drop + 0.17), (1, drop)]), 0.09)
        brush.ink(0.45)
        brush.disc(0, -0.6, 1.1, 0.25)
        brush.disc(0, 0.2, 0.17)
        brush.radiate((0.4, -0.6), 1.4, (0, 1, 0), (0, 0.5, 0))
        brush.disc(0.03, -0.6, 0.96, 0.17)
    if tilt:
        lip = (x, y) + polar(size * 1.12, tilt - 0.56)
        fall = np.linspace(0, 1, 30)[:, None]
        for width, heat in ((1, 0.6), (0.45, 1)):
            brush.fade((0, y), (0, 150), (0, heat, 0), (0, heat * 0.65, 0), (0.6, 0.3, 0))
            brush.limb(lip + fall ** (1, 2.4) * (16, BELOW - y), (2.6 - fall[:, 0]) * width)
        for across, down in brush.random.random((26, 2)):
            brush.disc(lip[0] + 11 + (across - 0.5) * 30 * down, y + down * 100, 0.45 * brush.fine)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#140a20 #34122e #682234 #98382e #802a2c #702226")
    air.halo(canvas, "#6c202e #c04c30 #f09050", 85, 0.85, 1.7)
    air.clouds(canvas, "#240c20 #6c2430 #d06840", -10, 80, 0.6, 24, 3.5, reach=170)

    @canvas.plane(Paint("#260c20 #48182c #8c3434 #d06840", ragged=0.7, rim=0.3, relief=0.15,
                        grain=0.02))
    def smoke(brush: Brush) -> None:
        for x, top in STACKS:
            cumulus(brush, [(x + 74, top - 68, 22), (x + 30, top - 42, 13), (x + 7, top - 18, 6),
                            (x, top, 2)], 0.36, 1)

    @canvas.plane(Paint("#58182c #7c2c34 #d06840", glows=FIRE, fog=(70, 175)))
    def skyline(brush: Brush) -> None:
        for x, top in STACKS:
            chimney(brush, x, top, 2.6, 0.2)
        works(brush, 126, 36, 7)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#3c1228 #642430 #c85c3c", glows=FIRE, fog=(90, 200), rim=0.4))
    def yards(brush: Brush) -> None:
        for x, top in ((66, 52), (98, 40), (412, 44), (470, 68), (560, 50), (690, 70)):
            chimney(brush, x, top, 4.5, 0.2)
        brush.ink(0.2)
        for start, end in (((60, 150), (130, 112)), ((500, 130), (600, 80))):
            girder(brush, start, end, 3)
            girder(brush, (end[0], BELOW), end, 3)
        works(brush, 150, 30, 11)

    air.mist(canvas, 172, 26, 0.6, "#b8442c")

    @canvas.plane(Paint("#38102a #5c2030 #c85c3c", fog=(140, 240), veil=0.25, rim=0.25))
    def arcade(brush: Brush) -> None:
        for x in range(0, brush.width, 40):
            span = [(20, 160), (20, 186), *(polar(17, np.linspace(0, -np.pi, 15)) + (0, 186)),
                    (-20, 186), (-20, 160), (-10, 165), (0, 156), (10, 165)]
            masonry(brush, np.array(span) + (x, 0), 0.25, 3)
            chimney(brush, x + 20, brush.between(138, 154), 2, 0.22)

    @canvas.plane(Paint("#1c0820 #44182c #983c34 #f89454", glows=FIRE, fog=(115, 250), rim=0.6,
                        relief=0.2, bloom=1.2))
    def furnaces(brush: Brush) -> None:
        furnace(brush, 318, 36)
        furnace(brush, 622, 52)
        crucible(brush, 160, 66, 21, 0.62)

    @canvas.plane(Paint("#3c1024 #642430 #c85c3c", glows=FIRE, fog=(190, 280)))
    def sheds(brush: Brush) -> None:
        works(brush, 218, 18, 13)

    air.mist(canvas, 232, 44, 0.55, "#c04428")


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#220a20 #44182c #c05c40", fog=(60, 260), veil=0.25, rim=0.4))
    def hoists(brush: Brush) -> None:
        brush.ink(0.2)
        for x in (46, 54, 462, 530, 620, 628, 750):
            chain(brush, (x, -4), (x, BELOW), 4)

    @canvas.plane(Paint("#120616 #2a1024 #60262e #e07848", glows=FIRE, fog=(110, 330), rim=0.55,
                        relief=0.12))
    def gantries(brush: Brush) -> None:
        for x in (12, 486, 690):
            pipe(brush, [(x + 17, BELOW), (x + 17, 170), (x + 16, 112), (x, 84), (x - 16, 56),
                         (x - 17, -10)], 4.5, 0.2)
            brush.ink(0.22)
            girder(brush, (x, -10), (x, BELOW), 10)
            for reach in (-70, 70):
                girder(brush, (x, 58), (x + reach, -12), 4.5)
        for start, end, sag in ((30, 140, 34), (340, 470, 26), (480, 690, 50), (700, 850, 40)):
            chain(brush, (start, -2), (end, -2), 5.5, sag)
        for x, length in ((98, 40), (236, 20), (446, 64), (640, 70), (790, 90)):
            chain(brush, (x, -4), (x, length), 4.5)
            brush.disc(x, length + 2, 3.4)
            hook = curve([(0, 4), (0, 9), (4, 14), (1, 19), (-4, 17), (-4.5, 12)])
            brush.limb(hook + (x, length), np.sin(np.linspace(0.8, 3, 24)) * 1.6)
        crucible(brush, 570, 74, 17, 0)

    air.mist(canvas, 225, 45, 0.25)
