"""The rows that play Lumikins. Its own program, bench-lumikins, times what happens inside."""

import json
import tempfile
from functools import partial
from typing import Iterator

from bench import ROOT, Bench, Measure, Row, run_alternately, get_output
from windows import NO_GL, lumikins_start, pingus

FRAME = {"the 16.7 ms frame": 1000 / 60}
WIDEST = ROOT / "games/open-lemmings/tools/bench/wide.yaml"


def measure_lumikins(bench: Bench, arguments: str, *more: object,
                     variables: dict[str, str] | None = None) -> dict[str, float]:
    command = [bench.programs / "bench-lumikins", *arguments.split(), *more]
    return dict(json.loads(get_output(command, variables)))


def start(gl: bool, bench: Bench, name: str) -> Iterator[Row]:
    yield run_alternately(name, "ms", 15, {"Wick": lambda: lumikins_start(bench, gl),
                                           "Pingus": lambda: pingus(bench, gl).start})


def walkers(bench: Bench, name: str) -> Iterator[Row]:
    yield Row(name, "ns", measure_lumikins(bench, "walkers")["step"], {"Lix, as stated": 57})


def rewind(bench: Bench, name: str) -> Iterator[Row]:
    yield Row(name, "ms", measure_lumikins(bench, "rewind")["worst"], FRAME)


def play(flags: str, bench: Bench, name: str) -> Iterator[Row]:
    yield Row(name, "ms", measure_lumikins(bench, f"frames {flags}")["p99"], FRAME)


def play_widest(flags: str, bench: Bench, name: str) -> Iterator[Row]:
    result = measure_lumikins(bench, f"frames --tick 180 --frames 420 {flags}", WIDEST)
    yield Row(name, "ms", result["p99"], FRAME)


def first_turn(bench: Bench, name: str) -> Iterator[Row]:
    """With a shader cache that has only the flat view's shaders."""
    with tempfile.TemporaryDirectory() as cache:
        run = partial(measure_lumikins, bench, variables={"MESA_SHADER_CACHE_DIR": cache})
        run("frames --tick 700 --frames 300")
        turn = run("frames --tick 700 --frames 300 --turn")
    yield Row(name, "ms", turn["worst"], FRAME)
    yield Row(f"{name}-wait", "ms", turn["waited"], {"the swing that follows": 600})


def memory(gl: bool, bench: Bench, name: str) -> Iterator[Row]:
    """Each is run once before, since compiling shaders for the first time takes memory too."""
    measure_lumikins(bench, "frames --tick 700 --frames 300")
    pingus(bench, gl)
    ours = measure_lumikins(bench, "frames" if gl else "frames --retro",
                            variables={} if gl else NO_GL)
    yield Row(name, "MB", ours["megabytes"], {"Pingus": pingus(bench, gl).megabytes})


def screens(bench: Bench, _: str) -> Iterator[Row]:
    rows: dict[str, Row] = {}
    for key, value in measure_lumikins(bench, "screens").items():
        name, _, peer = key.partition(": ")
        if peer:
            rows[name].peers = {peer: value}
        else:
            rows[name] = Row(name, "ms", value, FRAME)
    yield from rows.values()


MEASURES: dict[str, Measure] = {
    "start-cpu": partial(start, False),
    "start-gl": partial(start, True),
    "walkers": walkers,
    "play-retro": partial(play, "--retro"),
    "play-hd": partial(play, ""),
    "play-3d": partial(play, "--angle 45"),
    "play-hd-widest": partial(play_widest, ""),
    "play-3d-widest": partial(play_widest, "--angle 45"),
    "first-turn": first_turn,
    "rewind": rewind,
    "memory-cpu": partial(memory, False),
    "memory-gl": partial(memory, True),
    "screens": screens,
}
