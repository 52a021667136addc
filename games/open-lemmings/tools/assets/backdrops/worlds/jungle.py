"""A stepped temple in a gorge of waterfalls, seen through rain and broad leaves."""

import numpy as np

from backdrops import air
from backdrops.animals import birds
from backdrops.brush import BELOW, Brush
from backdrops.buildings import masonry, tapered
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import crag, hills
from backdrops.paths import curve, slung
from backdrops.plants import broad_leaf, fern, palm, vine
from backdrops.trees import bough, foliage, shrubs, thicket, tree

LIGHT = Light(262, 40, "#103444 #1c5858 #308070 #30786c #1c5458 #0e303c", dusk=0.2)
JADE = "#1c7060 #58e0a8 #e0ffd8"
ORCHID = "#402c5c #8c487c #d8a0b8"
WATER = "#205c68 #58a0a8 #c8f0e8"
LEAVES = "#0a303c #1c6854 #88cc80"


def temple(brush: Brush, x: float, top: float) -> None:
    for tier in reversed(range(8)):
        half, y = 17 + tier * 8.5, top + tier * 12
        masonry(brush, tapered(x, y + 13, y, half + 3, half), 0.27, 3, 0.12)
        brush.ink(0.1)
        brush.box(x - half, y + 2, half * 2, 1.3)
        for offset in np.arange(14 + tier * 1.4, half - 2, 7):
            for side in (-1, 1):
                brush.box(x + side * offset - 1, y + 6, 2, 3.5)
        brush.ink(0.5)
        brush.box(x - half - 1.5, y, half * 2 + 3, 2)
        for side in brush.random.uniform(-1, 1, 1 + tier // 2):
            place = x + np.sign(side) * half * (0.5 + abs(side) * 0.55)
            foliage(brush, place, y, brush.between(3, 4 + tier), 1.6)
            vine(brush, place, y, brush.between(6, 16), 1.5)
    brush.ink(0.55)
    brush.shape(tapered(x, top + 98, top, 20, 8))
    brush.ink(0.25)
    with brush.inside(tapered(x, top + 98, top, 16, 6)):
        brush.fade((0, top), (0, top + 50), (0.5, 0.35, 0), 0.45)
        for y in np.arange(top, top + 98, 2):
            brush.box(x - 20, y, 40, 1)
    masonry(brush, tapered(x, top, top - 15, 13, 12), 0.28, 3)
    for half, y, height in ((15, 18, 3), (10, 23, 5), (6, 29, 6), (2, 33, 4)):
        masonry(brush, tapered(x, top - y + height, top - y, half, half - 1), 0.36, 3)
    brush.ink(0.5, 0.9)
    brush.shape(tapered(x, top, top - 11, 3.6, 2.4))
    for side in (-1, 1):
        brush.box(x + side * 8 - 1, top - 10, 2, 4)


def cliff(brush: Brush, x: float, top: float, half: float) -> None:
    side = np.array([(1.35, 190), (1.1, 90), (1.04, 30), (0.85, 6), (0.4, 0)])
    outline = np.concatenate([side * (-half, 1), side[::-1] * (half, 1)]) + (x, top)
    crag(brush, outline, 0.25, 6, 3.5)
    for across in brush.random.uniform(-1, 1, int(half * 0.7)):
        y = top + across ** 4 * 14 + brush.chance(0.3) * brush.between(10, 80)
        foliage(brush, x + across * half, y, brush.between(6, 11), 2, squash=0.7)
        vine(brush, x + across * half, y, brush.between(8, 28), 1.7)


def waterfall(brush: Brush, x: float, top: float, half: float) -> None:
    """Strands that curl over a notch and fray as they drop."""
    drop = np.linspace(0, 1, 24)
    for across, length, light in brush.random.uniform((-1, 0.3, 0), 1, (int(half * 9), 3)):
        spread = across * half * (0.55 + 0.45 * np.tanh(drop * 14) + drop * 0.5)
        path = np.stack([x + spread, top + (1 - across ** 2) * 2 + drop * 150 * length], 1)
        brush.fade((0, top), (0, top + 90), 0.1, *brush.random.uniform(0.25, 0.55, 6) + light * 0.4)
        brush.limb(path, np.sin(drop * 2.7 + 0.4) * (1.3 - light * 0.8))
    for side in (-1, 1):
        foliage(brush, x + side * (half + 3), top + 1, 7, 2, squash=0.7)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#0a2438 #164c58 #308070 #30786c #1c5458 #0e303c")
    air.halo(canvas, "#2c7464 #78b888 #e4f4c0", 80, 0.95, 1.2)
    air.clouds(canvas, "#123c40 #488c70 #c8e4b0", -20, 60, 0.5, 20, 4, 0.6)

    @canvas.plane(Paint("#2c7068 #80bc98", fog=(65, 140), ragged=0.6, rim=0.2))
    def karsts(brush: Brush) -> None:
        brush.ink(0.1)
        hills(brush, 130, 4)
        for x in (14, 60, 158, 186, 214, 322, 350, 384, 450, 490, 548, 600):
            top, half = brush.between(56, 100), brush.between(12, 20)
            brush.ink(brush.between(0, 0.3))
            brush.shape(curve([(x - half * 1.6, 150), (x - half * 0.8, top + 16), (x, top),
                               (x + half * 0.8, top + 20), (x + half * 1.6, 150)]))
            thicket(brush, x, top + 5, 7, 0.15)
        brush.ink(0)
        birds(brush, 186, 44, 5)

    air.rain(canvas, "#a0dcd0", 0.14)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#103c44 #2c685c #a0d098", "#124440 #308058 #a0dc88", JADE, fog=(90, 195),
                        rim=0.4, bloom=2))
    def ruin(brush: Brush) -> None:
        shrubs(brush, 140, 60, 8, 1.8)
        temple(brush, 262, 68)
        shrubs(brush, 166, 50, 10, 2)

    @canvas.plane(Paint("#0c2c3c #205458 #68a890", LEAVES, fog=(85, 215), ragged=0.3))
    def gorge(brush: Brush) -> None:
        for x, top, half in ((92, 58, 52), (420, 72, 46), (600, 50, 60)):
            palm(brush, x - half * 0.4, top + 4, 26, -0.15, 0.3)
            tree(brush, x + half * 0.55, top + 6, 34, 20, 1.5, 10, 1.8, bole=0.55)
            cliff(brush, x, top, half)

    @canvas.plane(Paint(WATER, LEAVES, fog=(85, 190), veil=0.15, rim=0.1, streak=0.1, grain=0.06))
    def falls(brush: Brush) -> None:
        for x, top, half in ((112, 60, 8), (138, 92, 2.5), (402, 74, 5), (586, 52, 10),
                             (626, 56, 3)):
            waterfall(brush, x, top, half)

    for x in (114, 402, 590):
        air.halo(canvas, "#488c88 #90c8c0", 17, 0.5, 1.6, (x, 160))
    air.shafts(canvas, "#d0f0b8", 0.13, 200, 130, 0.5)
    air.mist(canvas, 168, 24, 0.45, "#58a094")

    @canvas.plane(Paint("#0a2c38 #246050", "#082c38 #185c4c #70b878", fog=(135, 270)))
    def canopy(brush: Brush) -> None:
        for x in (24, 168, 190, 346, 368, 490, 520, 690):
            palm(brush, x, 200, brush.between(56, 90), brush.between(-0.2, 0.2), 0.28)
        shrubs(brush, 192, 36, 14, 3)
        shrubs(brush, 214, 30, 16, 3.4)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#082430 #184848 #58a080", LEAVES, fog=(90, 270), veil=0.2, streak=0.2))
    def saplings(brush: Brush) -> None:
        for x in (40, 452, 570, 760):
            for tip_x, tip_y in tree(brush, x, BELOW, 244, 44, 3.4, 16, 3, 0.24, 0.72):
                brush.ink(0.2, 0, 1)
                vine(brush, tip_x, tip_y, brush.between(10, 60), 2.4)

    @canvas.plane(Paint("#061c20 #143834 #408060", "#041620 #0c3838 #247054 #a0dc88", ORCHID,
                        fog=(110, 320), rim=0.45, relief=0.1, streak=0.3, grain=0.015))
    def leaves(brush: Brush) -> None:
        for start, end, sag in ((0, 200, 24), (330, 480, 30), (480, 680, 52), (660, 850, 36)):
            brush.ink(0.2)
            brush.line(liana := slung((start, -3), (end, -4), sag), 1.6)
            for x, y in liana[::5]:
                brush.ink(brush.between(0.2, 0.4), 0, 1)
                vine(brush, x, y, brush.between(4, 30), 3.2)
                if brush.chance(0.4):
                    brush.radiate((x, y + 1), 3, (0, 1, 0), (0, 0.5, 0), (0, 0.4, 0))
                    for turn in np.arange(5) * 1.257 + brush.between(0, 1):
                        brush.leaf(x, y + 1, brush.between(2.4, 4), turn, 0.42)
        for x in (2, 480, 668):
            bough(brush, [(x, BELOW, 20), (x + 4, 160, 11), (x - 3, 80, 10), (x + 3, -10, 12)])
            for y, turns in ((236, (-2.5, -0.6, -2, -1.1)), (150, (-2.3, -0.9, -2.9, -0.3)),
                             (22, (0.7, 2.4, -0.5, 3.6, 0.1, 3))):
                for turn in turns:
                    broad_leaf(brush, x, y + brush.between(-12, 12), brush.between(58, 84), turn,
                               brush.between(0.2, 0.38))
        for x in brush.spread(12):
            fern(brush, x, 242, brush.between(40, 62), 0.28)

    air.mist(canvas, 215, 45, 0.3)
