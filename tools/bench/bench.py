"""The inputs and results of a benchmark."""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Callable, Iterable, Mapping, Sequence

ROOT = Path(__file__).resolve().parents[2]
HEADING = f"{'row':<24}{'ours':>9}{'peer':>10}{'':<4}{'ratio':>7}  best peer, and the others"


class Failure(Exception):
    """A program failed, or did other work than it was given."""


@dataclass(frozen=True)
class Bench:
    programs: Path
    work_directory: Path


@dataclass
class Row:
    """In every unit, less is better."""

    name: str
    unit: str
    ours: float
    peers: dict[str, float] = field(default_factory=dict)

    def best_peer(self) -> tuple[str, float]:
        return min(self.peers.items(), key=lambda peer: peer[1])

    def as_json(self) -> str:
        peer_name, peer = self.best_peer()
        return json.dumps({"name": self.name, "ours": round(self.ours, 4), "peer": round(peer, 4),
                           "peer_name": peer_name, "unit": self.unit,
                           "ratio": round(peer / self.ours, 2)})

    def as_text(self) -> str:
        peer_name, peer = self.best_peer()
        others = "".join(f"; {name} {value:.2f}" for name, value in self.peers.items()
                         if name != peer_name)
        return (f"{self.name:<24}{self.ours:>9.2f} {peer:>9.2f} {self.unit:<3}"
                f"{peer / self.ours:>7.2f}  {peer_name}{others}")


Measure = Callable[[Bench, str], Iterable[Row]]


def get_output(command: Sequence[object], variables: Mapping[str, str] | None = None) -> str:
    result = subprocess.run([str(argument) for argument in command], text=True, capture_output=True,
                            env={**os.environ, **(variables or {})})
    if result.returncode != 0:
        raise Failure(f"{command[0]} ended with {result.returncode}: {result.stderr.strip()}")
    return result.stdout


def run_alternately(name: str, unit: str, rounds: int,
                    runs: Mapping[str, Callable[[], float]]) -> Row:
    """Interleaves the runs of Wick and its peers, so that host noise affects all alike."""
    results = [{engine: run() for engine, run in runs.items()} for _ in range(rounds)]
    medians = {engine: median(result[engine] for result in results) for engine in runs}
    return Row(name, unit, medians.pop("Wick"), medians)
