"""How a tune is written down, and how that is read. docs/lumikins/sound.md explains the signs."""

import re
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate

# The eighth notes from each strong beat to the next.
METRES = {"2/4": [4], "3/4": [6], "4/4": [4, 4], "5/4": [6, 4], "6/8": [3, 3], "7/8": [4, 3],
          "9/8": [3, 3, 3], "12/8": [6, 6]}
MODES = {"major": [0, 2, 4, 5, 7, 9, 11], "dorian": [0, 2, 3, 5, 7, 9, 10],
         "lydian": [0, 2, 4, 6, 7, 9, 11], "mixolydian": [0, 2, 4, 5, 7, 9, 10],
         "minor": [0, 2, 3, 5, 7, 8, 10], "hijaz": [0, 1, 4, 5, 7, 8, 10]}
QUALITIES = {"": [0, 4, 7], "m": [0, 3, 7], "dim": [0, 3, 6], "sus4": [0, 5, 7], "sus2": [0, 2, 7],
             "6": [0, 4, 7, 9], "m6": [0, 3, 7, 9], "7": [0, 4, 7, 10], "m7": [0, 3, 7, 10],
             "maj7": [0, 4, 7, 11], "m7b5": [0, 3, 6, 10], "add9": [0, 4, 7, 2]}
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
NAME = "[A-G][#b]?"


class SoundError(Exception):
    """A fault in a score or in what was made from it."""


class Role(Enum):
    """What a part does. The value is its loudness in LU against the melody."""

    MELODY = 0.0
    COUNTER = -6.5
    BASS = -8.5
    FIGURE = -9.0
    PAD = -12.0
    SPARKLE = -15.0
    DRUMS = -17.0


LINES = (Role.MELODY, Role.COUNTER)  # the parts that are written out note by note


@dataclass
class Part:
    role: Role
    instrument: str
    text: str


@dataclass
class Section:
    level: float  # LU against the tune's loudest section
    chords: str
    parts: list[Part]


@dataclass
class Tune:
    key: str
    metre: str
    tempo: float  # quarter notes a minute
    room: float  # seconds of reverberation
    sections: list[Section]
    swing: float = 0  # how late each second eighth comes, in eighths

    @property
    def bar(self) -> int:
        return sum(METRES[self.metre])

    @property
    def strong_beats(self) -> list[int]:
        return [0, *accumulate(METRES[self.metre][:-1])]

    @property
    def scale(self) -> set[int]:
        tonic, mode = self.key.split()
        return {(pitch_class(tonic) + step) % 12 for step in MODES[mode]}

    def eighths(self, section: Section) -> int:
        return len(bars(section.chords)) * self.bar

    def seconds(self, eighths: float) -> float:
        return (eighths + self.swing * (1 - abs(eighths % 2 - 1))) * 30 / self.tempo


@dataclass
class Sign:
    """A word of the score, with its time in eighths from the start of its section."""

    start: float
    length: float
    word: str


@dataclass
class Chord:
    start: float
    length: float
    tones: list[int]  # pitch classes: the root, the third, the fifth, and any other
    bass: int


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def pitch(word: str) -> int:
    """The MIDI number of a note such as F#4. C4 is middle C."""
    if not re.fullmatch(NAME + r"\d", word):
        raise SoundError(f"'{word}' is not a note")
    return LETTERS[word[0]] + word.count("#") - word.count("b") + 12 * (int(word[-1]) + 1)


def bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def read_signs(text: str, tune: Tune, count: int) -> list[Sign]:
    """The signs of `count` bars. A shorter text is repeated."""
    written = bars(text)
    if not written or count % len(written):
        raise SoundError(f"{len(written)} bars do not fill a section of {count}")
    signs: list[Sign] = []
    for number, bar in enumerate(written * (count // len(written))):
        if len(bar) != tune.bar:
            raise SoundError(f"bar {number + 1} has {len(bar)} eighths, not {tune.bar}")
        for eighth, group in enumerate(bar, number * tune.bar):
            words = group.split(",")
            for index, word in enumerate(words):
                if word == "-" and signs:
                    signs[-1].length += 1 / len(words)
                else:
                    signs.append(Sign(eighth + index / len(words), 1 / len(words), word))
    return [sign for sign in signs if sign.word != "."]


def read_chords(text: str, tune: Tune) -> list[Chord]:
    """A bar has one chord, or one for each strong beat."""
    chords = []
    for number, bar in enumerate(bars(text)):
        lengths = [tune.bar] if len(bar) == 1 else METRES[tune.metre]
        if len(bar) != len(lengths):
            raise SoundError(f"bar {number + 1} has {len(bar)} chords, in {tune.metre}")
        for word, start, length in zip(bar, tune.strong_beats, lengths):
            match = re.fullmatch(f"({NAME})([^/]*)(?:/({NAME}))?", word)
            if not match or match[2] not in QUALITIES:
                raise SoundError(f"bar {number + 1}: '{word}' is not a chord")
            tones = [(pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]]]
            chords.append(
                Chord(number * tune.bar + start, length, tones, pitch_class(match[3] or match[1])))
    return chords


def chord_at(chords: list[Chord], time: float) -> int:
    """The index of the chord that sounds then."""
    return sum(chord.start <= time for chord in chords) - 1


def melody(instrument: str, notes: str) -> Part:
    return Part(Role.MELODY, instrument, notes)


def counter(instrument: str, notes: str) -> Part:
    return Part(Role.COUNTER, instrument, notes)


def bass(instrument: str, pattern: str) -> Part:
    return Part(Role.BASS, instrument, pattern)


def figure(instrument: str, pattern: str) -> Part:
    return Part(Role.FIGURE, instrument, pattern)


def sparkle(instrument: str, pattern: str) -> Part:
    return Part(Role.SPARKLE, instrument, pattern)


def pad(instrument: str) -> Part:
    return Part(Role.PAD, instrument, "")


def drums(pattern: str) -> Part:
    return Part(Role.DRUMS, "kit", pattern)
