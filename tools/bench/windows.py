"""Starts Lumikins and Pingus as players do, and times them from outside, with stopwatch.cpp."""

import json
import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, NamedTuple, Sequence

from bench import Bench, Failure, get_output

PINGUS_DATA = Path("/usr/share/games/pingus/data")
PINGUS_LEVEL = PINGUS_DATA / "levels/tutorial/digger-tutorial2-grumbel.pingus"
PINGUS_PLAY_BUTTON = (918, 545)
NO_GL = {"WICK_GL": "0", "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


class GameProcess:
    """A running game."""

    def __init__(self, process: "subprocess.Popen[str]", started: float) -> None:
        self.process = process
        self.last_shown = started

    def wait_for_frame(self) -> float:
        """Returns the milliseconds of work that it took."""
        for line in self.process.stdout or []:
            if line.startswith("shown "):
                shown, slept = map(float, line.split()[1:])
                work, self.last_shown = shown - self.last_shown - slept, shown
                return work * 1000
        raise Failure(f"{self.process.args!r} ended early")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


@contextmanager
def start_game(bench: Bench, command: Sequence[object], gl: bool) -> Iterator[GameProcess]:
    variables = {**os.environ, **({} if gl else NO_GL),
                 "LD_PRELOAD": "libbench-stopwatch.so", "LD_LIBRARY_PATH": str(bench.programs)}
    started = time.monotonic()
    with subprocess.Popen([str(argument) for argument in command], env=variables, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield GameProcess(process, started)
        finally:
            process.kill()


def lumikins_start(bench: Bench, gl: bool) -> float:
    """To the first frame of its first level, which takes input from then on."""
    command = [bench.programs / "open-lemmings", "play", "--size", "1280x720", "--scene",
               "PlayScene", "--params", json.dumps({"level": 1, "hd": False})]
    with start_game(bench, command, gl) as game:
        return game.wait_for_frame()


class PingusResult(NamedTuple):
    start: float
    megabytes: float


def pingus(bench: Bench, gl: bool) -> PingusResult:
    """To the briefing of its first level, plus the one long frame in which it then loads that."""
    command = ["/usr/lib/games/pingus/pingus", "--datadir", PINGUS_DATA,
               "--userdir", bench.work_directory, "--window", "--geometry", "1280x720",
               "--renderer", "opengl" if gl else "sdl", PINGUS_LEVEL]
    with start_game(bench, command, gl) as game:
        briefing = game.wait_for_frame()
        for _ in range(5):
            game.wait_for_frame()
        before = game.peak_megabytes()
        get_output(["xdotool", "mousemove", *PINGUS_PLAY_BUTTON, "sleep", "0.1", "click", "1"])
        load = max(game.wait_for_frame() for _ in range(60))
        if game.peak_megabytes() < before + 2:
            raise Failure("Pingus did not load its level")
        return PingusResult(briefing + load, game.peak_megabytes())
