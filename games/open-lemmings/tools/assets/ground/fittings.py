"""What means the same in every world, and so looks the same: steel, one-way marks and bricks."""

import numpy as np

from ground.canvas import Canvas, Finish, Paint
from ground.shapes import box, oval, path, turn
from kit.colour import Array, layer, over, rgb

STEEL = Paint("141826 566480 a4b4cc f8fcff")
BRICK = Paint("38120c b04c18 f49c38 fff0b0")
MARK = Paint("a06010 ffc840 fff0a0 ffffff")


def plate(scale: int) -> Array:
    """The largest plate. Smaller ones are made of its four corners."""
    c = Canvas("plate", 32, 32, scale)
    c.spread(STEEL, 0.4)
    c.put(box(0.2, 0.2, 23.5, 23.5) if c.fine else box(0, 0, 23, 23), STEEL, 3.7,
          Finish(1.3, 1.3, gloss=1.4))
    if c.fine:
        c.tone += c.noise(0.4, 30) * 0.07
    for x in (3, 21):
        for y in (3, 21):
            if c.fine:
                c.put(oval(complex(x, y), 1.2), STEEL, 4.2, Finish(2, 1.5, gloss=1.5, shadow=3))
            else:
                left, top = x - 1 - (x > 3), y - 1 - (y > 3)
                c.put(box(left, top, 2, 2), STEEL, 0)
                c.put([box(left, top, 2, 1), box(left, top, 1, 2)], STEEL, 2)
                c.put(box(left, top, 1, 1), STEEL, 6)
    return c.picture()[:24 * scale, :24 * scale]


def chevron(scale: int) -> Array:
    """Points right. Pale within dark, so that it shows on snow as on basalt."""
    c = Canvas("chevron", 12, 12, scale)
    mark = (2.8 if c.fine else 2.75) + 2.5j + path(0, 3, 6.5 + 3.5j, 3 + 7j, 7j, 3.5 + 3.5j)
    mark -= 0 if c.fine else 0.5j
    rim = 0.65 if c.fine else 1
    c.put([mark + rim * turn(angle) for angle in range(0, 360, 45 if c.fine else 90)],
          Paint("241420 241420"))
    c.put(mark, MARK, 3, Finish(0.6, 0.7, fade=1.6) if c.fine else Finish(fade=2))
    picture = c.picture()
    return over(picture, layer(rgb("1c1018"), np.full(picture.shape[:2], 0.16)))


def brick(scale: int) -> Array:
    c = Canvas("brick", 8, 2, scale)
    if c.fine:
        edge = np.minimum(c.x, 8 - c.x)
        c.spread(BRICK, np.interp(c.y, [0.2, 0.6, 1.4, 1.9], [5.8, 4.1, 3.2, 0.3])
                 - 2.4 * (edge < 0.34) + c.noise(0.5, 4) * 0.15)
    else:
        c.spread(BRICK, np.array([[6, 5, 5, 5, 4, 4, 4, 2], [2, 2, 2, 2, 1, 1, 1, 0]]))
    return c.picture()
