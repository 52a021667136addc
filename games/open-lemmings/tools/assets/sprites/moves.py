"""How a Lumikin moves in each of its states, as a pose for each time from 0 to 1."""

from dataclasses import replace

from sprites.pose import STANDING, Pose, keyed
from sprites.shape import polar, wave

ARMS_UP = dict(near_hand=-6 - 3j, far_hand=6 - 3j)
ARMS_DOWN = dict(near_hand=-5.4 + 2.6j, far_hand=5.4 + 2.6j)


def stride(time: float) -> tuple[complex, float]:
    """A foot's place and tilt: planted and sliding back, then lifted and swung forward."""
    time %= 1
    if time < 0.5:
        return 2.8 - 11.2 * time, 0
    return 2.8 * wave(time + 0.25) + 1.1j * wave(time), 36 * wave(2 * time)


def walk(time: float) -> Pose:
    near_foot, near_toe = stride(time)
    far_foot, far_toe = stride(time + 0.5)
    bounce, swing = wave(2 * time - 0.35), wave(time + 0.25)
    return Pose(body=STANDING - 0.5j - 0.6j * bounce, squash=1 - 0.045 * bounce,
                lean=5 + 2.5 * wave(time), gaze=1.4,
                near_foot=near_foot - 0.6, near_toe=near_toe, far_foot=far_foot, far_toe=far_toe,
                near_hand=-3.9 + 1j + polar(2.5, 128 + 48 * swing),
                far_hand=3.4 + 1j + polar(2.7, 62 - 48 * swing),
                cap_lift=0.15 + 0.15 * wave(2 * time - 0.55), ring=-14 + 20 * wave(2 * time - 0.1))


def walk_blink(time: float) -> Pose:
    return replace(walk(time), eyes="shut" if 0.35 < time < 0.6 else "open")


def fall(time: float) -> Pose:
    flap = wave(time)
    return Pose(body=STANDING - 0.5j, squash=0.93, lean=4 * flap, gaze=1 + 0.3j, eyes="wide",
                mouth="gasp", near_hand=-3.6 + polar(3.8, -135 + 32 * flap),
                far_hand=3.6 + polar(3.8, -45 + 32 * flap), near_foot=-2.2 - 0.4j + 0.7j * flap,
                far_foot=1.8 - 0.4j - 0.7j * flap, near_toe=45, far_toe=25,
                cap_lift=0.7 + 0.3 * wave(2 * time), ring=18 * flap)


def climb(time: float) -> Pose:
    reach, heave = wave(time), wave(2 * time)
    return Pose(body=STANDING - 5 + 0.5j * heave, squash=0.95 + 0.03 * heave, lean=-12,
                gaze=1.3 - 0.6j, mouth="flat", near_hand=5.1 - 1.4j - 2.3j * reach,
                far_hand=5.1 - 2j + 2.3j * reach, near_foot=0.2 - 0.2j + 1.2j * reach,
                far_foot=0.2 - 0.6j - 1.2j * reach, near_toe=-85, far_toe=-85,
                ring=-25 + 15 * heave)


pull_up = keyed(
    replace(climb(0), place=-1 + 8j, near_hand=5.6 - 3j, far_hand=7 - 3j),
    (0.3, dict(place=-1 + 4j, lean=14, near_hand=5 + 1.2j, far_hand=7 + 1j, eyes="tight",
               body=STANDING - 3.8)),
    (0.6, dict(place=-1 + 0.6j, body=STANDING - 1 + 0.6j, lean=26, squash=1.1, gaze=1.4,
               near_hand=2.4 + 4.2j, far_hand=6 + 4j, near_foot=-3 + 1j, far_foot=1 - 0.6j,
               near_toe=50, far_toe=0)),
    (0.72, dict(place=0, body=STANDING - 0.6j, lean=8, squash=0.95, eyes="happy", mouth="grin",
                near_foot=-1.8, far_foot=1.8, near_toe=0, ring=20, **ARMS_DOWN)),
    (1, dict(body=STANDING, squash=1, eyes="open", mouth="smile", ring=0)))


def glide(time: float) -> Pose:
    sway, trail = wave(time), wave(time - 0.15)
    return Pose(body=STANDING + 0.7 * sway - 0.3j, lean=-7 * sway, tool="parasol",
                aim=-104 - 7 * sway, far_hand=4.8 - 2.6j, near_hand=-6.2 + 0.6j + 0.9j * trail,
                near_foot=-1.7 + 1.6 * trail, far_foot=1.3 + 1.6 * wave(time - 0.25), near_toe=40,
                far_toe=30, eyes="happy" if time > 0.5 else "open", mouth="grin", ring=14 * trail,
                spread=1 + 0.04 * wave(2 * time))


glide_open = keyed(
    replace(fall(0), tool="parasol", spread=0.12, aim=-88, far_hand=5 - 1j),
    (0.3, dict(spread=0.4, far_hand=5 - 3j, aim=-96)),
    (0.6, dict(spread=1.2, squash=0.85, body=STANDING + 0.4j, eyes="tight", cap_lift=0, aim=-102)),
    (1, vars(glide(0))))


def block(time: float) -> Pose:
    push = wave(2 * time)
    tap = max(0, wave(4 * time)) if time < 0.5 else 0
    return Pose(body=STANDING + 0.15j + 0.15j * push, squash=1.04 + 0.02 * push, tool="palms",
                gaze=max(-1, min(1, 1.8 * wave(time))), mouth="flat",
                eyes="shut" if 0.48 < time < 0.55 else "stern", near_hand=-7.2 - 0.3 * push,
                far_hand=7.2 + 0.3 * push, near_foot=-3, far_foot=2.4 - 0.6j * tap,
                far_toe=-25 * tap, ring=8 * wave(time))


build = keyed(
    Pose(body=STANDING + 0.3j, lean=4, near_hand=-5.4 + 3j, far_hand=2 + 1j, gaze=1.3 + 0.3j,
         near_foot=-2.2, tool="brick", aim=-10),
    (0.15, dict(body=STANDING - 0.5, lean=-4, far_hand=4.6 - 0.5j, gaze=1.2, aim=-14, ring=15)),
    (0.42, dict(body=STANDING - 0.6j, squash=0.93, lean=-7, far_hand=5.2 - 3.6j, aim=-10,
                gaze=1.4 - 0.5j, mouth="grin", ring=-20)),
    (0.72, dict(body=STANDING - 0.4 + 0.5j, squash=1.06, lean=16, far_hand=4.8 + 2j, aim=0,
                gaze=1.5 + 0.4j, mouth="smile", ring=-5)),
    (0.9, dict(body=STANDING - 0.8 + 0.8j, squash=1.11, far_hand=3.6 + 3.5j, eyes="happy",
               ring=30)), loop=True)

shrug = keyed(
    Pose(gaze=1.4 + 0.6j, mouth="flat", lean=8, far_hand=5.6 + 2j),
    (0.2, dict(gaze=0.4, lean=0, squash=1.08, body=STANDING + 0.4j, eyes="wide", mouth="gasp")),
    (0.42, dict(squash=0.93, body=STANDING - 0.6j, lean=-8, near_hand=-7 - 1.6j, far_hand=7 - 1.6j,
                eyes="shut", mouth="sad", cap_lift=1, ring=-25)),
    (0.72, dict(lean=6, near_hand=-7.2 - 1j, far_hand=7.2 - 1j, cap_lift=0.2, ring=20)),
    (1, vars(Pose())))

bash = keyed(
    Pose(body=STANDING - 3.4, tool="gloves", eyes="stern", mouth="flat", near_hand=-3.6 + 2.6j,
         far_hand=5.8 - 0.5j, near_foot=-5.8, far_foot=-1),
    (0.17, dict(body=STANDING - 4.4, lean=-12, near_hand=-6 + 1.8j, squash=0.95, ring=25)),
    (0.33, dict(body=STANDING - 2.6 + 0.4j, lean=16, near_hand=7.6 + 2j, far_hand=4 - 2j,
                squash=1.1, eyes="tight", mouth="grin", ring=-40, cap_lift=0.5)),
    (0.48, dict(near_hand=6.6 + 2.2j, squash=1, ring=20, cap_lift=0)),
    (0.67, dict(body=STANDING - 4.4, lean=-10, near_hand=-3 + 3j, far_hand=4.4 - 1.5j, eyes="stern",
                mouth="flat")),
    (0.83, dict(body=STANDING - 2.6 - 0.5j, lean=10, far_hand=7.8 - 2.4j, near_hand=-5 + 2.4j,
                squash=0.95, eyes="tight", mouth="grin", ring=-40)), loop=True)

mine = keyed(
    Pose(body=STANDING - 2.4, tool="pick", aim=-14, eyes="stern", mouth="flat", lean=6,
         gaze=1.4 + 0.4j, near_hand=-5.4 + 2j, far_hand=5 + 1.4j, near_foot=-4.4, far_foot=0),
    (0.33, dict(body=STANDING - 3 - 0.6j, aim=-72, lean=-12, squash=0.93, far_hand=5.4 - 2.4j,
                near_hand=-5.8 + 1.6j, gaze=1.3 - 0.3j, ring=15)),
    (0.5, dict(aim=-96, lean=-17, far_hand=5 - 3.8j, far_foot=0.4 - 1j, far_toe=-25)),
    (0.67, dict(body=STANDING - 2.2 + 0.7j, aim=16, lean=22, squash=1.1, far_hand=5 + 1.4j,
                near_hand=-6 - 1.4j, far_foot=0.4, far_toe=0, eyes="tight", mouth="grin",
                gaze=1.5 + 0.5j, cap_lift=0.7, ring=-35)),
    (0.83, dict(aim=10, squash=1.03, cap_lift=0, ring=30)), loop=True)

dig = keyed(
    Pose(body=STANDING - 1.8 - 0.6j, squash=0.95, tool="spade", aim=90, far_hand=5.8 - 3.4j,
         near_hand=-5 + 1.6j, gaze=1.2 + 0.5j, eyes="stern", mouth="flat", near_foot=-3.6,
         far_foot=-0.4),
    (0.25, dict(body=STANDING - 1.6 + 0.9j, squash=1.11, lean=15, far_hand=5.6 + 0.8j, aim=100,
                near_hand=-5 - 2j, eyes="tight", cap_lift=0.6, ring=-25)),
    (0.45, dict(squash=1.06, lean=6, far_hand=4.6 + 1.4j, aim=76, cap_lift=0, ring=20)),
    (0.72, dict(body=STANDING - 2 - 0.4j, squash=0.94, lean=-12, far_hand=4.6 + 1j, aim=-48,
                near_hand=-5.4 + 1.5j, gaze=1.2, eyes="open", mouth="grin")), loop=True)

burst = keyed(
    Pose(gaze=0, eyes="wide", mouth="gasp"),
    (0.2, dict(squash=1.25, body=STANDING + 1.2j, eyes="tight", mouth="flat", near_hand=-5 - 2j,
               far_hand=5 - 2j)),
    (0.45, dict(squash=0.92, body=STANDING - 0.5j, size=1.2, light=1.4, cap_lift=0.5, **ARMS_UP)),
    (0.75, dict(squash=1.04, size=1.5, place=2j, light=2, cap_lift=2.2, eyes="happy",
                mouth="grin", ring=30)),
    (0.91, dict(size=1.6, place=3j, cap_lift=3.4)),
    (0.99, dict(opacity=0)))

splat = keyed(
    Pose(squash=1.25, body=STANDING + 1.5j, eyes="tight", mouth="gasp", cap_lift=1.5, gaze=0.4,
         near_hand=-6 - 3j, far_hand=6 - 3j),
    (0.1, dict(squash=1.7, body=-2.1j, cap_lift=4.5, near_hand=-8 + 1j, far_hand=8 + 1j,
               near_foot=-4.5, far_foot=4.5, near_toe=-50, far_toe=-50, ring=-30)),
    (0.3, dict(squash=1.2, body=-3.2j, cap_lift=2.5, light=0.9, eyes="shut", mouth="sad", ring=30,
               near_hand=-6.6 + 2j, far_hand=6.6 + 2j)),
    (0.5, dict(squash=1.3, body=-2.9j, cap_lift=0, light=0.5, mouth="flat", lean=5)),
    (0.75, dict(squash=1.55, body=-2.4j, light=0, ring=75, near_hand=-7.6 + 1.6j,
                far_hand=7.6 + 1.6j)),
    (0.85, dict()), (1, dict(opacity=0.25)))

drown = keyed(
    Pose(place=2j, eyes="wide", mouth="gasp", gaze=0.5, cap_lift=1, near_hand=-6 - 3j,
         far_hand=6 - 3j),
    (0.14, dict(place=5.5j, eyes="tight", cap_lift=2, near_hand=-5 - 5j, far_hand=7 - 2j)),
    (0.32, dict(place=3j, eyes="wide", cap_lift=0, lean=-10, near_hand=-7 - 1j, far_hand=5 - 5j)),
    (0.5, dict(place=4j, lean=9, light=0.6, near_hand=-5 - 4j, far_hand=7 - 1j, eyes="shut",
               mouth="sad")),
    (0.72, dict(place=6j, lean=-4, light=0, near_hand=-5 + 2j, far_hand=5 - 5j, ring=40)),
    (1, dict(place=14j, lean=6)))

trapped = keyed(
    Pose(eyes="wide", mouth="gasp", gaze=0.4 - 0.4j, squash=0.9, place=-1j, cap_lift=2,
         near_hand=-6 - 3j, far_hand=6 - 3j),
    (0.2, dict(squash=1.25, place=0, body=STANDING + 1.4j, eyes="tight", cap_lift=0, light=0.7,
               near_hand=-4 - 3j, far_hand=4 - 3j)),
    (0.45, dict(size=0.7, place=-2j, light=0.2, eyes="shut", mouth="flat", squash=1, lean=-12)),
    (0.8, dict(size=0.35, place=-5j, light=0, lean=20, opacity=0.7)),
    (1, dict(size=0.2, opacity=0.4)))

home = keyed(
    Pose(eyes="happy", mouth="grin", gaze=0.8),
    (0.15, dict(squash=1.22, body=STANDING + 1.2j, **ARMS_DOWN)),
    (0.32, dict(squash=0.86, body=STANDING - 0.4j, place=-4j, near_toe=55, far_toe=55, gaze=0.3,
                ring=-25, **ARMS_UP)),
    (0.5, dict(squash=1.04, place=-7j, near_foot=-3.2 - 1j, far_foot=3 - 1j, far_toe=-30,
               cap_lift=1.2, light=1.2, lean=-8, ring=25)),
    (0.75, dict(size=0.6, place=-7.5j, light=1.9, lean=10, cap_lift=0)),
    (0.92, dict(size=0.28, place=-8.5j, light=2)), (1, dict(size=0.15, opacity=0)))
