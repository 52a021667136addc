"""The rows that draw sprites and text. The programs in sprites/ do the drawing."""

import shutil
from functools import partial
from math import hypot
from pathlib import Path
from typing import Iterator

from PIL import Image, ImageChops, ImageStat

from bench import ROOT, Bench, Failure, Measure, Row, run_alternately, get_output

COLORS = [(255, 190, 80), (90, 200, 255), (150, 240, 120), (250, 110, 170)]
NO_RASTERISING = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
ROUNDS, SECONDS = 3, 1.0


def write_assets(directory: Path) -> None:
    """The font, and four discs with soft rims, shaded so that a rotation or a flip shows."""
    shutil.copy(ROOT / "engine/data/fonts/Lato-Bold.ttf", directory / "font.ttf")
    for number, (red, green, blue) in enumerate(COLORS):
        disc = Image.new("RGBA", (16, 16))
        disc.putdata([(red - 4 * x, green - 4 * y, blue,
                       max(0, min(255, int((7.5 - hypot(x - 7.5, y - 7.5)) * 90))))
                      for y in range(16) for x in range(16)])
        disc.save(directory / f"{number}.png")


def check_same_image(ours: Path, theirs: Path, kind: str) -> None:
    """Each engine spaces letters and rounds slanted edges in its own way, so those are compared
    after blurring. A page of text is compared by the coverage of each line."""
    blur = {"text": (320, 15), "mixed": (4, 4), "rotated": (2, 2), "scaled": (2, 2)}.get(kind, 1)
    images = [Image.open(path).convert("RGB").reduce(blur) for path in (ours, theirs)]
    difference = max(ImageStat.Stat(ImageChops.difference(*images)).mean)
    if difference > 2:
        raise Failure(f"{theirs.stem} drew a different image: {difference:.1f} in 255 on average")


def measure(mode: str, kind: str, count: int, bench: Bench, name: str) -> Iterator[Row]:
    write_assets(bench.work_directory)
    engines: dict[str, list[object]] = {"Wick": [bench.programs / "bench-wick"],
                                        "SDL": [bench.programs / "bench-sdl"]}
    if mode != "cpu":
        engines["SFML"] = [bench.programs / "bench-sfml"]
        engines["LÖVE"] = ["love", ROOT / "tools/bench/sprites/love"]

    def run(engine: str) -> float:
        drawn, shown = map(float, get_output(
            [*engines[engine], "cpu" if mode == "cpu" else "gl", kind, count, SECONDS,
             bench.work_directory, bench.work_directory / f"{engine}.png"],
            NO_RASTERISING if mode == "submit" else {}).split())
        return drawn * 1e6 / count if mode == "submit" else shown

    row = run_alternately(name, "ns" if mode == "submit" else "ms", ROUNDS,
                          {engine: partial(run, engine) for engine in engines})
    for peer in row.peers if mode != "submit" else []:
        check_same_image(bench.work_directory / "Wick.png",
                         bench.work_directory / f"{peer}.png", kind)
    yield row


WORK = {"": ("plain", 10_000), "-mixed": ("mixed", 10_000), "-1000": ("plain", 1000),
        "-100000": ("plain", 100_000), "-tinted": ("tinted", 10_000),
        "-scaled": ("scaled", 10_000), "-rotated": ("rotated", 10_000), "-text": ("text", 192)}
MEASURES: dict[str, Measure] = {
    **{f"submit{end}": partial(measure, "submit", *WORK[end]) for end in ("", "-mixed")},
    **{f"frame-{mode}{end}": partial(measure, mode, *work)
       for mode in ("gl", "cpu") for end, work in WORK.items()}}
