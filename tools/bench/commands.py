"""Whole commands, each on an input and on ten times that, less what it takes to start."""

import shutil
import time
from functools import partial
from typing import Callable, Iterator

from bench import ROOT, Bench, Measure, Row, run_alternately, get_output

Command = Callable[[Bench, int], list[object]]
LAST_LEVEL = ["--scene", "PlayScene", "--params", '{"level": 24, "demo": true}']


def shot(bench: Bench, frames: int) -> list[object]:
    return [bench.programs / "open-lemmings", "shot", frames, bench.work_directory / "shot.png",
            *LAST_LEVEL]


def film(name: str, bench: Bench, frames: int) -> list[object]:
    return [bench.programs / "open-lemmings", "film", frames, bench.work_directory / name,
            *LAST_LEVEL]


def solve(bench: Bench, levels: int) -> list[object]:
    directory = bench.work_directory / f"{levels} levels"
    directory.mkdir(exist_ok=True)
    campaign = sorted((ROOT / "games/open-lemmings/levels").glob("*.yaml"))
    for number in range(levels):
        shutil.copy(campaign[number % len(campaign)], directory / f"{number}.yaml")
    return [bench.programs / "open-lemmings-solve", directory]


def growth(command: Command, small: int, unit: str, bench: Bench, name: str) -> Iterator[Row]:
    def milliseconds(size: int) -> float:
        arguments = command(bench, size)
        start = time.monotonic()
        get_output(arguments)
        return (time.monotonic() - start) * 1000

    startup = min(milliseconds(1) for _ in range(3))
    yield run_alternately(name, "ms", 3, {
        "Wick": lambda: milliseconds(10 * small) - startup,
        f"10 times {small} {unit}; both less {startup:.0f} ms":
            lambda: 10 * (milliseconds(small) - startup)})


MEASURES: dict[str, Measure] = {
    "shot": partial(growth, shot, 100_000, "frames"),
    "film-gif": partial(growth, partial(film, "film.gif"), 24, "frames"),
    "film-mp4": partial(growth, partial(film, "film.mp4"), 24, "frames"),
    "solve": partial(growth, solve, 48, "levels"),
}
