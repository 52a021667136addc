"""Great trees under a full moon, standing in teal mist."""

import numpy as np

from backdrops import air
from backdrops.animals import stag
from backdrops.brush import Brush
from backdrops.canvas import Canvas, Light, Paint
from backdrops.fungi import mushroom
from backdrops.land import hills
from backdrops.plants import fern, vine
from backdrops.trees import bough, crown, foliage, pine, shrubs, thicket, tree

LIGHT = Light(306, 54, "#1b2858 #234070 #306c90 #4090a0 #2c6c84 #1b4460")
FOXFIRE = "#1c6a78 #3fd0c4 #d0fff0"


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#0d1038 #182258 #2a4c84 #4088a4 #4090a0 #2c6c84 #1b4460")
    air.stars(canvas, 900, 120)
    air.halo(canvas, "#3a4c9c #5c94c0 #c4ecec", 70, 0.9)
    air.orb(canvas, 25, "#80a8c4 #bcd8dc #f4fae8", mottle=0.45)
    air.clouds(canvas, "#243870 #44689c #a8d0dc #f0fae8", 60, 104, 0.15, 12, 7, 0.75)
    air.clouds(canvas, "#161d50 #3c5890 #a0c4d8", 0, 40, 0.1, 14, opacity=0.7)

    @canvas.plane(Paint("#2c5684 #5f9cb4", fog=(100, 142)))
    def mountains(brush: Brush) -> None:
        brush.ink(0.15)
        hills(brush, 112, 8, 130, 0.45)

    @canvas.plane(Paint("#245678 #5aa4b4", fog=(116, 160)))
    def pinewood(brush: Brush) -> None:
        brush.ink(0.15)
        ground = hills(brush, 132, 5)
        for x in brush.spread(210):
            pine(brush, x, ground(x) + 4, brush.between(9, 19), 0.15)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#204c78 #306c90 #7cc0cc", fog=(118, 178), rim=0.2))
    def distant_wood(brush: Brush) -> None:
        brush.ink(0.2)
        ground = hills(brush, 154, 4)
        for x in brush.spread(70):
            thicket(brush, x, ground(x), brush.between(6, 11), 0.2)
        for x in (8, 52, 80, 146, 236, 378, 440, 480, 520, 570, 610, 650, 690):
            tree(brush, x, 165, brush.between(56, 80), brush.between(20, 28), 1.9, 16, 1.8, 0.25,
                 0.5)

    air.halo(canvas, "#4090a0 #88d0d0", 30, 0.55, 1.8, (306, 132))

    @canvas.plane(Paint("#183c68 #285c80 #88ccd0", "#183c68 #2c6888 #80c4c8", fog=(122, 195)))
    def glade(brush: Brush) -> None:
        brush.ink(0.2)
        ground = hills(brush, 168, 1.5, summit=(312, 29, 44))
        stag(brush, 310, ground(310))
        for x in brush.random.normal(312, 30, 220):
            brush.leaf(x, ground(x) + 1, brush.between(2, 4.5), brush.between(-2, -1.1), 0.1)
        for x in (28, 98, 128, 424, 462, 500, 630, 676):
            tree(brush, x, 176, brush.between(76, 104), 24, brush.between(2, 3), 14, 2, 0.25, 0.6)

    air.mist(canvas, 168, 20, 0.5)

    @canvas.plane(Paint("#102850 #204874 #62a8c0", "#0e2450 #1a4870 #3c88a0 #b0e8e0", FOXFIRE,
                        fog=(120, 240), relief=0.26, rim=0.5, streak=0.25, bloom=2.2))
    def elder_trees(brush: Brush) -> None:
        for x, height, spread, girth, pads in ((186, 164, 80, 12, 58), (575, 146, 66, 9, 44)):
            tips = tree(brush, x, 184, height, spread, girth, pads, 2.2, 0.33, 0.34)
            for tip_x, tip_y in tips[tips[:, 1] > tips[:, 1].mean()]:
                length = brush.between(10, 42)
                brush.ink(0.3, 0, 1)
                vine(brush, tip_x, tip_y + 3, length, 1.7)
                brush.ink(0.5, brush.between(0.6, 1))
                brush.disc(tip_x, tip_y + length + 4, brush.between(0.6, 1.2))
        tree(brush, 392, 190, 104, 34, 3.8, 24, 2.2, 0.3)
        shrubs(brush, 184, 50, 8, 2)

    air.shafts(canvas, "#a8e4e8", 0.2, 220, 40, 0.8)
    air.mist(canvas, 190, 22, 0.55)

    @canvas.plane(Paint("#122c50 #24587c", "#123454 #245c78 #62b0b8", FOXFIRE, fog=(180, 275)))
    def undergrowth(brush: Brush) -> None:
        shrubs(brush, 206, 44, 11)
        for x in np.repeat(brush.spread(8), 3):
            size = brush.between(1.6, 4)
            mushroom(brush, x + brush.between(-7, 7), 214, size * 4, size, brush.between(-0.3, 0.3),
                     0.7, 0.8)


def giant(brush: Brush, x: float, girth: float, side: float) -> None:
    """A trunk that leaves the top of the picture, with a limb reaching out to one `side`."""
    for reach in (-1, 1, -0.5, 0.55):
        bough(brush, [(x + reach * girth * 3.6, 240, girth * 0.25),
                      (x + reach * girth * 1.5, 216, girth * 0.4),
                      (x + reach * girth * 0.6, 176, girth * 0.5), (x, 130, girth * 0.5)])
    crown(brush, (x + side * 4, 84), (x + side * 62, 14), (54, 26), girth * 0.42, 20, 3.8)
    crown(brush, (x, 66), (x - side * 46, 8), (38, 22), girth * 0.36, 12, 3.8)
    trunk = np.array([(0, 240, 1.5), (-3, 170, 1), (5, 105, 0.88), (-3, 50, 0.8), (-10, -10, 0.85)])
    bough(brush, trunk * (side, 1, girth) + (x, 0, 0))
    for offset in brush.random.uniform(-70, 110, 9):
        foliage(brush, x + side * offset, brush.between(-4, 10), brush.between(16, 24), 4)
    for offset in brush.random.uniform(-60, 100, 11):
        brush.ink(brush.between(0.2, 0.45), 0, 1)
        vine(brush, x + side * offset, 14, brush.between(22, 75))
    for height, radius in ((122, 5), (128, 3.4), (115, 2.6)):
        mushroom(brush, x + side * girth * 1.1, height, radius * 1.3, radius, side * 0.3, 0.85, 0.8)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#10244c #1c4068 #58a0b8", "#0e2048 #183c60 #3c88a0", fog=(90, 265),
                        relief=0.15, streak=0.2))
    def slender_trees(brush: Brush) -> None:
        for x in (66, 436, 540, 716, 770):
            tree(brush, x, 240, brush.between(215, 245), 36, brush.between(2.6, 4), 16, 3,
                 bole=0.66)

    @canvas.plane(Paint("#08142c #16324c #2f6474 #80c8c8", "#070f2c #0f2c48 #22606c #90dcc8",
                        FOXFIRE, fog=(110, 330), relief=0.24, rim=0.45, streak=0.15))
    def giants(brush: Brush) -> None:
        for x, girth, side in ((16, 16, 1), (474, 14, -1), (640, 18, 1)):
            giant(brush, x, girth, side)
        for x in brush.spread(13):
            fern(brush, x, 238, brush.between(30, 52), 0.25)

    air.mist(canvas, 215, 42, 0.3)
