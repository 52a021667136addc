"""Small touches that several drawings share."""

from sprites.canvas import Canvas
from sprites.materials import BODY, INK, LIGHT, SHINE, Material
from sprites.pixel import PixelCanvas
from sprites.shape import path, star, through


def twinkle(canvas: Canvas, place: complex, size: float, material: Material) -> None:
    """A star of four points, `size` from its middle to each."""
    if size < 0.4:
        return
    if isinstance(canvas, PixelCanvas):
        canvas.stamp(f"props/twinkle_{min(3, int(size * 1.4))}", place, material)
    else:
        canvas.haze(place, (1.3 + 1.3j) * size, material[BODY], 0.5)
        canvas.flat(star(4, size, size * 0.28).moved(place), material[SHINE])


def glare(canvas: Canvas, place: complex, size: float, iris: Material, gape: float) -> None:
    """A trap's pair of slanted eyes, which close while it is sated."""
    shut = gape < 0.15
    for side in (-1, 1):
        with canvas.at(complex(side * place.real, place.imag), size=size, flip=side):
            if isinstance(canvas, PixelCanvas):
                canvas.stamp("props/eye_shut" if shut else "props/eye_glaring", 0, iris)
            elif shut:
                canvas.flat(path("M-1,.3 Q0,1 1.1,0", 0.35), iris[LIGHT])
            else:
                canvas.haze(0, 2 + 1.6j, iris[LIGHT], 0.35)
                eye = path("M-1.1,.4 L1.2,-.8 C1.4,1 -.3,1.3 -1.1,.4")
                canvas.glowing(eye, iris, 0.3j, 2 + 2j, False)
                canvas.flat(through(0.2 - 0.2j, 0.2 + 0.55j, width=0.3), INK)
