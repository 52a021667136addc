"""Runs Wick and its peers on the same work, in turn, and prints medians and ratios."""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Iterator

import commands
import lumikins
import sprites
from bench import HEADING, Bench, Failure


@contextmanager
def start_x_server() -> Iterator[str]:
    """An X server with no vsync and nothing else on it, wherever this is run."""
    with subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def main() -> int:
    measures = {**sprites.MEASURES, **lumikins.MEASURES, **commands.MEASURES}
    parser = argparse.ArgumentParser("wick bench", description=__doc__,
                                     epilog="rows: " + " ".join(measures))
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="only these; * matches anything")
    parser.add_argument("--json", action="store_true", help="a line of JSON for each row")
    arguments = parser.parse_intermixed_args()
    for pattern in arguments.rows:
        if not any(fnmatch(name, pattern) for name in measures):
            parser.error(f"there is no row '{pattern}'; see --help")

    with start_x_server() as display, tempfile.TemporaryDirectory() as work_directory:
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy",
                          WICK_DATA_DIR=work_directory, XDG_DATA_HOME=work_directory)
        bench = Bench(arguments.build.resolve() / "bin", Path(work_directory))
        if not arguments.json:
            print(HEADING)
        status = 0
        for name, measure in measures.items():
            if not any(fnmatch(name, pattern) for pattern in arguments.rows or ["*"]):
                continue
            try:
                for row in measure(bench, name):
                    print(row.as_json() if arguments.json else row.as_text(), flush=True)
            except Failure as failure:
                print(f"wick: {name}: {failure}", file=sys.stderr)
                status = 1
    return status


sys.exit(main())
