"""Snowy peaks and pines under the aurora."""

import numpy as np

from backdrops import air
from backdrops.brush import Brush
from backdrops.canvas import Canvas, Light, Paint, shades
from backdrops.land import hills, peaks
from backdrops.trees import pine
from kit.colour import smoothstep

LIGHT = Light(150, 40, "#101c4c #1a3468 #2c4c80 #3c608c #2c4474 #1c2854", dusk=0.2)


def aurora(canvas: Canvas, height: float, swing: float, reach: float, phase: float,
           strength: float) -> None:
    """A curtain whose hem winds about `height` in folds."""
    turn = (canvas.x + canvas.y * 0.22) * 2 * np.pi / canvas.width
    folded = turn + 0.1 * np.sin(turn * 7 + phase * 3)
    hem = height + swing * (np.sin(folded * 2 + phase) + 0.4 * np.sin(folded * 5 + phase * 2))
    columns = (folded / (2 * np.pi) * canvas.x.size).astype(int)
    rays = (canvas.wave(5, 0.4) * 0.6 + canvas.wave(22))[0].take(columns, mode="wrap")
    rise = (hem - canvas.y + rays * 1.1) / (reach * np.exp(rays * 0.2))
    body = smoothstep(-0.14, 0.1, rise) * np.exp(-np.maximum(rise, 0) * 1.6)
    swell = 0.7 + 0.3 * np.sin(turn * 3 + phase * 5)
    canvas.wash("#209c9c", canvas.blur((body * swell).astype(np.float32), 14) * strength * 0.6)
    colour = shades("#78ffc0 #38e0a8 #30a8c0 #7860e0 #b050e0 #c048c0", rise * 1.05)
    canvas.wash(colour, body ** 0.85 * swell * strength * (0.92 + rays * 0.13))


def wood(brush: Brush, height: float, count: int, size: float, snow: float) -> None:
    brush.fade((0, height - 8), (0, height + 25), (snow * 0.85, 0, 1), (snow * 0.4, 0, 1))
    ground = hills(brush, height, 5)
    for centre in brush.spread(count // 5):
        for x in brush.random.normal(centre, size * 0.45, 5):
            pine(brush, x, ground(x) + brush.between(2, 7), size * brush.between(0.55, 1.2), 0.2,
                 snow)


def sky(canvas: Canvas) -> None:
    air.gradient(canvas, "#060c2c #0e1c50 #1c3c74 #346490 #3c608c #2c4474 #1c2854")
    air.stars(canvas, 1700, 130)
    aurora(canvas, 88, 10, 30, 3.6, 0.45)
    aurora(canvas, 54, 19, 58, -1.2, 1)
    summits = [(x, canvas.random.uniform(34, 56)) for x in range(20, 640, 62)]
    canvas.colour_in(peaks(canvas, 146, summits),
                     Paint("#24447c #305890 #68a4c0", fog=(105, 160), rim=0.1))
    air.lake(canvas, 140, 0.1)


def far(canvas: Canvas) -> None:
    summits = [(318, 124), (380, 92), (256, 74), (104, 84), (170, 52), (30, 60), (470, 58),
               (580, 100), (660, 60)]
    canvas.colour_in(peaks(canvas, 166, summits),
                     Paint("#30488c #4064a8 #74acd0 #b4e8e8", "#1c2c68 #243c7c #3c6098",
                           fog=(90, 165), rim=0.2, grain=0.015))

    @canvas.plane(Paint("#1c3468 #4878a4", fog=(125, 185), rim=0.2))
    def foothills(brush: Brush) -> None:
        brush.ink(0.2)
        ground = hills(brush, 143, 7, 120, 0.2)
        for x in brush.spread(330):
            pine(brush, x, ground(x) + 3, brush.between(6, 13), 0.2)

    @canvas.plane(Paint("#142858 #305c8c", "#244880 #6ca0c4", fog=(140, 215), rim=0.15))
    def tree_line(brush: Brush) -> None:
        wood(brush, 165, 220, 19, 0.5)

    air.lake(canvas, 172, 0.25)
    air.mist(canvas, 171, 10, 0.6, "#5084a8")

    @canvas.plane(Paint("#10285c #285080", "#244880 #78acd0", fog=(170, 290), rim=0.2))
    def valley(brush: Brush) -> None:
        wood(brush, 222, 50, 46, 0.55)


def near(canvas: Canvas) -> None:
    @canvas.plane(Paint("#0e2050 #244878", "#20407c #80b8d4", fog=(110, 270), rim=0.2))
    def young_pines(brush: Brush) -> None:
        for x, height in ((58, 140), (430, 132), (540, 140), (620, 104), (730, 134), (790, 150)):
            pine(brush, x, 246, height, 0.2, 0.5)

    @canvas.plane(Paint("#081236 #1c3864 #58a0b0", "#101e54 #345890 #90ccdc", fog=(110, 320),
                        rim=0.15))
    def old_pines(brush: Brush) -> None:
        for x, height in ((12, 232), (470, 214), (676, 226)):
            pine(brush, x, 250, height, 0.15, 0.55)

    air.mist(canvas, 220, 44, 0.35)
