"""Isles adrift over a sea of cloud, just before the sun clears it."""

import numpy as np

from backdrops import air
from backdrops.animals import birds
from backdrops.brush import BELOW, Brush
from backdrops.buildings import archway, pillar, spire
from backdrops.canvas import Canvas, Light, Paint
from backdrops.land import crag, cumulus
from backdrops.paths import curve, mirrored
from backdrops.plants import vine
from backdrops.trees import foliage, tree

LIGHT = Light(340, 112, "#48549c #7070b4 #9884b8 #8878b0 #6068a4 #404888", dusk=0.16)
CLOUD = "#3c4890 #6064a8 #9880b0 #e0a4b0 #ffdcc4"


def rotunda(brush: Brush, x: float, foot: float, half: float) -> None:
    for across in np.linspace(-0.85, 0.85, 5):
        pillar(brush, x + across * half, foot, half * 1.3, half * 0.09, 0.55)
    brush.fade((x - half, 0), (x + half, 0), 0.35, 0.45, 0.85)
    brush.shape(archway(x, foot - half * 1.45, half * 0.88, half * 0.95))
    spire(brush, x, foot - half * 2.3, half * 0.16, half * 0.6)
    for y in (1.5, 0.1):
        brush.box(x - half * 1.08, foot - half * y, half * 2.16, half * 0.2)


def isle(brush: Brush, x: float, y: float, half: float, built: bool = False) -> None:
    """Rock that hangs in points below a wooded knoll."""
    leaf = 0.5 + half * 0.02
    side = np.array([(1, 0), (0.95, 0.16), (0.72, 0.3), (0.66, 0.5), (0.36, 0.62), (0.26, 0.85),
                     (0.03, 1)])
    for across, breadth, depth in ((-0.68, 0.32, 0.55), (0.7, 0.3, 0.45), (0.38, 0.42, 0.85),
                                   (-0.4, 0.4, 0.8), (-0.02, 0.5, 1.2)):
        outline = mirrored(side) * (breadth, depth) * brush.random.uniform(0.92, 1.08, (14, 1))
        crag(brush, (outline + (across, 0)) * half + (x, y), 0.27 + across * 0.12,
             1.2 + half * 0.06)
        shard = np.array([(-1, 0), (0.2, -0.7), (1, 0.1), (0, 2.2)]) * half * brush.between(0.02,
                                                                                            0.05)
        brush.ink(0.25)
        brush.shape(shard + (x + across * half * 1.3,
                             y + half * (depth + brush.between(0.1, 0.25))))
    brush.ink(0.2, 0, 1)
    brush.shape(curve([(-1, 0.02), (-0.5, -0.17), (0, -0.3), (0.5, -0.17), (1, 0.02)]) * half + (x,
                                                                                                 y))
    if built:
        for across, rise, size in ((-0.42, 0.2, 0.14), (0.36, 0.26, 0.11), (0, 0.33, 0.25)):
            rotunda(brush, x + across * half, y - half * rise, half * size)
    for across in (-0.76, 0.68) if built else (brush.between(-0.3, 0.3),):
        size = half * (0.5 if built else 1.1)
        tree(brush, x + across * half, y, size, size * 0.42, size * 0.04, 9, leaf, bole=0.5)
    for across, up in brush.random.uniform((-0.92, 0), (0.92, 1), (int(half * 0.9), 2)):
        level = y + half * (0.06 - up * (1 - abs(across)) * 0.36)
        foliage(brush, x + across * half, level, 0.8 + half * 0.11, leaf, squash=0.7)
        if up < 0.3:
            vine(brush, x + across * half, level, half * brush.between(0.1, 0.5), 1.2)


def balloon(brush: Brush, x: float, y: float, size: float) -> None:
    half = curve([(0, -1), (0.7, -0.72), (1, 0), (0.66, 0.8), (0.2, 1.35)])
    with brush.at(x, y, size):
        for index, breadth in enumerate((1, 0.75, 0.42, 0.14)):
            brush.fade((-1, 0), (1, 0), 0.25 + index % 2 * 0.25, 0.5 + index % 2 * 0.35)
            brush.shape(mirrored(half * (breadth, 1)))
        brush.ink(0.15)
        brush.line([(-0.2, 1.35), (-0.12, 1.7), (0.12, 1.7), (0.2, 1.35)], 0.05)
        brush.box(-0.16, 1.65, 0.32, 0.24)


def cloud_sea(brush: Brush, height: float, radius: float, shade: float) -> None:
    brush.ink(shade - 0.1)
    brush.box(0, height + radius * 0.6, brush.width, BELOW)
    for x in brush.spread(int(brush.width / radius / 3)):
        heap = np.array([(-2, 0.4, 0.6), (0, -brush.between(0, 1), 1), (2, 0.5, 0.6)])
        cumulus(brush, heap * radius + (x, height, 0), shade)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#2c3880 #5060b0 #8884c0 #d4a0b8 #8878b0 #6068a4 #404888")
    air.stars(canvas, 300, 64)
    air.halo(canvas, "#9c74ac #eca4a8 #fff0d0", 62, 0.95, 1.6)
    air.shafts(canvas, "#f8c0b8", 0.16, 190, fan=1.6, upward=True)
    air.orb(canvas, 13, "#ffd8b8 #fffae8")
    air.clouds(canvas, "#4c4c98 #b484b0 #ffd0c0", 14, 84, 0.1, 11, 8, 0.7, 200)

    @canvas.plane(Paint(CLOUD, fog=(90, 175), ragged=0.7, relief=0.2, rim=0.25, grain=0.015))
    def thunderheads(brush: Brush) -> None:
        for x, top in ((60, 62), (452, 58), (250, 104), (570, 84)):
            cumulus(brush, [(x, top, 13), (x + 10, top + 26, 20), (x - 6, 132, 22)], 0.42)
            for side in (-1, 1):
                cumulus(brush, [(x + side * 20, (top + 132) / 2, 13), (x + side * 62, 132, 9)],
                        0.42)

    @canvas.plane(Paint(CLOUD, fog=(125, 190), ragged=0.5, grain=0.015))
    def horizon(brush: Brush) -> None:
        cloud_sea(brush, 129, 4.5, 0.6)
        cloud_sea(brush, 140, 7, 0.52)

    air.mist(canvas, 152, 20, 0.55)
    air.halo(canvas, "#d094a8 #ffe0c0", 34, 0.6, 1.8)


def far(canvas: Canvas) -> None:
    @canvas.plane(Paint("#4c5098 #7068a8 #e8b4b8", "#485498 #7078b0 #e8c0c0", veil=0.15))
    def far_isles(brush: Brush) -> None:
        for x, y, half in ((288, 60, 15), (392, 84, 9), (104, 44, 9), (500, 70, 17), (680, 90, 12)):
            isle(brush, x, y, half)
        brush.ink(0)
        birds(brush, 330, 74, 7, 2)

    @canvas.plane(Paint("#34346c #585090 #b488ac #ffdcc8", "#303c74 #486090 #a0a0b4 #ffdcc8",
                        fog=(70, 220), veil=0.2, rim=0.5, relief=0.2))
    def great_isles(brush: Brush) -> None:
        isle(brush, 188, 72, 56, built=True)
        isle(brush, 590, 78, 38, built=True)
        balloon(brush, 384, 40, 9)

    @canvas.plane(Paint(CLOUD, fog=(145, 215), ragged=0.6, relief=0.14, rim=0.15, grain=0.01))
    def swell(brush: Brush) -> None:
        cloud_sea(brush, 168, 11, 0.42)

    air.mist(canvas, 186, 22, 0.5)

    @canvas.plane(Paint(CLOUD, fog=(175, 260), ragged=0.7, relief=0.14, rim=0.15, grain=0.01))
    def breakers(brush: Brush) -> None:
        cloud_sea(brush, 204, 15, 0.3)


def near(canvas: Canvas) -> None:
    air.clouds(canvas, "#6868ac #a888b8 #f0b8c0", 150, 200, -0.1, 12, 7, 0.55, 260)

    @canvas.plane(Paint(CLOUD, fog=(150, 290), veil=0.2, ragged=0.8, relief=0.2, rim=0.2,
                        grain=0.02))
    def billows(brush: Brush) -> None:
        for x, top in ((0, 140), (490, 156), (690, 150)):
            for side in (-1, 1):
                cumulus(brush,
                        [(x, top, 20), (x + side * 30, top + 46, 26), (x + side * 110, 242, 20)],
                        0.2)
        cloud_sea(brush, 240, 16, 0.16)

    air.mist(canvas, 205, 40, 0.3)
