"""Small things that turn up in soils, growth and scenery alike."""

import numpy as np

from ground.canvas import (BLADE, FLAT, LEAF, METAL, PEBBLE, ROUND, STONE, Canvas, Finish, Paint)
from ground.palette import GOLD, IVORY
from ground.shapes import (UP, arc, curve, leaf, lump, oval, path, ribbon, rounded, scatter, spiral,
                           toothed, turn, wander)
from kit.colour import Array


def anywhere(c: Canvas, columns: int, rows: int) -> Array:
    return scatter(c.random, c.size, columns, rows)


def pebble(c: Canvas, at: complex, size: float, paint: Paint, tone: float) -> None:
    outline = lump(c.random, 0, size * 1.3, size * c.between(0.75, 1), 6)
    c.put(at + rounded(outline * turn(c.between(-25, 25)), 0.2), paint, tone, PEBBLE)


def boulder(c: Canvas, outline: Array, paint: Paint, tone: float, contrast: float = 1) -> None:
    """A stone with a flat face, from which planes fall away to each side of its outline."""
    c.put(rounded(outline, 0.08, 1), paint, tone, STONE)
    centre = outline.mean()
    face = centre + (outline - centre) * c.random.uniform(0.45, 0.75, len(outline)) - 0.4 - 0.8j
    for i in range(len(outline)):
        outward = (outline[i - 1] + outline[i]) / 2 - centre
        towards_light = (outward / abs(outward) * (-0.5 + 0.85j)).real
        c.shade(path(outline[i - 1], outline[i], face[i], face[i - 1]), towards_light * contrast)


def crack(c: Canvas, at: complex, step: complex, count: int, depth: float = 1.4) -> None:
    steps = step * np.exp(1j * c.random.normal(0, 0.5, count))
    c.carve(c.stroke(at + np.cumsum([0, *steps]), 0.6, 0.1), depth)


def root(c: Canvas, at: complex, step: complex, width: float, paint: Paint, tone: float) -> None:
    spine = wander(c.random, at, step, int(5 + width * 6), 32)
    if width > (0.7 if c.fine else 1.5):
        for n, share in enumerate((0.2, 0.45, 0.7)):
            root(c, spine[int(share * len(spine))], step * 0.85 * turn(50 if n % 2 else -50),
                 width * (1 - share) * 0.62, paint, tone - 0.2)
    c.put(c.stroke(spine, width, 0.15), paint, tone, Finish(1.8, 0.8, 0.5, shadow=1.5))


def crystal(c: Canvas, foot: complex, reach: complex, width: float, paint: Paint,
            tone: float = 3) -> None:
    side = 0.5j * width * reach / abs(reach)
    shoulder, tip = foot + reach * 0.72, foot + reach
    outline = path(foot - side * 0.7, shoulder - side, tip, shoulder + side, foot + side * 0.7)
    c.put(outline, paint, tone, Finish(fade=1.6, shadow=1))
    c.shade(path(foot - side * 0.7, shoulder - side, tip, shoulder, foot), 1.3)
    if c.fine:
        c.shade(path(shoulder - side, tip, shoulder + side, shoulder - reach * 0.06), 0.8)


def crystals(c: Canvas, foot: complex, size: float, paint: Paint, lean: float = 0) -> None:
    if not c.fine and size < 10:
        small = "..6.. .653. .643. 56424 44323 .222."
        large = "...6... ..653.. 6.643.. 53642.5 .454253 .34324. ..222.."
        c.dots(foot, large if size > 7 else small, paint)
        return
    for angle, share in ((-48, 0.55), (42, 0.62), (-16, 0.8), (10, 1)):
        reach = UP * size * share * turn(lean + angle + c.between(-7, 7))
        crystal(c, foot + reach.real * 0.25, reach, max(1.9, size * 0.27), paint, 2 + share * 1.4)


def mushroom(c: Canvas, foot: complex, height: float, radius: float, paint: Paint) -> None:
    large = radius > 4
    top = foot + complex(c.between(-0.15, 0.15) * height if c.fine or large else 0, -height)
    if large:
        c.put(oval(top + 0.3j, radius * 0.95, radius * 0.24), paint, 2)
        gills = arc(0, radius * 0.9, 0, 180, int(radius * (1 if c.fine else 0.5)))
        c.shade([c.stroke(top + path(0, rim.real + 0.26j * rim.imag), 0.5) for rim in gills], 2)
    stalk = curve(foot, foot - 0.6j * height, top)
    c.put(c.stroke(stalk, radius * 0.5, radius * 0.3), IVORY, 3.6 - large,
          Finish(radius, 1, 0.6, fade=-1) if large else FLAT)
    dome = arc(0, radius, 175, 365)
    c.put(top + dome.real + 0.75j * dome.imag + 0.3j, paint, 3.6, Finish(radius, 0.8, shadow=2))
    spots = 3 + int(radius * 0.6) if large else 3 * c.fine
    for n in range(spots):
        spot = complex(np.cos(2.4 * n), -abs(np.sin(2.4 * n))) * ((n + 1) / spots) ** 0.5
        size = radius ** 0.6 * c.between(0.14, 0.28)
        c.put(oval(top + radius * complex(spot.real * 0.75, spot.imag * 0.5 - 0.08), size,
                   size * 0.7), paint, 5.6)


def blades(c: Canvas, foot: complex, height: float, count: int, paint: Paint,
           tone: float = 4.2) -> None:
    for n in range(count):
        side = c.between(-1, 1)
        start, tall = foot + side * 1.4, height * c.between(0.55, 1)
        spine = curve(start, start - 0.6j * tall, start + tall * complex(side * 0.5, -1), count=6)
        c.put(c.stroke(spine, 0.95, 0), paint, tone - 0.9 + 1.3 * n / count, BLADE)


def flower(c: Canvas, at: complex, size: float, paint: Paint) -> None:
    if not c.fine:
        c.dots(at + 2j, ".5. 5.4 .3.", paint)
        c.dots(at + 1j, "6", GOLD)
        return
    c.put([oval(at + size * 0.7 * UP * turn(72 * n), size * 0.45) for n in range(5)], paint, 4.4,
          Finish(fade=1.2, shadow=0.6))
    c.put(oval(at, size * 0.33), GOLD, 5.4)


def frond(c: Canvas, spine: Array, width: float, paint: Paint, tone: float) -> None:
    """A fern's or a palm's leaf: leaflets in pairs along a rib."""
    headings = np.gradient(spine) / abs(np.gradient(spine))
    lengths = width * np.sin(np.linspace(0.5, 2.9, len(spine)))
    if not c.fine:
        c.put(ribbon(spine, lengths * (1 + 0.45 * (np.arange(len(spine)) % 2))), paint, tone, LEAF)
        c.shade(c.stroke(spine[:-2], 1), -1)
        return
    for side in (1, -1):
        c.put([leaf(at, heading * turn(58 * side) * length, 0.2) for at, heading, length
               in zip(spine[1:], headings[1:], lengths[1:])], paint,
              tone + 0.4 * side, LEAF)
    c.put(c.stroke(spine, width * 0.16, 0.2), paint, tone + 1)


def leaf_clump(c: Canvas, at: complex, size: float, paint: Paint, tone: float) -> None:
    """A ball of leaves, lit as one."""
    if not c.fine:  # leaves lit one by one would be noise, so they go in three flat sprays
        for shift, share, light in ((0, 0.7, -0.7), (-0.1 - 0.2j, 0.5, 0.3),
                                    (-0.2 - 0.4j, 0.2, 1.2)):
            centre, radius = at + shift * size, size * share
            tips = [leaf(centre + spot.real + 0.6j * spot.imag,
                         c.between(3, 4.6) * turn(90 - 85 * spot.real / radius), 0.26)
                    for spot in arc(0, radius, -40, 220, 2 + int(radius * 1.3))]
            c.put([oval(centre, radius, radius * 0.66), *tips], paint, tone + light,
                  Finish(shadow=1))
        return
    c.put(oval(at, size * 0.85, size * 0.65), paint, tone - 1.2, Finish(shadow=1))
    count = int(size * size * 0.55)
    spots = np.array([(n / count) ** 0.5 * turn(137.5 * n) for n in range(count)])
    for group in np.array_split(spots[np.argsort(-spots.imag - spots.real * 0.4)], min(count, 6)):
        lit = -(group.imag.mean() + 0.4 * group.real.mean())
        c.put([leaf(at + size * complex(spot.real * 0.9, spot.imag * 0.66 - 0.15),
                    3.6 * turn(90 - spot.real * 75 + c.between(-30, 30)), 0.3)
               for spot in group], paint, tone + lit * 1.2, LEAF)


def maple_leaf(c: Canvas, at: complex, size: float, paint: Paint, tone: float) -> None:
    heading = size * turn(c.between(0, 360))
    lobes = [leaf(at - heading * 0.5, heading * turn(angle) * share, 0.27)
             for angle, share in ((0, 1.6), (42, 1.35), (-42, 1.35), (92, 0.85), (-92, 0.85))]
    c.put(lobes, paint, tone, LEAF)
    if c.fine:
        c.shade([c.stroke(lobe[[0, 7]], 0.25, 0.1) for lobe in lobes[:3]], -0.9)


def ammonite(c: Canvas, at: complex, radius: float, paint: Paint, tone: float = 3.2) -> None:
    coil = at + spiral(0, radius, 2.4) * turn(c.between(0, 360))
    c.put([c.stroke(coil, 0.6, radius * 0.8), oval(at, radius * 0.7)], paint, tone, PEBBLE)
    c.carve(c.stroke(at + (coil - at) * 0.68, 0.3, 0.6), 2)
    if c.fine:
        c.shade([c.stroke(at + (point - at) * path(0.75, 1.3), 0.3) for point in coil[14:]], -0.9)


def scallop(c: Canvas, at: complex, size: float, paint: Paint, lean: float = 0) -> None:
    rim = at + arc(0, size, 218, 322, 6) * turn(lean)
    c.put([np.append(rim, at)] + [oval(point, size * 0.17) for point in rim], paint, 4, ROUND)
    ribs = (rim[1:] + rim[:-1])[::1 if c.fine else 2] / 2
    c.shade([c.stroke(path(at, point), 0.15, 0.45) for point in ribs], -1.3)


def starfish(c: Canvas, at: complex, size: float, paint: Paint) -> None:
    outline = toothed(0, size * 1.2, 5, [1, 0.36]) * turn(c.between(-20, 20))
    c.put(at + rounded(outline, 0.15), paint, 3.8, Finish(1.5, shadow=1.8))
    if c.fine:
        c.shade([oval(at + arm * n, size * 0.06) for arm in outline[::2] for n in (0.25, 0.5)], 2)


def gear(c: Canvas, at: complex, radius: float, paint: Paint, tone: float = 3.2) -> None:
    teeth = int(6 + radius * 0.55 if c.fine else 4 + radius * 0.45)
    dip = 1 - min(0.3, (2.2 if c.fine else 3.2) / radius)
    spoked = radius > (6 if c.fine else 9)
    spin = turn(c.between(0, 90))
    windows = [at + spin * np.append(arc(0, radius * dip * 0.78, n + 9, n + 63),
                                     arc(0, radius * 0.3, n + 54, n + 18)) if c.fine
               else oval(at + spin * turn(n) * radius * 0.48, radius * 0.17)
               for n in range(0, 360, 72)]
    c.put(at + toothed(0, radius, teeth, [1, 1, dip, dip]) * spin, paint, tone, METAL,
          holes=windows if spoked else oval(at, radius * 0.3))
    if spoked:
        c.put(oval(at, radius * 0.17), paint, tone + 0.6, PEBBLE)


def branches(c: Canvas, foot: complex, reach: complex, width: float, depth: int,
             fork: float = 30) -> tuple[list[Array], list[complex]]:
    """The outlines of a forking stem's limbs, and where each limb ends."""
    end = foot + reach
    spine = curve(foot, foot + reach * 0.5 * turn(c.between(-22, 22)), end, count=7)
    limbs, ends = [c.stroke(spine, width, width * 0.7), oval(end, width * 0.35)], [end]
    for side in (-1, 1) if depth else ():
        onward = reach * c.between(0.62, 0.85) * turn(side * fork * c.between(0.6, 1.3))
        more, tips = branches(c, end, onward, width * 0.66, depth - 1, fork)
        limbs, ends = limbs + more, ends + tips
    return limbs, ends
