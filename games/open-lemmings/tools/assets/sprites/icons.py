"""The plain icons, in one colour. Their retro twins are in pixels/icons.txt."""

from sprites.canvas import Canvas
from sprites.materials import BONE, CREAM
from sprites.pixel import PixelCanvas
from sprites.shape import Shape, arc, box, cog, joined, oval, path

# An icon is shapes to paint and shapes to `cut` away, in order.
Icon = list[Shape | tuple[Shape]]


def cut(shape: Shape) -> tuple[Shape]:
    return (shape,)


def soft(text: str) -> Icon:
    """A filled outline with rounded corners."""
    return [path(text + " Z"), path(text + " Z", 1.1)]


def mirrored(icon: Icon) -> Icon:
    return [step.scaled(-1, 1) if isinstance(step, Shape) else cut(step[0].scaled(-1, 1))
            for step in icon]


FAST = soft("M-5,-3.6 L-.6,0 -5,3.6 Z M.8,-3.6 L5.2,0 .8,3.6")
STEP: Icon = [box(-4.8, -4.4, -2.6, 4.4, 0.7), *soft("M-.4,-3.8 L4.4,0 -.4,3.8")]
NEXT: Icon = [path("M-4.4,0 L4,0 M.4,-4 L4.4,0 .4,4", 1.9)]
FACE = soft("M-4.2,-1 L.8,-1 .8,-3.8 5,0 .8,3.8 .8,1 -4.2,1")
TURN: Icon = [path("M4.6,.6 C7,-4.6 -5,-5.4 -5,-.8 Q-5,2 0,2.4", 1.4),
              *soft("M0,.2 L3,2.6 -.4,4.8")]
LENS: Icon = [oval(-1.1 - 1.1j, 3.8).stroked(1.3), path("M2.2,2.2 L4.7,4.7", 2)]
LANTERN = box(-4, -2, 4, 4, 2.6)

ICONS: dict[str, Icon] = {
    "pause": [box(1.1, -4.6, 4.1, 4.6, 0.9).paired()],
    "play": soft("M-3,-4.4 L4.4,0 -3,4.4"),
    "fast": FAST,
    "restart": [arc(0.3j, 4.2, 20, 305, 1.7), *soft("M4.6,-4.8 L4.6,-1.2 1,-1.4")],
    "rewind": mirrored(FAST),
    "step_back": mirrored(STEP),
    "step_on": STEP,
    "undo": [path("M-2,-2.2 L1,-2.2 C5.8,-2.2 5.8,4.4 1,4.4 L-2,4.4", 1.7),
             *soft("M-1.8,-5 L-5,-2.2 -1.8,.6")],
    "hint": [path("M0,-5.8 C4.4,-5.8 5.2,-1.4 2.8,.8 Q2,1.6 2,2.6 L0,2.6").symmetric(),
             box(-1.9, 3.3, 1.9, 5.6, 1), cut(arc(-1.8j, 2.4, 185, 260, 0.8))],
    "menu": [path("M-4.5,-3.7 L4.5,-3.7 M-4.5,0 L4.5,0 M-4.5,3.7 L4.5,3.7", 1.8)],
    "options": [cog(8, 5.8, 4.2), cut(oval(0, 1.9))],
    "back": mirrored(NEXT),
    "next": NEXT,
    "check": [path("M-4.4,.4 L-1.5,3.4 4.5,-3.4", 2.1)],
    "cross": [path("M-3.7,-3.7 L3.7,3.7", 2.1).paired()],
    "lock": [box(-2.6, -5, 2.6, 2, 2.6).stroked(1.4), box(-4.4, -1.4, 4.4, 5.5, 1.2),
             cut(oval(1.3j, 1.1)), cut(path("M0,1.5 L0,3.5", 0.9))],
    "out": [LANTERN, path("M-1.6,3 L-2,5.3 -1.2,5.3 M1.4,3 L1.8,5.3 2.6,5.3", 1),
            *soft("M-3.4,-3.1 Q0,-5.6 3.4,-3.1"), oval(-5.1j, 0.8),
            cut(oval(-0.4 + 0.7j, 0.65, 1.1) + oval(2 + 0.7j, 0.65, 1.1))],
    "home": [*soft("M0,-5 L5.2,-.2 3.7,-.2 3.7,4.8 -3.7,4.8 -3.7,-.2 -5.2,-.2"),
             box(2.4, -4.8, 4, -1, 0.3), cut(box(-1.8, -0.2, 1.8, 9, 1.8))],
    "eye": [path("M-5.3,0 Q0,-6.8 5.3,0 Q0,6.8 -5.3,0", 1.2), oval(0, 2.1),
            cut(oval(0.8 - 0.8j, 0.7))],
    "face_left": mirrored(FACE),
    "face_right": FACE,
    "face_both": soft("M-5.2,0 L-2,-3 -2,-.6 2,-.6 2,-3 5.2,0 2,3 2,.6 -2,.6 -2,3"),
    "turn_left": mirrored(TURN),
    "turn_right": TURN,
    "zoom_in": [*LENS, path("M-2.9,-1.1 L.7,-1.1 M-1.1,-2.9 L-1.1,.7", 1.1)],
    "zoom_out": [*LENS, path("M-2.9,-1.1 L.7,-1.1", 1.1)],
    "film": [box(-5.6, -5, 5.6, 5, 1.1), cut(path("M-1.4,-2 L2.2,0 -1.4,2")),
             cut(joined(box(x - 0.7, y - 0.6, x + 0.7, y + 0.6, 0.3)
                        for x in (-3.7, -1.25, 1.25, 3.7) for y in (-3.5, 3.5)))],
    "edit": [*soft("M-4.8,4.8 L-4,1.8 2.6,-4.8 4.8,-2.6 -1.8,4"),
             cut(path("M.4,-4 L4,-.4 M-4.4,1.2 L-1.2,4.4", 0.65))],
    "plus": [path("M-4.2,0 L4.2,0 M0,-4.2 L0,4.2", 2.1)],
    "trash": [*soft("M-3.4,-1.6 L3.4,-1.6 2.8,5 -2.8,5"), box(-1.7, -5.5, 1.7, -3.4, 0.7),
              path("M-4.4,-3.6 L4.4,-3.6", 1.3), cut(path("M1.3,-.4 L1.1,3.8", 0.85).paired())],
    "copy": [box(-4.6, -4.9, 1.8, 2.2, 1).stroked(1.2), cut(box(-2.8, -3, 6, 6, 1.6)),
             box(-1.9, -2.1, 5.2, 5.5, 1.2)],
    "save": [*soft("M-4.6,-4.6 L2.6,-4.6 4.6,-2.6 4.6,4.6 -4.6,4.6"),
             cut(box(-2.9, -4.1, 2, -1.4, 0.4)), box(0.1, -3.7, 1.3, -1.9), cut(oval(2j, 1.8))],
    "search": [*LENS, arc(-1.1 - 1.1j, 2.1, 185, 265, 0.7)],
    "grid": [joined(box(x - 1.45, y - 1.45, x + 1.45, y + 1.45, 0.55)
                    for x in (-3.8, 0, 3.8) for y in (-3.8, 0, 3.8))],
}


def draw_icon(name: str, canvas: Canvas) -> None:
    if isinstance(canvas, PixelCanvas):
        canvas.stamp(f"icons/{name}", 0, BONE)
        return
    for step in ICONS[name]:
        if isinstance(step, Shape):
            canvas.flat(step, CREAM)
        else:
            canvas.erase(*step)
