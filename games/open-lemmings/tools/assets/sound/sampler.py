"""Sounds notes through FluidSynth, and makes up for the sound font's uneven and late ones."""

import struct
import subprocess
import tempfile
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np
from scipy import ndimage

from sound.audio import RATE, Sound, burst_loudness, gain, interleaved, samples
from sound.instruments import Instrument
from sound.notation import SoundError, pitch

SOUND_FONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
LEAD = 0.1  # seconds before a part's first beat, so that a note can come early
TAIL = 3.0  # seconds after its last, for notes to die away
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
BANK_HIGH, BANK_LOW, VOLUME, EXPRESSION = 0, 32, 7, 11
CHANNELS = [channel for channel in range(16) if channel != 9]  # the tenth plays only drums
Event = tuple[float, list[int]]  # a time in seconds, and a MIDI message


@dataclass
class Stroke:
    """A note as it is played, in seconds."""

    start: float
    end: float
    pitch: int
    velocity: int = 70
    trim: float = 0  # dB
    expression: list[int] = field(default_factory=lambda: [127])  # spread evenly over the note


def events(instrument: Instrument, strokes: list[Stroke]) -> list[Event]:
    """The notes take the channels in turn, so that each has a volume and a swell of its own."""
    result: list[Event] = [
        (-LEAD, message) for channel in CHANNELS for message in (
            [CONTROL | channel, BANK_HIGH, instrument.bank // 128],
            [CONTROL | channel, BANK_LOW, instrument.bank % 128],
            [PROGRAM | channel, instrument.program])]
    for stroke, channel in zip(strokes, cycle(CHANNELS)):
        times = np.linspace(stroke.start, stroke.end, len(stroke.expression), endpoint=False)
        volume = min(127, round(64 * gain(stroke.trim / 2)))  # amplitude goes as its square
        result += [(time, [CONTROL | channel, EXPRESSION, value])
                   for time, value in zip(times, stroke.expression)]
        result += [(stroke.start, [CONTROL | channel, VOLUME, volume]),
                   (stroke.start, [NOTE_ON | channel, stroke.pitch, stroke.velocity]),
                   (stroke.end, [NOTE_OFF | channel, stroke.pitch, 0])]
    return sorted(result, key=lambda event: event[0])


def midi_file(timeline: list[Event], end: float) -> bytes:
    """One track, in which a tick is a millisecond."""
    track, now = bytearray(), 0
    for seconds, message in [*timeline, (end, [0xFF, 0x2F, 0])]:
        wait = round((seconds + LEAD) * 1000) - now
        now += wait
        track += bytes([0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F, *message])
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def render(instrument: Instrument, strokes: list[Stroke], seconds: float) -> Sound:
    """The dry stereo sound, from LEAD before the first beat to TAIL after `seconds`."""
    if not SOUND_FONT.exists():
        raise SoundError(f"{SOUND_FONT} is missing: install musescore-general-soundfont-small")
    settings = ["synth.dynamic-sample-loading=1", "synth.lock-memory=0", "player.reset-synth=0",
                "synth.midi-bank-select=mma", "synth.default-soundfont="]
    with tempfile.TemporaryDirectory() as folder:
        setup, score, output = (Path(folder, name) for name in ("setup", "part.mid", "part.raw"))
        # The 0 selects no preset, which spares a second of unpacking the piano.
        setup.write_text(f"load {SOUND_FONT} 0\n")
        score.write_bytes(midi_file(events(instrument, strokes), seconds + TAIL))
        subprocess.run(
            ["fluidsynth", "-niq", "-R0", "-C0", "-g1", f"-r{RATE}", "-Traw", "-Ofloat", "-Elittle",
             *(f"-o{setting}" for setting in settings), f"-f{setup}", f"-F{output}", str(score)],
            check=True, stdout=subprocess.DEVNULL)
        return interleaved(output.read_bytes(), 2)[:, :samples(LEAD + seconds + TAIL)]


@cache
def audition(instrument: Instrument) -> dict[int, tuple[float, float]]:
    """For each pitch: the dB that even it with the rest, and the seconds it takes to speak."""
    pitches = range(pitch(instrument.low), pitch(instrument.high) + 1)
    strokes = [Stroke(1.6 * index, 1.6 * index + 0.9, note) for index, note in enumerate(pitches)]
    sound = render(instrument, strokes, strokes[-1].end)
    notes = [sound[:, samples(LEAD + stroke.start):samples(LEAD + stroke.end)]
             for stroke in strokes]
    levels = np.array([burst_loudness(note) for note in notes])
    swells = [ndimage.uniform_filter1d(np.abs(note).sum(axis=0), samples(0.01)) for note in notes]
    delays = [float(np.argmax(swell > swell.max() / 3)) / RATE for swell in swells]
    return dict(zip(pitches, zip(np.median(levels) - levels, delays)))


def play(instrument: Instrument, strokes: list[Stroke], seconds: float) -> Sound:
    """As `render`, with the notes evened out and slow speakers started early."""
    def corrected(stroke: Stroke) -> Stroke:
        trim, delay = audition(instrument)[stroke.pitch]
        early = min(delay, 0.8 * LEAD)
        return replace(stroke, start=stroke.start - early, end=stroke.end - early / 2,
                       trim=stroke.trim + trim)

    return render(instrument, [corrected(stroke) for stroke in strokes], seconds)
