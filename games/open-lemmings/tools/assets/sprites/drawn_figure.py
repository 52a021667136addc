"""A Lumikin's parts as curves: for the HD look, and wherever it is larger than life."""

import numpy as np

from sprites.figure import FAR, Figure
from sprites.materials import (ASH, BLAZE, BLUE, BLUSH, BODY, BONE, BRASS, EMBER, GREEN, INK, LIGHT,
                               LIMB, OUTLINE, PAPER, RED, SHADE, SHINE, WHITE, Material)
from sprites.shape import box, curve, joined, oval, path, through
from sprites.tools import part

BELLY = path("M0,-3.9 L2.3,-3.9 C3.9,-3.2 4.6,-1.7 4.6,.1 C4.6,1.9 3.6,3.3 2,3.7 L0,3.7"
             ).symmetric()
RIBS = joined(curve(-5 + y * 1j, (y + 1.1) * 1j, 5 + y * 1j, width=0.2)
              for y in (-2.9, -1.7, -0.5, 0.7, 1.9))
CAP = path("M0,-2.5 C1.6,-2.5 2.2,-1.9 2.9,-1.2 Q3.5,-.6 4.4,-.5 Q4.5,.3 3.6,.4 Q2,.7 0,.7"
           ).symmetric()
VISOR = path("M1,-1 Q4,-1.3 6.2,-.4 Q6,.5 4.4,.5 L1,.6 Z")
FEATHER = path("M0,0 C.2,-2.6 -2,-4.2 -4.6,-3.6 L-3.2,-2.7 -3.7,-2.2 -2.2,-1.6 -2.4,-1 Z")
BOOT = path("M-.9,0 C-1.2,-1.5 .3,-1.5 .8,-1.15 C1.9,-1.1 2,0 1.4,0 Z")
# The near eye when it is a line. The far one is its mirror image.
LIDS = {"shut": "M-.8,.2 Q0,1 .8,.2", "happy": "M-.8,.5 Q0,-1.1 .8,.5",
        "tight": "M-.7,-.7 L.6,.1 -.7,.7"}
LIPS = {"smile": "M-.6,-.1 Q0,.65 .6,-.1", "flat": "M-.45,.2 L.45,.2",
        "sad": "M-.6,.5 Q0,-.2 .6,.5"}
OPEN_MOUTHS = {"grin": path("M-.85,-.2 Q0,0 .85,-.2 C.8,1.4 -.8,1.4 -.85,-.2"),
               "gasp": oval(0.45j, 0.5, 0.65)}


def paper(light: float) -> Material:
    stages = np.array([ASH, EMBER, PAPER, BLAZE])
    weights = [np.interp(light, (0, 0.5, 1, 2), stage) for stage in np.eye(len(stages))]
    return np.tensordot(weights, stages, 1)


class DrawnFigure(Figure):
    def limb(self, root: complex, end: complex, bend: float) -> None:
        elbow = (root + end) / 2 + 1j * bend * (end - root)
        part(self.canvas, curve(root, elbow, end, width=0.7), self.dimmed(LIMB), 0.4)

    def boot(self, place: complex, toe: float) -> None:
        with self.canvas.at(place - 0.2j, toe):
            self.canvas.solid(BOOT, self.dimmed(LIMB), 0.7)

    def hand(self, place: complex, side: int) -> None:
        canvas, pose = self.canvas, self.pose
        if pose.tool == "gloves":
            with canvas.at(place):
                canvas.solid(box(-2.3, -1.1, -1, 1.1, 0.4), BONE, 0.5)
                canvas.solid(box(-1.5, -1.6, 2, 1.6, 1.4), RED, 1.2)
                canvas.solid(oval(-0.1 - 1.2j, 0.95, 0.6), RED, 0.5)
        elif pose.tool == "palms":
            with canvas.at(place, 8, 1.2, side):
                canvas.solid(box(-1, -2.7, 1.2, 0.9, 1.05) + oval(-1.2 - 0.5j, 0.7, 0.6),
                             GREEN if pose.climber else BONE, 0.7)
                canvas.detail(path("M-.25,-2.5 L-.25,-1.4 M.5,-2.5 L.5,-1.4", 0.2), INK, 0.5)
        elif pose.climber:
            canvas.solid(oval(place, 1.1), GREEN, 0.8)
        else:
            part(canvas, oval(place, 0.72), self.dimmed(LIMB))

    def furled_parasol(self) -> None:
        canvas = self.canvas
        with canvas.at(self.on_body(-4.9 - 0.8j), self.pose.lean - 24):
            canvas.solid(path("M0,-5.6 L0,4 Q-.1,5 -1,4.4", 0.5), BRASS, 0.3)
            canvas.solid(path("M0,-5.2 Q1.5,-2 1.6,1.6 L.7,1.2 0,2.2").symmetric(), BLUE, 0.9)
            canvas.detail(path("M0,-4 L-.5,1.2", 0.3), BLUE[SHINE], 0.7)
            canvas.flat(through(-1.3 - 0.7j, 1.3 - 0.4j, width=0.6), BONE[BODY])

    def lantern(self) -> None:
        canvas, pose = self.canvas, self.pose
        across, down = pose.squash, 1 / pose.squash
        belly, skin = BELLY.scaled(across, down), paper(pose.light)
        with canvas.at(pose.body, pose.lean):
            canvas.solid(box(-2.1, 3, 2.1, 4.15, 0.5).scaled(across, down), self.dimmed(RED), 0.4)
            canvas.glowing(belly, skin, 0.8 * pose.gaze + 0.3j, complex(5.7 * across, 5.1 * down))
            with canvas.inside(belly):
                canvas.detail(RIBS.scaled(across, down), skin[SHADE], 0.5)
                canvas.haze(pose.gaze + 0.3j, complex(4 * across, 3.4 * down), skin[SHINE], 0.6)
                with canvas.at(pose.gaze + 0.3 * pose.gaze.real - 0.1j):
                    self.face(skin)
            with canvas.at(-1j * (3.5 * down + pose.cap_lift), -4 + 0.12 * pose.ring):
                self.cap()

    def dimmed(self, material: Material) -> Material:
        """A colour as the Lumikin's light leaves it: grey when out, and white in a blaze."""
        return material + (paper(self.pose.light) - material) * 0.7 * abs(self.pose.light - 1)

    def face(self, skin: Material) -> None:
        canvas, pose = self.canvas, self.pose
        apart = 1.6 * pose.squash ** 0.7 - 0.13 * abs(pose.gaze.real)
        for side in (-1, 1):
            canvas.haze(side * (apart + 0.95) + 1.35j, 1.4 + 0.95j, BLUSH, min(1, pose.light) * 0.9)
            with canvas.at(side * apart - 0.25j):
                self.eye(side, skin)
        with canvas.at(1.45j / pose.squash):
            if pose.mouth in LIPS:
                canvas.flat(path(LIPS[pose.mouth], 0.36), RED[OUTLINE])
            else:
                canvas.flat(OPEN_MOUTHS[pose.mouth], RED[OUTLINE])
                with canvas.inside(OPEN_MOUTHS[pose.mouth]):
                    canvas.flat(oval(1.1j, 0.6, 0.55), RED[LIGHT])

    def eye(self, side: int, skin: Material) -> None:
        canvas, eyes = self.canvas, self.pose.eyes
        if eyes in LIDS:
            canvas.flat(path(LIDS[eyes], 0.5).scaled(-side, 1), INK)
            return
        narrow = 1 - 0.08 * abs(self.pose.gaze.real) * (side == FAR)
        across, down = (0.95, 1.4) if eyes == "wide" else (0.8, 1.2)
        under_brow = path("M-2,-1.7 L2,.1 2,2 -2,2").scaled(-side, 1)
        with canvas.inside(under_brow if eyes == "stern" else box(-2, -2, 2, 2)):
            canvas.flat(oval(0, across * narrow, down), INK)
            canvas.detail(oval(0.7j, 0.45, 0.3), PAPER[SHADE], 0.55)
            canvas.flat(oval(0.22 - (0.1j if eyes == "stern" else 0.45j), 0.33, 0.38), WHITE)
        if eyes == "stern":
            canvas.flat(path("M-1,-1.35 L.9,-.5", 0.4).scaled(-side, 1), INK)

    def cap(self) -> None:
        canvas, pose = self.canvas, self.pose
        with canvas.at(-2.3j, pose.ring):
            part(canvas, oval(-1.05j, 0.9).stroked(0.42), self.dimmed(BRASS), 0.3)
        if pose.climber:
            canvas.solid(CAP + VISOR, GREEN, 1)
            with canvas.at(-1.8 - 0.3j, pose.ring / 5):
                canvas.solid(FEATHER, BONE, 0.4)
                canvas.detail(path("M0,0 Q-1,-2.2 -3.6,-3.2", 0.22), GREEN[SHADE], 0.8)
        else:
            canvas.solid(CAP, self.dimmed(RED), 1)
            canvas.detail(path("M-3.7,-.1 Q0,.55 3.7,-.1", 0.3), self.dimmed(BRASS)[LIGHT], 0.85)
