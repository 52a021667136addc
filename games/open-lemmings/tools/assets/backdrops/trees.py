"""Trees, and the limbs and foliage that they are made of."""

import numpy as np

from backdrops.brush import Brush
from backdrops.land import hills
from backdrops.paths import Point, Points, curve, normals
from kit.colour import Array


def foliage(brush: Brush, x: float, y: float, radius: float, leaf: float, shade: float = 0.3,
            tint: float = 1, squash: float = 0.55) -> None:
    """A pad of leaves: dark beneath, and lit in tufts on top."""
    leaf = leaf if brush.fine else max(leaf * 1.25, min(3.2, radius * 0.6))
    for lift, size, light in ((0, 1, -0.12), (0.22, 0.85, 0.03), (0.48, 0.58, 0.18)):
        middle, reach = y - lift * radius * squash, radius * size
        brush.ink(shade + light, 0, tint)
        brush.disc(x, middle, reach * (0.72 - lift * 0.6), squash * 0.8)
        count = int(5 + 5.5 * (reach / leaf) ** 1.7)
        for angle, out, turn, fleck in brush.detail.random((count, 4)).tolist():
            dx, dy = np.cos(angle * 6.283) * out ** 0.4, np.sin(angle * 6.283) * out ** 0.4
            if brush.fine:
                brush.ink(shade + light + (fleck - 0.5) * 0.09 - dy * 0.05, 0, tint)
            brush.leaf(x + dx * reach * 0.9, middle + dy * reach * squash * (0.6 if dy > 0 else 1),
                       leaf * (0.7 + fleck * 0.6), 1.57 - dx * 1.5 + (turn - 0.5) * 1.6, 0.36)


def bough(brush: Brush, points: Points, shade: float = 0.2, furrow: float = 0.1) -> None:
    """A limb through points of (x, y, radius), with furrows that twist along it."""
    spine = curve(points, 6 * len(points))
    path, radii = spine[:, :2], np.maximum(spine[:, 2], 0.1)
    brush.ink(shade)
    brush.limb(path, radii)
    brush.disc(path[-1, 0], path[-1, 1], radii[-1])
    along, side = np.linspace(0, 1, len(path)), normals(path) * radii[:, None]
    count = int(radii.mean() * (2.2 if brush.fine else 0.7)) if radii.max() > 2 else 0
    for phase, twist, light, middle in brush.detail.random((count, 4)):
        offset = 0.86 * np.sin(phase * 6.283 + along * (0.8 + twist * 1.6))
        width = np.clip(1 - ((along - middle) / 0.5) ** 2, 0, 1) * radii * 0.11
        brush.ink(shade + furrow * (light * 2 - 0.9 if brush.fine else np.sign(light - 0.5)))
        brush.limb(path + side * offset[:, None], width)


def branches(brush: Brush, start: Array, heading: Array, tips: Array, twig: float,
             shade: float = 0.2) -> None:
    """Grows from `start` to every tip, forking on the way. A limb is as thick as its load."""
    radius = twig * len(tips) ** 0.55
    aim = tips.mean(axis=0) - start
    length = np.hypot(*aim) * (1 if len(tips) == 1 else brush.between(0.35, 0.5))
    direction = aim / np.hypot(*aim)
    end = start + direction * length + brush.random.normal(0, length * 0.07, 2)
    bend = (start + end) / 2 + (heading - direction) * length * 0.2
    bend += brush.random.normal(0, length * 0.06, 2)
    bough(brush, [(*start, radius * 1.1), (*bend, radius * 0.92), (*end, radius * 0.8)], shade)
    if len(tips) > 1:
        offsets = tips - end
        order = np.argsort(np.arctan2(offsets @ (-direction[1], direction[0]), offsets @ direction))
        split = max(1, round(len(tips) * brush.between(0.33, 0.62)))
        for group in np.split(tips[order], [split]):
            branches(brush, end, direction, group, twig, shade)


def crown(brush: Brush, fork: Point, centre: Point, spread: Point, girth: float, pads: int,
          leaf: float, shade: float = 0.3) -> Array:
    """Branches from `fork` that carry a dome of foliage. Returns where the pads are."""
    turn = np.arange(pads) * 2.39996 + brush.between(0, 6)  # the golden angle spaces them evenly
    out = np.sqrt((np.arange(pads) + 0.5) / pads)[:, None]
    places = np.stack([np.cos(turn), np.sin(turn)], 1) * out + brush.random.normal(0, 0.06,
                                                                                   (pads, 2))
    places[:, 1] = np.where(places[:, 1] > 0, 0.45, 1) * places[:, 1] + 0.25 * places[:, 0] ** 2
    tips = centre + places * spread
    radius = 1.5 * np.sqrt(spread[0] * spread[1] / pads)
    sizes = radius * brush.random.uniform(0.75, 1.3, pads)
    behind = brush.random.random(pads) < 0.45
    for (x, y), size in zip(tips[behind], sizes[behind]):
        foliage(brush, x, y, size * 1.15, leaf, shade - 0.08)
    branches(brush, np.array(fork), np.array([0, -1]), tips, girth / pads ** 0.55 / 1.1,
             shade - 0.1)
    for index in np.argsort(-tips[:, 1]):
        if not behind[index]:
            x, y = tips[index]
            foliage(brush, x, y, sizes[index], leaf, shade + 0.04 - places[index, 1] * 0.12)
    return tips


def tree(brush: Brush, x: float, foot: float, height: float, spread: float, girth: float,
         pads: int = 22, leaf: float = 2.4, shade: float = 0.3, bole: float = 0.42) -> Array:
    """A broad-leaved tree with a flared foot. `bole` is the share of its height below the fork."""
    lean = brush.between(-0.08, 0.08) * height
    fork = (x + lean, foot - height * bole)
    for side in (-1, 1, -0.4, 0.5):
        root = np.array([(4, 0.4, 0.1), (2.4, -0.2, 0.3), (1.2, -1.1, 0.45), (0.5, -2.6, 0.5),
                         (0.1, -4, 0.4)])
        bough(brush, root * (side, 1, 1) * girth + (x, foot, 0), shade - 0.1)
    bough(brush, [(x, foot, girth * 1.5), (x - lean * 0.1, foot - height * bole * 0.5, girth),
                  (*fork, girth)], shade - 0.1)
    depth = height * (1 - bole) * 0.52
    return crown(brush, fork, (x + lean * 1.4, foot - height + depth), (spread, depth), girth, pads,
                 leaf, shade)


def thicket(brush: Brush, x: float, y: float, radius: float, shade: float = 0.3,
            tint: float = 0) -> None:
    """A crown so far off that it is only a few lobes."""
    for dx, dy, size in brush.random.random((9, 3)):
        place = (x + (dx - 0.5) * radius * 1.7, y - dy * radius * (1.3 - abs(dx - 0.5) * 1.8))
        reach = radius * (0.3 + size * 0.3)
        brush.ink(shade, 0, tint)
        brush.disc(*place, reach, 0.85)
        for turn in brush.random.uniform(-3.6, 0.5, 7):
            brush.ink(shade + 0.1 * brush.fine * max(0, -np.sin(turn)), 0, tint)
            brush.disc(place[0] + np.cos(turn) * reach * 0.85,
                       place[1] + np.sin(turn) * reach * 0.75, reach * 0.32)


def pine(brush: Brush, x: float, foot: float, height: float, shade: float = 0.2,
         snow: float = 0) -> None:
    """Tiers of drooping boughs. With `snow`, each carries a load of the second material."""
    brush.ink(shade)
    brush.shape([(x - height * 0.13, foot - 1), (x, foot - height * 1.02),
                 (x + height * 0.13, foot - 1)])
    for level in np.linspace(0.92, 0.04, int(2 + height ** 0.5 * 1.2)) ** 1.15:
        for side in (-1, 1, brush.between(-0.7, -0.2), brush.between(0.2, 0.7)):
            reach = height * (0.012 + level * 0.24) * brush.between(0.7, 1.15)
            top = foot - height * (1 - level + brush.between(0, 0.035))
            path = curve([(x, top - reach * 0.2), (x + side * reach * 0.5, top + reach * 0.26),
                          (x + side * reach, top + reach * 0.44)], int(6 + reach / 2.2))
            swell = np.sin(np.linspace(0.5, 3.05, len(path))) * (0.4 + reach ** 0.7 * 0.2)
            brush.ink(shade)
            brush.limb(path, swell)
            for (px, py), size in zip(path, swell) if height > 45 else ():
                for turn in brush.detail.uniform(0.1, 1.2, 2):
                    brush.leaf(px, py, 1.5 + size * 2.6, 1.57 - side * turn, 0.13)
            if snow and (brush.fine or height > 30):
                light = snow - side * 0.13 - level * 0.12
                brush.fade((x, 0), (x + side * reach, 0), (light - 0.35, 0, 1), (light, 0, 1),
                           (light + 0.08, 0, 1))
                brush.limb(path - (0, swell.max() * 0.5),
                           swell * brush.detail.uniform(0.5, 0.95, len(path)))


def shrubs(brush: Brush, height: float, count: int, radius: float, leaf: float = 2.6) -> None:
    """A bank of bushes right across the layer."""
    brush.ink(0.16, 0, 1)
    ground = hills(brush, height, 5)
    for x in brush.spread(count):
        foliage(brush, x, ground(x) + brush.between(-2, 4), radius * brush.between(0.6, 1.4), leaf,
                brush.between(0.24, 0.36), squash=0.8)
