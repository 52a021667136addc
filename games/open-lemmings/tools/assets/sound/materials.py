"""What the effects are made of: glass, wood, paper, air, water and a small voice.

Each function gives one channel, with a peak of 1.
"""

from typing import Sequence

import numpy as np
from scipy import signal

from kit.noise import seeded
from sound.audio import RATE, Sound, faded, filtered, samples
from sound.notation import pitch

VOWELS = {"oo": (420, 1000), "oh": (620, 1150), "ah": (950, 1600), "ee": (450, 2600)}


def hertz(note: str) -> float:
    return 440 * 2 ** ((pitch(note) - 69) / 12)


def clock(seconds: float) -> Sound:
    return np.arange(samples(seconds)) / RATE


def curve(points: Sequence[float], seconds: float) -> Sound:
    """Frequencies that glide evenly through the points."""
    times = np.linspace(0, seconds, len(points))
    return np.exp(np.interp(clock(seconds), times, np.log(points)))


def phase(frequencies: Sound) -> Sound:
    return 2 * np.pi * np.cumsum(frequencies) / RATE


def shaped(sound: Sound, rise: float, fall: float) -> Sound:
    sound = faded(sound, rise, fall)
    return sound / np.abs(sound).max()


def noise(seconds: float, low: float, high: float) -> Sound:
    white = seeded(f"{seconds} {low} {high}").standard_normal(samples(seconds))
    return filtered(filtered(white, "bandpass", (low, high)), "lowpass", high * 1.3)


def struck(note: str, seconds: float, modes: list[tuple[float, float]]) -> Sound:
    """A body that rings at (ratio, strength) modes, of which the higher die sooner."""
    time = clock(seconds)
    rings = [strength * np.sin(2 * np.pi * hertz(note) * ratio * time)
             * np.exp(-5 * ratio ** 0.7 * time / seconds)
             for ratio, strength in modes if hertz(note) * ratio < 7000]
    return shaped(np.sum(rings, axis=0), 0.002, seconds / 3)


def glass(note: str, seconds: float = 0.6) -> Sound:
    return struck(note, seconds, [(1, 1), (1.004, 0.35), (2, 0.18), (2.76, 0.14), (5.4, 0.05)])


def metal(note: str, seconds: float) -> Sound:
    return struck(note, seconds, [(1, 1), (1.47, 0.7), (2.09, 0.55), (2.56, 0.3), (3.4, 0.2)])


def wood(note: str, seconds: float = 0.12) -> Sound:
    body = struck(note, seconds, [(1, 1), (2.57, 0.45), (3.93, 0.25), (6.2, 0.1)])
    knock = shaped(noise(seconds, 600, 2800) * np.exp(-clock(seconds) / 0.004), 0.001, 0.01)
    return shaped(body + 0.3 * knock, 0.001, 0.01)


def thud(frequency: float, seconds: float) -> Sound:
    """A soft blow. Its overtones carry it on small speakers."""
    angle = phase(frequency * (1 + 0.7 * np.exp(-clock(seconds) / 0.02)))
    tone = np.sin(angle) + 0.4 * np.sin(2 * angle) + 0.15 * np.sin(3 * angle)
    return shaped(tone * np.exp(-5 * clock(seconds) / seconds), 0.003, seconds / 3)


def paper(seconds: float, low: float = 900, high: float = 3600) -> Sound:
    """A rustle of small grains. Lower down it is crumbling earth."""
    grains = noise(seconds, 20, 130) ** 2
    return shaped(noise(seconds, low, high) * (grains / grains.mean() + 0.4) ** 0.7,
                  0.006, seconds * 0.9)


def air(seconds: float, *centres: float) -> Sound:
    """A breath whose colour glides through the frequencies."""
    band = signal.hilbert(noise(seconds, 20, min(centres) * 0.9))
    return shaped(np.real(band * np.exp(1j * phase(curve(centres, seconds) * 0.7))),
                  seconds * 0.4, seconds * 0.6)


def bubble(note: str, seconds: float = 0.08) -> Sound:
    tone = np.sin(phase(curve([hertz(note), hertz(note) * 1.7], seconds)))
    return shaped(tone, 0.003, seconds * 0.9)


def voice(notes: str, seconds: float, vowel: str = "oo") -> Sound:
    """A Lumikin sings one syllable, gliding through the notes."""
    frequencies = curve([hertz(note) for note in notes.split()], seconds)
    frequencies *= 1 + 0.012 * np.sin(2 * np.pi * 7 * clock(seconds))
    tone = np.zeros_like(frequencies)
    for harmonic in range(1, 7):
        formants = sum(1 / (1 + ((frequencies * harmonic - formant) / 220) ** 2)
                       for formant in VOWELS[vowel])
        tone += np.sin(phase(frequencies * harmonic)) * (formants + (harmonic == 1)) / harmonic
    return shaped(tone, 0.02, seconds * 0.55)
