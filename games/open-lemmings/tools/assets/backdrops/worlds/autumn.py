"""A windmill over misty fields at dusk, between red maples."""

import numpy as np

from backdrops import air
from backdrops.animals import birds
from backdrops.brush import BELOW, Brush
from backdrops.buildings import archway, masonry, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import hills
from backdrops.plants import arch
from backdrops.trees import bough, crown, foliage, shrubs, thicket, tree

LIGHT = Light(246, 92, "#443058 #6c4868 #9c6c78 #906478 #644868 #3c2c50", dusk=0.17)
MAPLE = "#201030 #481838 #882c40 #e8804c"


def windmill(brush: Brush, x: float, foot: float, height: float) -> None:
    top, half = foot - height, height * 0.24
    masonry(brush, tapered(x + half * 1.6, foot + 6, foot - 11, 13, 13), 0.25, 3)
    brush.ink(0.12)
    brush.shape(tapered(x + half * 1.6, foot - 10, foot - 20, 16, 9))
    brush.box(x + half * 1.6 + 4, foot - 24, 3, 8)
    masonry(brush, tapered(x, foot + 6, top, half * 1.1, half * 0.58), 0.3, 3, -0.3)
    brush.ink(0.12)
    brush.shape(archway(x, top + 1, half * 0.72, half * 0.95, 1.25))
    gallery = foot - height * 0.36
    for y, thickness in ((gallery, 1.4), (gallery - 4, 0.6)):
        brush.box(x - half * 1.35, y, half * 2.7, thickness)
    for across in np.linspace(-1.33, 1.3, 11):
        brush.box(x + across * half, gallery - 4, 0.6, 4)
    brush.ink(0.2, 0.55)
    for across, up in ((0.1, 0.55), (-0.2, 0.12), (1.5, 0.04), (2, 0.04)):
        brush.shape(archway(x + across * half, foot - up * height, 1.5, 5))
    for turn in 0.5 + np.arange(4) * np.pi / 2:
        with brush.at(x - 2, top - 2, height * 0.82, turn):
            brush.fade((0.2, 0), (1, 0), 0.45, 0.7)
            brush.shape([(0.22, 0), (1, 0), (1, 0.12), (0.22, 0.09)])
            brush.ink(0.12)
            brush.line([(0, 0), (1.03, 0)], 0.03)
            brush.line([(0.22, 0.16), (1, 0.21)], 0.012)
            for along in np.linspace(0.22, 1, 10):
                brush.line([(along, -0.03), (along, 0.15 + along * 0.06)], 0.011)
    brush.ink(0.4)
    brush.disc(x - 2, top - 2, 2.4)


def fields(brush: Brush, height: float, size: float) -> None:
    """A hillside with copses and poplars along it."""
    brush.ink(0.25)
    ground = hills(brush, height, 5.5, 190, 0.1)
    for x in brush.spread(int(130 / size)):
        for offset in brush.random.normal(0, size * 1.6, 3):
            thicket(brush, x + offset, ground(x + offset) + 2, size * brush.between(0.6, 1.1),
                    brush.between(0.2, 0.4), 1)
        brush.leaf(x + size * 4, ground(x + size * 4) + 2, size * brush.between(2, 4), -1.57, 0.15)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#2c2450 #5c406c #946478 #c08c74 #906478 #644868 #3c2c50")
    air.halo(canvas, "#946878 #d8a078 #ffe4ac", 66, 0.9, 1.7)
    air.orb(canvas, 15, "#ffc888 #fff4d0")
    air.clouds(canvas, "#40305c #946078 #f0b888", 0, 66, 0.5, 15, 5, reach=190)
    air.clouds(canvas, "#6c4868 #c08878 #ffd8a0", 66, 108, 0.1, 7, 12, 0.75)

    @canvas.plane(Paint("#84607c #d8a484", fog=(105, 150), grain=0.012))
    def downs(brush: Brush) -> None:
        brush.ink(0.25)
        hills(brush, 108, 7, 110, 0.4, (246, -8, 50))
        brush.fade((0, 112), (0, 135), 0, 0.15)
        hills(brush, 121, 4, 90, 0.3)
        birds(brush, 176, 52, 9)

    @canvas.plane(Paint("#6c486c #b08078", "#6c4064 #b87468", fog=(122, 175), rim=0.2))
    def farms(brush: Brush) -> None:
        fields(brush, 131, 3.4)

    air.lake(canvas, 140, 0.42)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#543860 #b88478", "#5c3054 #b86460", fog=(125, 195)))
    def copses(brush: Brush) -> None:
        for x in (*range(-40, 190, 7), *range(370, 680, 7)):
            thicket(brush, x, 168, brush.between(9, 22), brush.between(0.1, 0.4), 1)
            if brush.chance(0.2):
                brush.leaf(x, 168, brush.between(36, 56), -1.57, 0.11)

    @canvas.plane(Paint("#34203c #604054 #b8846c #ffd8a0", "#381c40 #6c2844 #a84448 #f0a068",
                        "#8c4840 #f0a860 #fff0c0", fog=(95, 225), veil=0.1, rim=0.45, bloom=1.5))
    def mill_hill(brush: Brush) -> None:
        windmill(brush, 322, 132, 60)
        brush.ink(0.22)
        ground = hills(brush, 176, 1, summit=(334, 44, 62))
        for x in np.arange(268, 304, 6.0):
            brush.line([(x, ground(x) + 1), (x, ground(x) - 5)], 0.8)
            brush.line([(x, ground(x) - 3.5), (x + 6, ground(x + 6) - 3.5)], 0.5)
        for x, down in brush.random.normal((340, 0), (40, 16), (60, 2)):
            foliage(brush, x, ground(x) + 4 + abs(down), brush.between(3, 7), 1.8, 0.22, squash=0.8)
        for x, height in ((398, 62), (122, 104), (170, 62), (66, 74), (450, 76), (560, 106),
                          (640, 76)):
            tree(brush, x, ground(x) + 3, height, height * 0.46, height * 0.035, int(height * 0.4),
                 2, 0.36, 0.28)
            for offset in brush.random.normal(0, 20, 12):
                foliage(brush, x + offset, 168, brush.between(4, 9), 2, 0.22, squash=0.8)

    air.lake(canvas, 170, 0.3)
    air.mist(canvas, 168, 12, 0.5, "#b0848c")

    @canvas.plane(Paint("#40283c #80545c", "#3c1c38 #783040 #c86848", fog=(180, 290)))
    def hedges(brush: Brush) -> None:
        brush.ink(0.1)
        for x in np.repeat(brush.spread(22), 9):
            reed = arch(x + brush.between(-6, 6), 226, brush.between(18, 40),
                        brush.between(-1.8, -1.3), 0.1, 10)
            brush.limb(reed, np.linspace(0.6, 0.15, 10))
            if brush.chance(0.4):
                brush.line(reed[-2:], 1.4)
        shrubs(brush, 224, 42, 11)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#281430 #482c44 #b88070", "#381838 #602c3c #9c5844 #e8a870",
                        fog=(100, 280), veil=0.2, streak=0.2))
    def saplings(brush: Brush) -> None:
        for x, height in ((44, 176), (462, 150), (580, 184), (760, 170)):
            tree(brush, x, BELOW, height, 32, 2.6, 18, 2.6, 0.36, 0.56)

    @canvas.plane(Paint("#180c24 #382034 #7c4c50 #e8a878", MAPLE, fog=(105, 320), rim=0.4,
                        relief=0.18, streak=0.2))
    def maples(brush: Brush) -> None:
        for x, side in ((12, 1), (496, -1), (664, 1)):
            fork = (x + side * 10, 104)
            crown(brush, fork, (x - side * 34, 34), (52, 44), 6.5, 26, 3.2, 0.36)
            crown(brush, fork, (x + side * 52, 26), (72, 44), 7, 34, 3.2, 0.4)
            crown(brush, (fork[0], 124), (x + side * 40, 78), (24, 12), 2.4, 6, 3.2, 0.42)
            bough(brush, [(x - side * 6, BELOW, 17), (x, 190, 10), (x + side * 4, 145, 8.5),
                          (*fork, 7.4)], 0.28)
        for x in brush.spread(14):
            foliage(brush, x, 240, brush.between(14, 26), 4, squash=0.9)

    air.mist(canvas, 215, 42, 0.3)
