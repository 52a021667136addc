"""Gives a part's notes a player's touch, breath and timing."""

import numpy as np

from kit.noise import Random
from sound.arranging import Note
from sound.instruments import INSTRUMENTS, QUIET_DRUMS
from sound.notation import LINES, Chord, Part, Role, Tune, chord_at
from sound.sampler import Stroke


def touch(note: Note, centre: float, tune: Tune) -> float:
    """The velocity: more on strong beats, on high notes, and in the middle of four bars."""
    arch = np.sin(np.pi * (note.start / (4 * tune.bar) % 1))
    accent = 5 if note.start % tune.bar in tune.strong_beats else -4 if note.start % 1 else 0
    return float(64 + 8 * arch + accent + np.clip(0.4 * (note.pitch - centre), -4, 4))


def breath(seconds: float) -> list[int]:
    """A blown or bowed note swells a little and tapers, the more so the longer it is."""
    depth = min(1.0, seconds / 1.6)
    return [round(112 + depth * (14 * np.sin(np.pi * at) - 22 * at ** 3))
            for at in np.linspace(0, 1, 2 + int(depth * 40))]


def perform(part: Part, notes: list[Note], chords: list[Chord], tune: Tune,
            random: Random) -> list[Stroke]:
    ring = INSTRUMENTS[part.instrument].ring
    centre = float(np.mean([note.pitch for note in notes]))
    strokes = []
    for note in notes:
        start = tune.seconds(note.start) + float(np.clip(random.normal(0, 0.005), -0.012, 0.012))
        end = tune.seconds(note.end)
        if ring and part.role not in (*LINES, Role.BASS):  # as with a pedal, lifted at each chord
            chord = chords[chord_at(chords, note.start)]
            end = max(end, min(end + ring, tune.seconds(chord.start + chord.length)))
        velocity = round(touch(note, centre, tune) + random.normal(0, 2))
        stroke = Stroke(start, end, note.pitch, velocity)
        if not ring and part.role is not Role.PAD:
            stroke.expression = breath(end - start)
        if part.role is Role.DRUMS and note.pitch in QUIET_DRUMS:
            stroke.trim = -7
        strokes.append(stroke)
    return strokes
