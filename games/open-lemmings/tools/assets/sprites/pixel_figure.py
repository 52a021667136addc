"""A Lumikin's parts as the grids of pixels/lumikin.txt."""

from sprites.figure import Figure
from sprites.materials import (ASH, BLAZE, BLUE, BODY, BONE, EMBER, GREEN, INK, LIGHT, LIMB, PAPER,
                               RED, Material)
from sprites.pixel import PixelCanvas, grids
from sprites.shape import through

# Each list is searched for the first limit that a value is under.
SIZES = [(0.45, "tiny"), (0.8, "small"), (1.15, ""), (1.4, "large"), (9, "huge")]
SQUASHES = [(0.9, "tall"), (1.12, "round"), (1.4, "wide"), (9, "flat")]
PAPERS = [(0.25, ASH), (0.75, EMBER), (1.5, PAPER), (9, BLAZE)]
RINGS = [(-36, "ring_back"), (26, "ring"), (360, "ring_forth")]
BOOTS = [(-45, "boot_up"), (25, "boot"), (360, "boot_tipped")]


class PixelFigure(Figure):
    canvas: PixelCanvas
    arm_in_front = False  # it would bite a notch out of so small a body

    def stamp(self, name: str, centre: complex, material: Material) -> None:
        self.canvas.stamp(f"lumikin/{name}", centre, material)

    def draw(self) -> None:
        with self.canvas.outlined():
            super().draw()

    def has_limbs(self) -> bool:
        return self.pose.size > 0.8

    def limb(self, root: complex, end: complex, bend: float) -> None:
        if self.has_limbs():
            self.canvas.flat(through(root, end, width=1), LIMB[BODY])

    def boot(self, place: complex, toe: float) -> None:
        if self.has_limbs():
            self.stamp(next(name for limit, name in BOOTS if toe < limit), place + 0.5 - 1j, LIMB)

    def hand(self, place: complex, side: int) -> None:
        pose = self.pose
        if pose.tool == "gloves":
            self.stamp("glove", place, RED)
        elif pose.tool == "palms":
            with self.canvas.at(place, flip=side):
                self.stamp("palm", -0.5j, GREEN if pose.climber else BONE)
        elif pose.climber:
            self.stamp("mitt", place, GREEN)
        elif self.has_limbs():
            self.canvas.flat(through(place, place, width=1), LIMB[LIGHT])

    def furled_parasol(self) -> None:
        self.stamp("furled", self.pose.body - 5.5 - 1.5j, BLUE)

    def lantern(self) -> None:
        pose = self.pose
        name = (next(name for limit, name in SIZES if pose.size < limit)
                or next(name for limit, name in SQUASHES if pose.squash < limit))
        skin = next(material for limit, material in PAPERS if pose.light < limit)
        # From here on a unit is a pixel, and the parts keep their places on the body.
        with self.canvas.at(pose.body, size=1 / pose.size):
            self.stamp(name, 0, skin)
            if name == "small":
                self.canvas.flat(through(1, 1, width=1).paired(), INK)
                self.stamp("cap_small", -3j, self.cloth())
            elif name != "tiny":
                self.face(name, skin)
                height = (grids()[f"lumikin/{name}"] != ".").any(axis=1).sum()
                lift = (height + 1) // 2 + round(pose.cap_lift * 0.8)
                self.cap(round(pose.lean / 26) - 1j * lift)

    def cloth(self) -> Material:
        return RED if self.pose.light > 0.25 else ASH

    def face(self, body: str, skin: Material) -> None:
        pose = self.pose
        across = min(pose.gaze.real // 1, 0 if body == "tall" else 1) + 0.5
        centre = complex(across, 1 if body == "wide" or pose.gaze.imag > 0.7 else 0)
        self.stamp(f"eyes_{pose.eyes}", centre - 1j, skin)
        if pose.light > 0.25 and body != "flat":
            self.stamp(f"mouth_{pose.mouth}", centre + 1.5j, skin)

    def cap(self, centre: complex) -> None:
        pose = self.pose
        if pose.light > 0.25:
            self.stamp(next(name for limit, name in RINGS if pose.ring < limit), centre - 2.5j, RED)
        if pose.climber:
            self.stamp("cap_climber", centre, GREEN)
        else:
            self.stamp("cap", centre, self.cloth())
