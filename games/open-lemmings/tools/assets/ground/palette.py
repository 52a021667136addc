"""The paints of a world, by the part that they play."""

from dataclasses import dataclass
from typing import Callable

from ground.canvas import Canvas, Paint

GOLD = Paint("2e1808 7d5018 d0a040 fff0b0")
IRON = Paint("0c0b14 2a2838 545268 9a98b0")
IVORY = Paint("3c2c34 94807a dccab0 fffaea")
FLAME = Paint("801808 e85810 f8a030 ffe4a0", glow=0.8)


@dataclass(frozen=True)
class Palette:
    soil: Paint
    cap: Paint
    stone: Paint
    wood: Paint
    leaf: Paint
    accent: Paint  # flowers and cloth
    glow: Paint
    metal: Paint = Paint("281014 703424 b87044 f8cc98")


Painter = Callable[[Canvas, Palette], None]
