"""What a Lumikin holds. Each is drawn about the hand, pointing to the right."""

from sprites.canvas import Canvas
from sprites.materials import BLUE, BODY, BONE, BRASS, BRICK, LIGHT, SHADE, STEEL, WOOD, Material
from sprites.pixel import PixelCanvas
from sprites.pose import Pose
from sprites.shape import Shape, box, oval, path, through

HANDLE = WOOD[[0, 2, 3, 4, 4]]


def part(canvas: Canvas, shape: Shape, material: Material, bevel: float = 0.6) -> None:
    """A piece of a figure, which in pixel art is outlined as a whole."""
    canvas.solid(shape, material, bevel, edge=not isinstance(canvas, PixelCanvas))


def brick(canvas: Canvas, pose: Pose) -> None:
    if isinstance(canvas, PixelCanvas):
        canvas.stamp("lumikin/brick", 3.4 + 0.5j, BRICK)
    else:
        canvas.solid(box(-0.4, -0.7, 6, 1.5, 0.3), BRICK, 0.5)
        canvas.detail(oval(2 + 0.4j, 0.4, 0.3) + oval(4 + 0.4j, 0.4, 0.3), BRICK[SHADE])


def pick(canvas: Canvas, pose: Pose) -> None:
    part(canvas, through(-1.5, 6, width=0.9), HANDLE)
    part(canvas, path("M3.8,-4.2 Q7.4,-2.6 7.2,0 Q7.4,2.8 3.8,4.6 Q5.2,2 5.2,0 Q5.2,-2 3.8,-4.2"),
         STEEL)


def spade(canvas: Canvas, pose: Pose) -> None:
    part(canvas, path("M-1.8,0 L3.5,0 M-1.8,-1 L-1.8,1", 0.9), HANDLE)
    part(canvas, path("M2.8,-1.9 L5.2,-1.9 Q6.8,-1.5 7.5,0 Q6.8,1.5 5.2,1.9 L2.8,1.9 Z"), STEEL)
    canvas.detail(through(3, 5.4, width=0.45), STEEL[SHADE])


def parasol(canvas: Canvas, pose: Pose) -> None:
    part(canvas, through(-1.2, 11, width=0.6), BRASS)
    rim, top = 7.4 - 4 * max(0, 1 - pose.spread) + 3 * max(0, pose.spread - 1), 12
    with canvas.at(top, 90):
        def opened(shape: Shape) -> Shape:
            return shape.scaled(pose.spread, (top - rim) / 4.6)
        dome = opened(path("M0,0 C4,0 7.4,1.8 8.2,4.9 Q6.6,3.6 5,4.7 Q3.4,3.4 1.7,4.6 Q.9,3.9 0,3.9"
                           ).symmetric())
        if pose.glider:
            flutter = (pose.aim + 104) / 7
            ribbon = path(f"M0,-.6 C-2,{-3 + flutter} -3,{-flutter} -6,{-2.6 + flutter}", 0.9)
            part(canvas, ribbon, BLUE)
        if isinstance(canvas, PixelCanvas) and abs(pose.spread - 1) < 0.15:
            canvas.stamp("lumikin/canopy", 2j, BLUE)
            return
        part(canvas, dome, BLUE, 1.6)
        with canvas.inside(dome):
            gores = opened(path("M0,0 Q1.6,1.6 1.7,5 L5,5 Q4.2,1.4 0,0").paired())
            canvas.flat(gores, BLUE[LIGHT])
            canvas.detail(gores, BONE[BODY], 0.8)
            canvas.haze(2 + 5j, 9 + 3j, BLUE[SHADE], 0.5)
        part(canvas, oval(-0.5j, 0.65), BRASS)


HELD = {"brick": brick, "pick": pick, "spade": spade, "parasol": parasol}
