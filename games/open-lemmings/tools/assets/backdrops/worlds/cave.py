"""A vast cavern of dripstone, lit by giant fungi and one gap in its roof."""

import numpy as np

from backdrops import air
from backdrops.brush import BELOW, Brush
from backdrops.canvas import Canvas, Light, Paint
from backdrops.fungi import mushroom
from backdrops.land import hills
from backdrops.trees import bough

LIGHT = Light(262, 66, "#20164c #2a2468 #284080 #245c88 #204c7c #1c2458", dusk=0.3)
CYAN = "#1a4c8c #1f8cb8 #3cdce4 #d8fff8"
MAGENTA = "#44288c #8c3cac #dc70d0 #ffe0f4"


def dripstone(brush: Brush, x: float, root: float, tip: float, girth: float, shade: float) -> None:
    """A stalactite, or a stalagmite when its tip is above its root."""
    along = np.linspace(0, 1, 8)
    radii = girth * (0.55 * (1 - along) + 0.9 * (1 - along) ** 4) * brush.random.uniform(0.8, 1.2,
                                                                                         8)
    blunt = 0.2 if tip > root else girth * 0.17  # so that a stalagmite does not look like a trap
    drift = brush.random.normal(0, girth * 0.012, 8)
    bough(brush, np.stack([x + drift, root + (tip - root) * along, radii + blunt], 1), shade)


def column(brush: Brush, x: float, girth: float, shade: float) -> None:
    """Where the two have met, hung with skirts of smaller ones."""
    waist = brush.between(85, 130)
    heights = np.linspace(-10, BELOW, 14)
    radii = girth * (0.45 + ((heights - waist) / 115) ** 2) * brush.random.uniform(0.88, 1.12, 14)
    bough(brush, np.stack([x + brush.random.normal(0, girth * 0.05, 14), heights, radii], 1), shade)
    for level in (12, 11, 10, 9, 8, 4, 3, 2, 1, 0):
        for across in brush.random.uniform(-1, 1, 7):
            top = heights[level] + across ** 2 * 7 + brush.between(-4, 4)
            length = brush.between(14, 38)
            brush.fade((0, top), (0, top + length), shade - 0.04, shade + 0.17, shade + 0.05)
            brush.leaf(x + across * radii[level] * 0.95, top, length, 1.57, girth * 0.17 / length)


def vault(brush: Brush, roof: float, floor: float, size: float, count: int) -> None:
    """A roof that arches over the light and a floor, both bristling."""
    brush.ink(0.25)
    above = hills(brush, roof, size * 0.12, 110, 0.4, (LIGHT.x, roof * 0.8 + 8, 90), base=-8)
    below = hills(brush, floor, size * 0.1, 90, 0.4)
    for x in brush.spread(count):
        length = size * (0.25 + brush.between(0, 1) ** 3)
        dripstone(brush, x, above(x) - 7, above(x) + length, 2 + length * 0.13, 0.25)
    for x in brush.spread(count // 2):
        length = size * (0.2 + brush.between(0, 1) ** 3)
        dripstone(brush, x, below(x) + 8, below(x) - length, 3 + length * 0.18, 0.25)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, LIGHT.haze)
    air.halo(canvas, "#243c80 #2484a4 #8ce0dc", 105, 0.85, 1.1, (262, 80))
    air.halo(canvas, "#38247c #7c3ca4", 70, 0.55, 1.4, (110, 100))

    @canvas.plane(Paint("#20286c #244484 #58a0c4", fog=(70, 190), relief=0.2, veil=0.2))
    def depths(brush: Brush) -> None:
        vault(brush, 52, 150, 32, 110)
        for x in (30, 130, 186, 352, 410, 520, 590):
            column(brush, x, brush.between(6, 10), 0.25)

    air.halo(canvas, "#243c80 #2c8cac #a8f0e8", 64, 0.6, 1, (256, 30))
    air.shafts(canvas, "#9cecec", 0.22, 170, 150, 0.36)
    air.lake(canvas, 158, 0.3)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#1a1854 #243070 #4890b8", "#242c74 #3458a0", CYAN, fog=(90, 230),
                        relief=0.25, streak=0.2, ragged=0.4))
    def galleries(brush: Brush) -> None:
        vault(brush, 30, 166, 44, 80)
        for x in (92, 396, 500, 640):
            column(brush, x, brush.between(11, 15), 0.25)
        for x in brush.spread(20):
            size = brush.between(5, 11)
            mushroom(brush, x, 174, size * 4.2, size, brush.between(-0.15, 0.15), 0.55)

    air.shafts(canvas, "#9cecec", 0.1, 190, 150, 0.36)

    @canvas.plane(Paint("#201c58 #34307c #7060b0", "#241858 #542c90 #b070d0", MAGENTA,
                        fog=(120, 230), relief=0.2))
    def pink_fungi(brush: Brush) -> None:
        for x, height, radius, lean in ((150, 112, 30, -0.1), (172, 78, 16, 0.16),
                                        (118, 70, 12, -0.2),
                                        (575, 125, 38, 0.08), (548, 76, 15, -0.2),
                                        (420, 84, 15, 0.1)):
            mushroom(brush, x, 202, height, radius, lean, 0.9, 0.75)

    @canvas.plane(Paint("#16245c #24487c #58a0c0", "#141e60 #1c4890 #48a8d0", CYAN,
                        fog=(120, 235), relief=0.2, streak=0.3))
    def blue_fungi(brush: Brush) -> None:
        for x, height, radius, lean in ((318, 136, 56, -0.12), (352, 96, 25, 0.18),
                                        (262, 82, 19, -0.16), (690, 104, 28, -0.1)):
            mushroom(brush, x, 208, height, radius, lean)

    air.lake(canvas, 180, 0.2)
    air.mist(canvas, 176, 18, 0.45, "#2c6c98")

    @canvas.plane(Paint("#141848 #1e3468 #3c80a8", fog=(190, 300), relief=0.2))
    def floor(brush: Brush) -> None:
        vault(brush, -40, 226, 28, 90)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#0c0a28 #1c1848 #343c7c #5ca8c8", "#2c1c64 #582c90", MAGENTA,
                        fog=(110, 340), relief=0.3, rim=0.4, streak=0.2, ragged=0.25))
    def mouth(brush: Brush) -> None:
        vault(brush, 12, 240, 52, 74)
        for x, girth in ((10, 25), (478, 22), (690, 27)):
            column(brush, x, girth, 0.25)
            for side, foot, size in ((1, 132, 7), (1, 141, 4.5), (-1, 112, 6), (-1, 120, 4)):
                mushroom(brush, x + side * girth * 0.4, foot, size * 1.8, size, side * 0.5, 0.85)

    @canvas.plane(Paint("#1c1848 #343c7c", glows=CYAN, rim=0, bloom=2))
    def glow_worms(brush: Brush) -> None:
        for x in np.concatenate([brush.random.normal(x, 22, 12) for x in (76, 410, 590, 780)]):
            length = brush.between(22, 66)
            brush.fade((x, 8), (x, length), 0.3, (0.5, 0.35, 0))
            brush.line([(x, 4), (x, length)], 0.35)
            for drop in range(3):
                brush.ink(0.5, 0.9 - drop * 0.2)
                brush.disc(x, length - drop * brush.between(4, 7), 0.8 - drop * 0.17)

    air.mist(canvas, 220, 40, 0.25)
