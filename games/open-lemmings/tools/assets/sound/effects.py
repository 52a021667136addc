"""The effects. Their pitches are from D major pentatonic, so that any of them agree together."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from sound import audio
from sound.audio import Sound, samples
from sound.materials import air, bubble, glass, metal, paper, thud, voice, wood

# Loudness by role, in LUFS: the oftener a sound comes, the quieter it is.
WORK, SMALL, EVENT, NEWS = -27.0, -23.0, -19.0, -16.0
Layer = tuple[float, float, Sound]  # its start in seconds, its strength, its sound


@dataclass
class Effect:
    level: float
    layers: list[Layer]
    room: float = 0.2  # seconds of reverberation

    def render(self) -> Sound:
        dry = np.zeros((1, max(samples(start) + len(sound) for start, _, sound in self.layers)))
        for start, strength, sound in self.layers:
            dry[0, samples(start):][:len(sound)] += strength * sound
        wet = audio.in_room(dry, self.room, wet=-15)[0]
        audible = np.flatnonzero(np.abs(wet) > np.abs(wet).max() * audio.gain(-54))
        # A moment of silence first, or the codec smears the attack onto the first sample.
        return np.pad(audio.faded(wet[:audible[-1]], 0.0005, 0.02), (samples(0.003), 0))[None]


def run(material: Callable[[str], Sound], notes: str, gap: float, start: float = 0,
        strength: float = 1, change: float = 1) -> list[Layer]:
    """One note after another, each `change` times as strong as the last."""
    return [(start + index * gap, strength * change ** index, material(note))
            for index, note in enumerate(notes.split())]


EFFECTS = {
    # Coming and going
    "hatch": Effect(NEWS, [
        *run(wood, "D4 A3", 0.07, strength=0.8), (0.12, 0.3, air(0.6, 400, 900)),
        *run(lambda note: wood(note, 0.05), "A3 B3 D4 E4 F#4 A4", 0.055, 0.18, 0.3),
        (0.56, 0.7, thud(147, 0.2)), *run(glass, "D5 A5 E6", 0.09, 0.58, 0.6)], 0.9),
    "release": Effect(WORK, [(0, 0.35, paper(0.07)), (0.01, 1, bubble("A4", 0.09)),
                             (0.06, 0.3, glass("A5", 0.2))]),
    "land": Effect(WORK, [(0, 1, thud(165, 0.09)), (0, 0.35, paper(0.06, 500, 2000))]),
    "turn": Effect(WORK, [(0, 0.6, wood("E4", 0.06)), (0.02, 1, voice("E5 A5", 0.07))]),
    "home": Effect(EVENT, [(0, 0.4, voice("A5 D6", 0.1, "ee")), (0, 0.7, glass("A5", 0.4)),
                           (0.07, 0.9, glass("D6", 0.7)), (0.14, 0.7, glass("F#6", 0.8))], 0.8),
    # Skills
    "assign": Effect(EVENT, [(0, 0.7, wood("D5", 0.07)), (0.06, 0.45, glass("A5", 0.3)),
                             (0.015, 0.8, voice("D5 A5 A5", 0.12, "ah"))]),
    "refuse": Effect(SMALL, [(0, 0.5, wood("B3")), (0, 0.9, voice("F#4 F#4", 0.08)),
                             (0.12, 1, voice("E4 D4", 0.13))]),
    "climb": Effect(WORK, [(0, 0.6, paper(0.05)), *run(wood, "A4 B4", 0.07, change=0.7)]),
    "glide": Effect(SMALL, [(0, 0.8, paper(0.13, 600, 3000)), (0.07, 0.8, thud(196, 0.12)),
                            (0.05, 0.5, air(0.4, 1300, 700)),
                            (0.1, 0.35, voice("A5 B5 A5", 0.25))]),
    "block": Effect(SMALL, [(0, 1, thud(123, 0.16)), (0, 0.7, wood("D4")),
                            (0.05, 0.7, voice("A4 A4 F#4", 0.14, "oh"))]),
    "brick": Effect(WORK, [(0, 1, wood("A4", 0.09)), (0.035, 0.4, wood("D5", 0.06))]),
    "brick_warning": Effect(EVENT, [(0, 0.8, wood("A4", 0.09)), (0, 1, glass("B5", 0.16)),
                                    (0.09, 0.8, glass("B5", 0.28))]),
    "shrug": Effect(SMALL, [(0, 0.8, voice("A4 F#4", 0.12, "oh")),
                            (0.15, 1, voice("E4 F#4 B4", 0.22))]),
    "bash": Effect(WORK, [(0, 1, thud(140, 0.11)), (0, 0.5, wood("A3", 0.07)),
                          (0.015, 0.7, paper(0.17, 400, 1800))]),
    "mine": Effect(WORK, [(0, 0.8, wood("F#5", 0.05)), (0.005, 0.7, thud(185, 0.08)),
                          (0.03, 0.7, paper(0.17, 600, 2400))]),
    "dig": Effect(WORK, [(0, 1, paper(0.13, 300, 1400)), (0, 0.4, thud(110, 0.1)),
                         (0.1, 0.4, paper(0.1, 800, 2600))]),
    "steel": Effect(EVENT, [(0, 0.5, wood("D5", 0.04)), (0, 1, metal("B5", 0.4)),
                            (0.085, 0.25, metal("B5", 0.25))], 0.4),
    "fuse": Effect(SMALL, [(0, 1, wood("E5", 0.06)), (0.005, 0.25, paper(0.08, 2000, 4200))]),
    "burst": Effect(NEWS, [(0, 1, thud(92, 0.35)), (0, 0.5, bubble("D4", 0.05)),
                           (0, 0.7, paper(0.4, 250, 1800)),
                           *run(glass, "A6 E6 F#6 B5 D6 A5", 0.055, 0.07, 0.22, 0.85)], 0.7),
    # A light goes out
    "splat": Effect(SMALL, [(0, 0.9, thud(131, 0.13)), (0, 0.4, paper(0.12)),
                            (0.05, 0.3, air(0.3, 1200, 500)),
                            *run(glass, "F#5 D5 B4", 0.11, 0.05, 0.55, 0.7)], 0.6),
    "splash": Effect(SMALL, [(0, 1, bubble("D4", 0.11)), (0.01, 0.7, paper(0.35, 700, 3600)),
                             *run(bubble, "B4 F#5 A4 E5 A5", 0.07, 0.1, 0.55, 0.75)], 0.5),
    "sizzle": Effect(SMALL, [(0, 0.9, paper(0.55, 1700, 4000)), (0, 0.4, air(0.45, 1500, 600)),
                             *run(bubble, "A3 D4 B3", 0.12, 0, 0.7, 0.6)]),
    "trap": Effect(EVENT, [(0, 0.4, air(0.09, 700, 1800)), *run(wood, "B4 D4", 0.035, 0.06),
                           (0.095, 0.8, thud(117, 0.16)),
                           (0.17, 0.4, voice("B5 A5 D5", 0.22))], 0.4),
    "fall_out": Effect(SMALL, [(0, 1, voice("A5 B5 A5 F#5 D5 B4 F#4", 0.7)),
                               (0, 0.3, air(0.7, 1300, 400))], 0.9),
    # The player's tools
    "rewind": Effect(SMALL, [
        *run(lambda note: glass(note, 0.25)[::-1], "F#6 D6 A5 E5", 0.06, strength=0.7),
        (0, 0.35, air(0.42, 1800, 600))]),
    "hint": Effect(EVENT, [*run(glass, "E5 A5 B5", 0.11, strength=0.7),
                           (0.36, 0.7, glass("E6", 0.9))], 1.0),
    "medal": Effect(NEWS, [(0, 0.6, wood("D4", 0.2)), *run(glass, "D5 F#5 A5 D6", 0.075),
                           *run(lambda note: glass(note, 1.3), "D5 A5 F#6 A6", 0.02, 0.36, 0.7)],
                    1.2),
    "swing": Effect(SMALL, [(0, 1, air(0.5, 350, 1000, 450)), (0.4, 0.35, wood("D4", 0.1))]),
    "select": Effect(SMALL, [(0, 1, wood("D5", 0.08)), (0.005, 0.4, glass("D6", 0.15))]),
    "menu_move": Effect(WORK, [(0, 1, wood("A4", 0.06)), (0, 0.25, paper(0.04))]),
    "menu_confirm": Effect(EVENT, [(0, 0.6, wood("D5")), (0, 0.7, glass("D5", 0.25)),
                                   (0.07, 1, glass("A5", 0.4))], 0.4),
    "menu_back": Effect(SMALL, [*run(wood, "A4 D4", 0.075), (0.075, 0.4, glass("D5", 0.25))]),
}
