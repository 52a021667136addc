"""Turns a part into notes: written lines as they stand, and patterns by way of the chords."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from sound.instruments import DRUMS, INSTRUMENTS
from sound.notation import (Chord, Part, Role, Sign, SoundError, Tune, chord_at, pitch, read_signs)

Voicing = tuple[int, ...]
LOWEST_BASS = pitch("A1")


@dataclass
class Note:
    start: float  # in eighths
    length: float
    pitch: int

    @property
    def end(self) -> float:
        return self.start + self.length


def at_or_above(floor: int, pitch_class: int) -> int:
    return floor + (pitch_class - floor) % 12


def is_parallel(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    """Whether two voices move together in fifths or octaves, and so sound like one."""
    interval = abs(before[1] - before[0]) % 12
    return (interval in (0, 7) and before[0] != after[0]
            and after[0] - before[0] == after[1] - before[1])


def meetings(notes: list[Note], melody: list[Note]) -> list[tuple[Note, Note]]:
    """The pairs of notes that sound together, in order."""
    return [(note, other) for note in notes for other in melody
            if note.start < other.end and other.start < note.end]


def parallels(notes: list[Note], melody: list[Note]) -> list[Note]:
    """The notes that are reached in parallel with the melody."""
    return [after[0] for before, after in pairwise(meetings(notes, melody))
            if is_parallel((before[0].pitch, before[1].pitch), (after[0].pitch, after[1].pitch))]


def voicings(chords: list[Chord], floor: int) -> list[Voicing]:
    """Three voices for each chord, by the path with least motion and fewest rough moments."""
    def roughness(voices: Voicing) -> float:
        semitones = sum((high - low) % 12 == 1 for low, high in combinations(voices, 2))
        return 8 * semitones + 0.3 * (voices[2] - floor)

    def motion(before: Voicing, after: Voicing) -> float:
        parallels = sum(map(is_parallel, combinations(before, 2), combinations(after, 2)))
        return sum(abs(a - b) for a, b in zip(before, after)) + 8 * parallels

    paths: list[tuple[float, list[Voicing]]] = [(0, [])]
    for chord in chords:
        tones = set(chord.tones[-3:])  # a chord of four leaves its root to the bass
        choices = [voices for voices in combinations(range(floor, floor + 17), 3)
                   if {voice % 12 for voice in voices} == tones and voices[2] - voices[0] < 12]
        paths = [min((cost + roughness(voices) + (motion(path[-1], voices) if path else 0),
                      path + [voices]) for cost, path in paths) for voices in choices]
    return min(paths)[1]


def bass_line(chords: list[Chord], floor: int) -> list[int]:
    """Each chord's bass note, in the octave that keeps the line low and moving by small steps."""
    paths: list[tuple[float, list[int]]] = [(0, [])]
    for chord in chords:
        lowest = at_or_above(floor, chord.bass)
        paths = [min((cost + abs(note - floor - 7) * 0.4 + (abs(note - path[-1]) if path else 0),
                      path + [note]) for cost, path in paths)
                 for note in range(lowest, floor + 18, 12)]
    return min(paths)[1]


def bass_choices(word: str, tones: list[int], here: int, target: int, floor: int) -> list[int]:
    """The pitches that a sign may stand for, the best first."""
    others = sorted((note for note in range(floor, floor + 22) if note % 12 in tones),
                    key=lambda note: (note == here, abs(note - here)))
    if word == "R":
        return [here]
    if word == ">":
        return sorted(others, key=lambda note: (note in (here, target), abs(note - target)))
    if word in ("3", "5"):
        wanted = tones[0] if here % 12 != tones[0] else tones[1 if word == "3" else 2]
        return sorted(others, key=lambda note: note % 12 != wanted)
    raise SoundError(f"'{word}' is not a sign of the bass")


def bass_notes(signs: list[Sign], chords: list[Chord], floor: int,
               melody: list[Note]) -> list[Note]:
    """Each sign's best pitch, or its next best where that avoids parallels with the melody."""
    line = bass_line(chords, floor)
    choices = []
    for sign in signs:
        at = chord_at(chords, sign.start)
        target = line[(at + 1) % len(line)]
        choices.append(bass_choices(sign.word, chords[at].tones, line[at], target, floor))
    notes = [Note(sign.start, sign.length, best) for sign, (best, *_) in zip(signs, choices)]
    for index, pitches in enumerate(choices):
        before, after = notes[:index][-1:], notes[index + 1:index + 2]
        notes[index] = min((replace(notes[index], pitch=choice) for choice in pitches),
                           key=lambda note: len(parallels([*before, note, *after], melody)))
    return notes


def figure_notes(signs: list[Sign], chords: list[Chord], floor: int) -> list[Note]:
    voiced = voicings(chords, floor)
    notes = []
    for sign in signs:
        if not set(sign.word) <= set("123456"):
            raise SoundError(f"'{sign.word}' is not a set of voices")
        voices = voiced[chord_at(chords, sign.start)]
        for digit in sign.word:
            octave, voice = divmod(int(digit) - 1, 3)
            notes.append(Note(sign.start, sign.length, voices[voice] + 12 * octave))
    return notes


def pad_notes(chords: list[Chord], floor: int) -> list[Note]:
    """Held chords, with the notes that two chords share tied over."""
    notes: list[Note] = []
    for chord, voices in zip(chords, voicings(chords, floor)):
        held = {note.pitch: note for note in notes if note.end == chord.start}
        for voice in voices:
            if voice in held:
                held[voice].length += chord.length
            else:
                notes.append(Note(chord.start, chord.length, voice))
    return notes


def arrange(part: Part, chords: list[Chord], tune: Tune, melody: list[Note]) -> list[Note]:
    if part.instrument not in INSTRUMENTS:
        raise SoundError("no such instrument")
    instrument = INSTRUMENTS[part.instrument]
    if part.role is Role.PAD:
        return pad_notes(chords, pitch(instrument.home))
    signs = read_signs(part.text, tune, int(chords[-1].start // tune.bar) + 1)
    if part.role is Role.BASS:
        return bass_notes(signs, chords, max(LOWEST_BASS, pitch(instrument.low)), melody)
    if part.role in (Role.FIGURE, Role.SPARKLE):
        return figure_notes(signs, chords, pitch(instrument.home))
    names = DRUMS if part.role is Role.DRUMS else {}
    return [Note(sign.start, sign.length, names.get(sign.word) or pitch(sign.word))
            for sign in signs]
