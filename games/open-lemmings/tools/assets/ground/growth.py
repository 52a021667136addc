"""What grows from the ground's edges. Each draws one plant from the origin, up or down."""

from ground import motifs
from ground.canvas import LEAF, METAL, PEBBLE, ROUND, SOFT, Canvas, Finish, Paint
from ground.palette import FLAME, GOLD, IRON, IVORY, Palette
from ground.shapes import (UP, arc, box, curve, leaf, mirrored, oval, path, spiral, turn, wander)

# Tufts, close together on the tops.


def grass(c: Canvas, p: Palette) -> None:
    if c.fine:
        motifs.blades(c, 1j, c.between(3.2, 5.6), 7, p.cap, 4.6)
    else:
        c.dots(1j, c.random.choice(["5.. 4.5 3.3 333", "..5 .4. .3. .3.", "4 3 3", "5.4 .3. .3."]),
               p.cap)


def dry_grass(c: Canvas, p: Palette) -> None:
    motifs.blades(c, 1j, c.between(3.5, 6), 6 if c.fine else 2, GOLD)


def sea_grass(c: Canvas, p: Palette) -> None:
    for x in (-1, 0.6):
        spine = x + curve(1j, -2 - 1j, 2 - 3j, -0.4 - 1j * c.between(3, 6))
        c.put(c.stroke(spine, 1.1, 0.3), p.leaf, c.between(3.4, 4.8), Finish(fade=1.6))


def spores(c: Canvas, p: Palette) -> None:
    motifs.blades(c, 1j, 3, 5 if c.fine else 1, p.cap)
    tip = complex(0.5, -c.between(1.5, 3.5))
    c.put(c.stroke(path(0.5 + 1j, tip), 0.3), p.cap, 4)
    c.put(oval(tip, 0.55), p.glow, 5)


def gravel(c: Canvas, p: Palette) -> None:
    for x in (-1, 1):
        motifs.pebble(c, x + 0.1j, c.between(0.6, 1.3), p.cap, 4)


def puffs(c: Canvas, p: Palette) -> None:
    c.put(oval(0.9j, c.between(2.2, 3.2), c.between(1.6, 2.4)), p.cap, 4.6, SOFT)


def fallen_leaves(c: Canvas, p: Palette) -> None:
    paint = (p.leaf, p.cap, p.accent)[c.random.integers(3)]
    if c.fine:
        motifs.maple_leaf(c, 0.1j, c.between(1.9, 2.5), paint, 3.8)
    else:
        c.put(leaf(-2 + 0.5j, 4.5 * turn(c.between(-40, -15)), 0.3), paint, 3, LEAF)


def _spray(c: Canvas, p: Palette, way: complex, tone: float) -> None:
    """It starts within the foliage, so that it hides the lit edge."""
    for angle in (-55, 55, 0)[:3 if c.fine else 2]:
        reach = way * c.between(4.2, 5.6) * turn(angle + c.between(-30, 30))
        c.put(leaf(-way * 2, reach, 0.33), p.leaf, tone + c.between(-0.5, 0.5), LEAF)


def druse(c: Canvas, p: Palette) -> None:
    motifs.crystal(c, 1.5j, UP * c.between(4, 6) * turn(c.between(-35, 35)), 2.4, p.leaf, 3.8)


def hanging_druse(c: Canvas, p: Palette) -> None:
    motifs.crystal(c, -1.5j, -UP * c.between(4, 6) * turn(c.between(-35, 35)), 2.4, p.leaf, 3)


def leaves(c: Canvas, p: Palette) -> None:
    _spray(c, p, UP, 4.2)


def studs(c: Canvas, p: Palette) -> None:
    c.put(oval(0.3j, 1.5), p.metal, 4.4, PEBBLE)


# Sprigs, here and there on the tops.


def _stalk_flower(c: Canvas, p: Palette) -> None:
    head = complex(0.5, -c.between(4, 6.4))
    c.put([c.stroke(curve(0.5 + 1j, 0.5 - 3j + c.fine, head), 0.45), leaf(0.5, 3 * turn(-45))],
          p.leaf, 4)
    motifs.flower(c, head, 1.6, p.accent if c.random.random() < 0.6 else IVORY)


def _toadstools(c: Canvas, paint: Paint) -> None:
    if not c.fine:
        c.dots(1j, "4 4 3 3", IVORY)
        c.dots(-2j, ".554. 56443 33322", paint)
        return
    motifs.mushroom(c, -0.5 + 1j, c.between(4.5, 6.5), 2.7, paint)
    motifs.mushroom(c, 2.5 + 1j, 3.2, 1.7, paint)


def woodland(c: Canvas, p: Palette) -> None:
    if c.random.random() < 0.4:
        _toadstools(c, p.glow)
    else:
        _stalk_flower(c, p)


def flowers(c: Canvas, p: Palette) -> None:
    _stalk_flower(c, p)


def toadstools(c: Canvas, p: Palette) -> None:
    _toadstools(c, p.leaf)


def gems(c: Canvas, p: Palette) -> None:
    motifs.crystals(c, 1.2j, c.between(5.5, 8.5), p.glow if c.random.random() < 0.6 else p.accent)


def frost(c: Canvas, p: Palette) -> None:
    motifs.crystals(c, 1.2j, c.between(5.5, 8.5), p.glow)


def ferns(c: Canvas, p: Palette) -> None:
    for side in (-1, 1, 0.2):
        spine = curve(1j, side - 6j, complex(side * 4, -c.between(4, 7)), count=7)
        motifs.frond(c, spine, 1.9, p.leaf, 4)
    if c.random.random() < 0.5:
        motifs.flower(c, -4j, 1.7, p.accent)


def cactus(c: Canvas, p: Palette) -> None:
    top = -c.between(2, 3.6)
    c.put(oval(complex(0.5, top / 2), 2.1, 1.2 - top / 2), p.leaf, 3.6, ROUND)
    c.shade([box(x, top - 1, 0.4, 6) for x in (-0.7, 0.3, 1.3)], -1)
    motifs.flower(c, complex(0.5, top - 1.3), 1.2, p.accent)


def sea_life(c: Canvas, p: Palette) -> None:
    paint = (p.accent, p.glow, p.soil)[c.random.integers(3)]
    limbs, ends = motifs.branches(c, 1j, -3.4j, 1.3, 2 if c.fine else 1, 36)
    c.put(limbs, paint, 3.8, Finish(fade=2))
    c.put([oval(end, 0.55) for end in ends[1:]], paint, 5.4)


def springs(c: Canvas, p: Palette) -> None:
    if c.random.random() < 0.5:
        c.put(c.stroke(path(1j, -3j), 1), IRON, 4)
        motifs.gear(c, -4j, 2.9, p.metal, 4)
    else:
        c.put([box(-0.5, -4, 1, 5), oval(-1.7 - 5j, 1.9), oval(1.7 - 5j, 1.9)], GOLD, 4, METAL,
              holes=[oval(-1.8 - 5j, 0.8), oval(1.8 - 5j, 0.8)])


# Fringes, close together on the undersides.


def rootlets(c: Canvas, p: Palette) -> None:
    for x in (-1, 1)[:2 if c.fine else 1]:
        spine = wander(c.random, x - 1j, 1.1j, int(c.between(3, 7)), 30)
        c.put(c.stroke(spine, 1, 0.1), p.wood, c.between(2.4, 3.6), Finish(0.6))


def _spike(c: Canvas, length: float, width: float, paint: Paint, tone: float) -> None:
    c.put(mirrored(width - 2j, complex(width * 0.5, length * 0.35), length * 1j) + 0.5, paint, tone,
          Finish(fade=-1.3))
    c.shade(path(-width - 2j, complex(-width * 0.5, length * 0.35), length * 1j, -2j) + 0.4, 1.2)


def dripstone(c: Canvas, p: Palette) -> None:
    _spike(c, c.between(2.5, 6), 1.7, p.soil, 2.4)


def icicles(c: Canvas, p: Palette) -> None:
    _spike(c, c.between(3, 7), 1.3, p.soil, 4.4)


def wisps(c: Canvas, p: Palette) -> None:
    billows = [oval(x, 2, c.between(1.8, 3.6)) for x in (-1.3, 1.3)]
    c.put(billows, p.cap, 2.9, Finish(fade=-0.8))


def hanging_leaves(c: Canvas, p: Palette) -> None:
    _spray(c, p, -UP, 2.4)


def dentils(c: Canvas, p: Palette) -> None:
    c.put([box(0, -1, 1, 3), oval(0.5 + 2.5j, 1.1)], GOLD, 3.2, METAL)


# Trailers, here and there on the undersides.


def vine(c: Canvas, p: Palette) -> None:
    length = int(c.between(5, 8))
    if not c.fine:
        rows = ["..2..", "543..", ".32..", "..254", "..23."] * 2
        c.dots(1j * (length + 3), " ".join(["..2..", *rows[:length + 2], "..4.."]), p.leaf)
        return
    spine = wander(c.random, -1j, 1.5j, length, 16)
    c.put(c.stroke(spine, 0.5), p.leaf, 2.4)
    for n, at in enumerate(spine[1:]):
        c.put(leaf(at, 2.7j * turn(62 * (-1) ** n), 0.34), p.leaf, c.between(3, 4.2), LEAF)


def stalactite(c: Canvas, p: Palette) -> None:
    length = c.between(6, 9.5)
    _spike(c, length, 2.2, p.soil, 2.8)
    c.put(oval(complex(0.5, length), 0.6, 0.9), p.glow, 4.6)


def long_icicle(c: Canvas, p: Palette) -> None:
    _spike(c, c.between(8, 11.5), 1.8, p.soil, 4.6)


def _chain(c: Canvas, paint: Paint) -> complex:
    links = int(c.between(2, 4.9))
    for n in range(links):
        at = 0.5 + 1.8j * n
        c.put(oval(at, 0.4 if n % 2 else 0.8, 1.2), paint, 4 - n % 2,
              holes=oval(at, 0.3, 0.7) if c.fine and n % 2 == 0 else None)
    return 0.5 + 1.8j * links


def fairy_light(c: Canvas, p: Palette) -> None:
    end = _chain(c, IRON)
    c.put(oval(end + 0.8j, 1.3, 1.7), FLAME, 4.2, Finish(fade=-1.5))
    c.put(arc(end, 1.5, 180, 360), IRON, 3)


def pendant(c: Canvas, p: Palette) -> None:
    motifs.crystal(c, _chain(c, GOLD) - 0.8j, 4.4j, 2.4, p.glow, 3.6)


def pendulum(c: Canvas, p: Palette) -> None:
    end = _chain(c, GOLD) + 1j
    if c.random.random() < 0.5:
        motifs.gear(c, end, 2.6, p.metal, 3.8)
    else:
        c.put(c.stroke(end + spiral(0, 2.3, 1.75), 0.55), GOLD, 4)
