"""Samples: filters, a room, loudness, and Ogg files. A sound has a row for each channel."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from kit.noise import seeded

Sound = NDArray[np.float64]
RATE = 44100
# The ear's weighting from ITU-R BS.1770, a high shelf and a high pass, at this rate.
K_WEIGHTING = [[1.5308412, -2.6509800, 1.1690791, 1, -1.6636551, 0.7125954],
               [1, -2, 1, 1, -1.9891697, 0.9891990]]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def filtered(sound: Sound, kind: str, hertz: float | tuple[float, float]) -> Sound:
    return signal.sosfilt(signal.butter(2, hertz, kind, fs=RATE, output="sos"), sound)


def faded(sound: Sound, rise: float, fall: float) -> Sound:
    time = np.arange(sound.shape[-1]) / RATE
    ramp = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    return sound * np.sin(ramp * np.pi / 2) ** 2


def reverberation(sound: Sound, seconds: float) -> Sound:
    """What a room gives back: as strong as the sound, and 60 dB down after `seconds`."""
    time = np.arange(samples(seconds)) / RATE
    noise = seeded("room").standard_normal((len(sound), len(time)))
    # Walls soak up the treble first.
    echoes = (filtered(noise, "bandpass", (180, 1800)) * 1e-3 ** (time / seconds)
              + filtered(noise, "bandpass", (1800, 6000)) * 1e-6 ** (time / seconds) * 0.6)
    wet = signal.oaconvolve(sound, faded(echoes, 0.04, 0.05), axes=1)
    return wet * np.sqrt(np.sum(sound ** 2) / np.sum(wet ** 2))


def in_room(sound: Sound, seconds: float, wet: float) -> Sound:
    """The sound with its reverberation, at `wet` dB."""
    result = reverberation(sound, seconds) * gain(wet)
    result[:, :sound.shape[1]] += sound
    return result


def powers(sound: Sound, window: float) -> Sound:
    """The weighted power in windows of so many seconds, which overlap by three quarters."""
    size = samples(window)
    power = np.sum(signal.sosfilt(K_WEIGHTING, sound) ** 2, axis=0)
    total = np.cumsum(np.pad(power, (1, max(0, size - len(power)))))
    return (total[size::size // 4] - total[:-size:size // 4]) / size


def lufs(power: float) -> float:
    return decibels(np.sqrt(power)) - 0.691


def loudness(sound: Sound) -> float:
    """Integrated loudness in LUFS, with the standard's two gates."""
    blocks = powers(sound, 0.4)
    blocks = blocks[blocks > 1.17e-7]
    return lufs(blocks[blocks > blocks.mean() / 10].mean() if len(blocks) else 0)


def burst_loudness(sound: Sound) -> float:
    """The loudest tenth of a second in LUFS: most effects are shorter than the standard's block."""
    return lufs(powers(sound, 0.1).max())


def true_peak(sound: Sound) -> float:
    """The highest level in dB, counting the peaks between samples."""
    return decibels(np.abs(signal.resample_poly(sound.astype(np.float32), 4, 1, axis=1)).max())


def write_ogg(path: Path, sound: Sound, quality: float, comments: dict[str, int]) -> None:
    tags = [word for key, value in comments.items() for word in ("-metadata", f"{key}={value}")]
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-f", "f32le", "-ar", str(RATE), "-ac", str(len(sound)),
         "-i", "-", "-c:a", "libvorbis", "-q:a", str(quality), *tags,
         "-fflags", "+bitexact", "-flags:a", "+bitexact", str(path)],
        input=sound.T.astype("<f4").tobytes(), check=True)


def read_ogg(path: Path) -> tuple[Sound, dict[str, str]]:
    """The decoded samples, and the stream's fields; a comment is under `TAG:NAME`."""
    listing = subprocess.check_output(
        ["ffprobe", "-v", "error", "-show_streams", "-of", "default=nw=1", str(path)], text=True)
    fields = dict(line.split("=", 1) for line in listing.splitlines())
    data = subprocess.check_output(["ffmpeg", "-v", "error", "-i", str(path), "-f", "f32le", "-"])
    return interleaved(data, int(fields["channels"])), fields


def interleaved(data: bytes, channels: int) -> Sound:
    return np.frombuffer(data, "<f4").reshape(-1, channels).T.astype(np.float64, order="C")
