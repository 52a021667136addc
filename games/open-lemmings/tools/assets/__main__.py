"""Remakes what is under assets/. With no argument, all of it; else one part, or some of its names.

    bin/wick assets open-lemmings
    bin/wick assets open-lemmings backdrops forest ice
"""

import argparse
import importlib
from pathlib import Path

# A part is a package beside this file that has `make(names)`.
PARTS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/make.py"))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="wick assets open-lemmings", description="Remakes the pictures, sounds and fonts.")
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: every part")
    parser.add_argument("names", nargs="*", help="default: all that the part makes")
    arguments = parser.parse_args()
    for part in [arguments.part] if arguments.part else PARTS:
        importlib.import_module(f"{part}.make").make(arguments.names)


main()
