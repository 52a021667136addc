"""From a score to a stereo mix, in which each part is as loud as its role asks."""

from contextlib import contextmanager
from typing import Iterator

import numpy as np

from kit.noise import Random, seeded
from sound import audio, proofing
from sound.arranging import Note, arrange
from sound.audio import Sound, samples
from sound.instruments import INSTRUMENTS
from sound.notation import LINES, Part, Role, Section, SoundError, Tune, read_chords
from sound.playing import perform
from sound.sampler import LEAD, TAIL, play

PANS = {Role.COUNTER: 0.35, Role.FIGURE: -0.35, Role.SPARKLE: 0.5, Role.DRUMS: 0.15}
WORKING_LEVEL = -24.0
MELODY_LEAD = 1.5  # the least LU by which the melody tops everything else together


@contextmanager
def within(place: str) -> Iterator[None]:
    """Adds the place to the message of a fault."""
    try:
        yield
    except SoundError as error:
        raise SoundError(f"{place}: {error}") from None


def proofread(section: Section, tune: Tune) -> list[list[Note]]:
    """The notes of each part, checked. The first part is the melody."""
    chords = read_chords(section.chords, tune)
    arranged: list[list[Note]] = []
    for part in section.parts:
        with within(part.instrument):
            notes = arrange(part, chords, tune, arranged[0] if arranged else [])
            proofing.check_range(part, notes, tune)
            if part.role in LINES:
                proofing.check_harmony(notes, chords, tune)
            if part.role is Role.COUNTER:
                proofing.check_semitones(notes, arranged[0], tune)
            if part.role in (Role.COUNTER, Role.BASS):
                proofing.check_parallels(notes, arranged[0], tune)
        arranged.append(notes)
    return arranged


def seated(sound: Sound, part: Part) -> Sound:
    """The part at its place and level, without rumble or edge."""
    sound = audio.filtered(sound, "highpass", 45 if part.role is Role.BASS else 110)
    sound = audio.filtered(sound, "lowpass", 2000 if part.role is Role.BASS else 7000)
    # Presets lean to one side, as in an orchestra: centre them first.
    sound /= np.sqrt(np.mean(sound ** 2, axis=1, keepdims=True)) * 10
    pan = PANS.get(part.role, 0)
    sound *= np.sqrt([[1 - pan], [1 + pan]])
    return sound * audio.gain(WORKING_LEVEL + part.role.value - audio.loudness(sound))


def mix_section(section: Section, tune: Tune, random: Random) -> tuple[Sound, float]:
    """The dry sound, and the LU by which its melody stands out."""
    chords = read_chords(section.chords, tune)
    seconds = tune.seconds(tune.eighths(section))
    melody, *others = [
        seated(play(INSTRUMENTS[part.instrument], perform(part, notes, chords, tune, random),
                    seconds), part)
        for part, notes in zip(section.parts, proofread(section, tune))]
    accompaniment = np.sum(others, axis=0)
    lead = audio.loudness(melody) - audio.loudness(accompaniment)
    if lead < MELODY_LEAD:
        raise SoundError(f"the melody stands only {lead:.1f} LU above the accompaniment")
    return melody + accompaniment, lead


def mix(name: str, tune: Tune) -> tuple[Sound, int, float]:
    """The sound with its lead and tail, its written length in samples, the melody's least lead."""
    random = seeded(name)
    starts = [samples(tune.seconds(eighths))
              for eighths in np.cumsum([0, *map(tune.eighths, tune.sections)])]
    dry = np.zeros((2, starts[-1] + samples(LEAD + TAIL) + 1))
    leads = []
    for number, (section, start) in enumerate(zip(tune.sections, starts), 1):
        with within(f"section {number}"):
            sound, lead = mix_section(section, tune, random)
        # Over its last two bars, a section swells or fades to the level of the next.
        ramp = [samples(LEAD + tune.seconds(tune.eighths(section) - bars * tune.bar))
                for bars in (2, 0)]
        levels = [section.level, tune.sections[number % len(tune.sections)].level]
        dry[:, start:start + sound.shape[1]] += sound * np.interp(
            np.arange(sound.shape[1]), ramp, [audio.gain(level) for level in levels])
        leads.append(lead)
    return audio.in_room(dry, tune.room, wet=-13 + 2 * tune.room), starts[-1], min(leads)


def looped(sound: Sound, length: int) -> Sound:
    """One lap with the tail folded onto its start, and LEAD more at each end.

    The margins keep the loop points away from the file's ends, where a codec is least exact.
    """
    laps = np.pad(sound, ((0, 0), (0, -sound.shape[1] % length)))
    lap = laps.reshape(2, -1, length).sum(axis=1)
    return audio.faded(np.hstack([lap, lap[:, :2 * samples(LEAD)]]), LEAD / 2, LEAD / 2)
