"""The rig: all that can differ between two pictures of a Lumikin."""

from dataclasses import dataclass, fields, replace
from typing import Any, Callable

STANDING = -5.75j  # the middle of the body, above the feet


@dataclass(frozen=True)
class Pose:
    """It faces right, so its near side is on the left of the picture."""

    place: complex = 0  # moves the whole figure
    size: float = 1
    body: complex = STANDING
    squash: float = 1  # width gained, and height lost
    lean: float = 0  # degrees forward
    near_hand: complex = -5 + 2.4j  # hands are measured from the body
    far_hand: complex = 5 + 2.4j
    near_foot: complex = -1.8
    far_foot: complex = 1.8
    near_toe: float = 0  # degrees down
    far_toe: float = 0
    gaze: complex = 1.2  # where the face sits on the body
    eyes: str = "open"  # open, shut, happy, wide, stern, tight
    mouth: str = "smile"  # smile, grin, gasp, flat, sad
    cap_lift: float = 0
    ring: float = 0  # degrees of swing
    light: float = 1  # 0 is out, and 2 is white hot
    opacity: float = 1
    tool: str = ""  # brick, pick, spade, gloves, palms, parasol
    aim: float = 0  # the tool's direction in degrees
    spread: float = 1  # how far the parasol is open
    climber: bool = False
    glider: bool = False


Move = Callable[[float], Pose]


def blend(first: Pose, second: Pose, amount: float) -> Pose:
    changes = {}
    for field in fields(Pose):
        start, end = getattr(first, field.name), getattr(second, field.name)
        if start == end or isinstance(start, (str, bool)):
            changes[field.name] = start if amount < 0.5 else end
        else:
            changes[field.name] = start + (end - start) * amount
    return Pose(**changes)


def keyed(first: Pose, *keys: tuple[float, dict[str, Any]], loop: bool = False) -> Move:
    """Eases through keys. Each gives a time and what has changed since the key before."""
    poses = [(0.0, first)]
    for time, changes in keys:
        poses.append((time, replace(poses[-1][1], **changes)))
    if loop:
        poses.append((1, first))

    def move(time: float) -> Pose:
        for (start, before), (end, after) in zip(poses, poses[1:]):
            if time < end:
                part = (time - start) / (end - start)
                return blend(before, after, (part + part * part * (3 - 2 * part)) / 2)
        return poses[-1][1]
    return move
