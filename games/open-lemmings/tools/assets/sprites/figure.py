"""Puts a Lumikin together from its pose. Each look supplies the parts."""

from abc import ABC, abstractmethod

from sprites.canvas import Canvas
from sprites.pose import Pose
from sprites.shape import polar
from sprites.tools import HELD, brick

NEAR, FAR = -1, 1


class Figure(ABC):
    arm_in_front = True

    def __init__(self, canvas: Canvas, pose: Pose) -> None:
        self.canvas = canvas
        self.pose = pose

    @abstractmethod
    def limb(self, root: complex, end: complex, bend: float) -> None: ...

    @abstractmethod
    def boot(self, place: complex, toe: float) -> None: ...

    @abstractmethod
    def hand(self, place: complex, side: int) -> None: ...

    @abstractmethod
    def furled_parasol(self) -> None: ...

    @abstractmethod
    def lantern(self) -> None:
        """The body, its face and its cap."""

    def on_body(self, point: complex) -> complex:
        pose = self.pose
        squashed = complex(point.real * pose.squash, point.imag / pose.squash)
        return pose.body + squashed * polar(1, pose.lean)

    def leg(self, side: int, foot: complex, toe: float) -> None:
        foot -= 0.02j * max(0, toe)  # a tipped toe stays above the ground
        self.limb(self.on_body(1.1 * side + 3j), foot + polar(0.9, toe - 90), -0.15)
        self.boot(foot, toe)

    def draw(self) -> None:
        pose, canvas = self.pose, self.canvas
        near_hand, far_hand = pose.body + pose.near_hand, pose.body + pose.far_hand
        with canvas.at(pose.place, size=pose.size):
            if pose.glider and pose.tool != "parasol":
                self.furled_parasol()
            if pose.tool == "brick":
                self.spare_bricks()
            self.leg(FAR, pose.far_foot, pose.far_toe)
            self.leg(NEAR, pose.near_foot, pose.near_toe)
            self.limb(self.on_body(3.4 + 0.7j), far_hand, 0.2)
            self.tool(far_hand)
            self.hand(far_hand, FAR)
            # The near arm passes behind the body when it reaches forward, to keep the face clear.
            reaching = pose.near_hand.real > 0
            shoulder = self.on_body(1 + 2j if reaching else -3.9 + 1j)
            if reaching or not self.arm_in_front:
                self.limb(shoulder, near_hand, 0.2)
                self.lantern()
            else:
                self.lantern()
                self.limb(shoulder, near_hand, -0.2)
            self.hand(near_hand, NEAR)

    def spare_bricks(self) -> None:
        for place in (-9.2 + 1.2j, -8.2 - 1.6j):
            with self.canvas.at(self.pose.body + place):
                brick(self.canvas, self.pose)

    def tool(self, hand: complex) -> None:
        if self.pose.tool in HELD:
            with self.canvas.at(hand, self.pose.aim):
                HELD[self.pose.tool](self.canvas, self.pose)
