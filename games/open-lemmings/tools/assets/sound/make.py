"""Makes assets/sound/: the effects, the jingles and the music. Each file is measured once made."""

import sys

from kit.output import ASSETS, chosen, path_for
from sound import audio, measuring
from sound.audio import Sound, samples
from sound.effects import EFFECTS
from sound.mixing import looped, mix, within
from sound.notation import SoundError
from sound.sampler import LEAD
from sound.tunes import JINGLES, TUNES

JINGLE_LUFS = -17.0


def save_effect(name: str, sound: Sound, level: float) -> list[str]:
    path = path_for(f"sound/effects/{name}.ogg")
    audio.write_ogg(path, sound * audio.gain(level - audio.burst_loudness(sound)), 5, {})
    return measuring.measure_effect(path, level)


def make_effect(name: str) -> list[str]:
    return save_effect(name, EFFECTS[name].render(), EFFECTS[name].level)


def make_jingle(name: str) -> list[str]:
    sound, length, _ = mix(name, JINGLES[name])
    mono = sound[:, samples(LEAD - 0.02):length + samples(1)].mean(axis=0, keepdims=True)
    return save_effect(name, audio.faded(mono, 0.005, 1), JINGLE_LUFS)


def make_music(name: str) -> list[str]:
    sound, length, lead = mix(name, TUNES[name])
    sound = looped(sound, length)
    sound *= audio.gain(measuring.MUSIC_LUFS - audio.loudness(sound))
    path = path_for(f"sound/music/{name}.ogg")
    audio.write_ogg(path, sound, 2, {"LOOPSTART": samples(LEAD), "LOOPLENGTH": length})
    return [*measuring.measure_music(path), f"melody lead LU {lead:.2f}"]


def make(names: list[str]) -> None:
    makers = (dict.fromkeys(EFFECTS, make_effect) | dict.fromkeys(JINGLES, make_jingle)
              | dict.fromkeys(TUNES, make_music))
    try:
        for name in chosen(names, makers):
            with within(name):
                print(f"{name}: {', '.join(makers[name](name))}", flush=True)
        print(measuring.measure_folder(ASSETS / "sound"))
    except SoundError as error:
        sys.exit(f"sound: {error}")
