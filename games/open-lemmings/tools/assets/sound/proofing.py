"""Reads a score as a proofreader would, and raises on the first wrong note."""

from sound.arranging import Note, meetings, parallels
from sound.instruments import INSTRUMENTS
from sound.notation import Chord, Part, SoundError, Tune, chord_at, pitch


def fault(note: Note, tune: Tune, what: str) -> SoundError:
    bar, eighth = divmod(note.start, tune.bar)
    return SoundError(f"bar {bar + 1:g}, eighth {eighth + 1:g}: {what}")


def check_range(part: Part, notes: list[Note], tune: Tune) -> None:
    instrument = INSTRUMENTS[part.instrument]
    for note in notes:
        if not pitch(instrument.low) <= note.pitch <= pitch(instrument.high):
            raise fault(note, tune, f"outside the range {instrument.low} to {instrument.high}")


def check_harmony(notes: list[Note], chords: list[Chord], tune: Tune) -> None:
    """A note off the chord is of the mode, and if it meets a strong beat it resolves by step."""
    def fits(note: Note, time: float) -> bool:
        return note.pitch % 12 in chords[chord_at(chords, time)].tones

    for note, after in zip(notes, notes[1:] + notes[:1]):
        resolves = abs(after.pitch - note.pitch) <= 2 and fits(after, after.start)
        if not fits(note, note.start) and note.pitch % 12 not in tune.scale and not resolves:
            raise fault(note, tune, f"neither in the chord nor in {tune.key}")
        beats = [time for time in range(int(note.end + 0.99))
                 if time >= note.start and time % tune.bar in tune.strong_beats]
        if not resolves and not all(fits(note, beat) for beat in beats):
            raise fault(note, tune, "off the chord on a strong beat, and not resolved")


def check_semitones(notes: list[Note], melody: list[Note], tune: Tune) -> None:
    """A semitone against the melody, in any octave, may pass but not last."""
    for note, other in meetings(notes, melody):
        together = min(note.end, other.end) - max(note.start, other.start)
        if (note.pitch - other.pitch) % 12 in (1, 11) and together > 1:
            raise fault(note, tune, "a semitone against the melody")


def check_parallels(notes: list[Note], melody: list[Note], tune: Tune) -> None:
    for note in parallels(notes, melody):
        raise fault(note, tune, "parallel fifths or octaves with the melody")
