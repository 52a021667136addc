"""Measures the Ogg files as a player decodes them, and raises when one is out of bounds."""

from pathlib import Path

import numpy as np

from sound import audio
from sound.audio import RATE, Sound, samples
from sound.notation import SoundError

MUSIC_LUFS = -20.0
HIGHEST_PEAK = -1.5
MOST_MEGABYTES = 10.0


def bounded(what: str, value: float, low: float = -np.inf, high: float = np.inf) -> str:
    """The figure as text, if it is in bounds."""
    if not low <= value <= high:
        raise SoundError(f"{what} is {value:.2f}, outside {low:g} to {high:g}")
    return f"{what} {value:.2f}"


def level(sound: Sound) -> float:
    return audio.decibels(np.sqrt(np.mean(sound ** 2)))


def measure_effect(path: Path, target: float) -> list[str]:
    sound, _ = audio.read_ogg(path)
    treble = audio.filtered(sound, "highpass", 6000)
    return [bounded("seconds", sound.shape[1] / RATE, 0.03, 5),
            bounded("LUFS", audio.burst_loudness(sound), target - 1, target + 1),
            bounded("peak dB", audio.true_peak(sound), high=HIGHEST_PEAK),
            bounded("treble dB", level(treble) - level(sound), high=-15),
            bounded("ends dB", audio.decibels(np.abs(sound[:, [0, -1]]).max()), high=-45)]


def measure_seam(lap: Sound, beyond: Sound) -> list[str]:
    """`beyond` is what follows the lap in the file: the jump back must sound the same as that."""
    moment, phrase = samples(0.02), samples(3)
    before, after = lap[:, -moment:], lap[:, :moment]
    # A click is a step at the seam that is larger than any near it.
    step = np.abs(after[:, 0] - before[:, -1]).max() / np.abs(np.diff([before, after])).max()
    change = audio.loudness(lap[:, :phrase]) - audio.loudness(lap[:, -phrase:])
    return [bounded("seam step", step, high=1.5),
            bounded("seam mismatch dB", level(after - beyond[:, :moment]) - level(after), high=-12),
            bounded("seam level LU", change, -4, 4)]


def measure_music(path: Path) -> list[str]:
    sound, fields = audio.read_ogg(path)
    start = int(fields["TAG:LOOPSTART"])
    end = start + int(fields["TAG:LOOPLENGTH"])
    lap = sound[:, start:end]
    return [bounded("seconds", lap.shape[1] / RATE, low=60),
            bounded("LUFS", audio.loudness(lap), MUSIC_LUFS - 0.25, MUSIC_LUFS + 0.25),
            bounded("peak dB", audio.true_peak(sound), high=HIGHEST_PEAK),
            *measure_seam(lap, sound[:, end:])]


def measure_folder(folder: Path) -> str:
    size = sum(path.stat().st_size for path in folder.rglob("*.ogg"))
    return bounded("megabytes in all", size / 1e6, high=MOST_MEGABYTES)
