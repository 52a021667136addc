"""Prints one HTML page, needing no other file, of the shots that the last tests took.

    /usr/bin/python3 tools/shots_page.py SHOTS_DIRECTORY [GAME]
"""

import base64
import html
import sys
from collections import defaultdict
from pathlib import Path

FAILURE_KINDS = ["expected", "actual", "difference"]
STYLE = """
body { margin: 2em; font: 16px sans-serif; background: #14111f; color: #eee8f8 }
main { display: grid; gap: 1.5em; grid-template-columns: repeat(auto-fill, minmax(24em, 1fr)) }
figure { margin: 0 } img { width: 100% }
.failed { grid-column: 1 / -1; display: grid; gap: 1em; grid-template-columns: repeat(3, 1fr);
          padding: 1em; outline: 2px solid #ff6b6b }
"""


def format_figure(image: Path, caption: str) -> str:
    data = base64.b64encode(image.read_bytes()).decode()
    caption = html.escape(caption)
    return (f'<figure><img alt="{caption}" src="data:image/png;base64,{data}">'
            f"<figcaption>{caption}</figcaption></figure>")


def format_page(directory: Path, game: str) -> str:
    passed: dict[str, Path] = {}
    failed: dict[str, dict[str, Path]] = defaultdict(dict)
    for image in sorted((directory / game).rglob("*.png")):
        name = str(image.relative_to(directory).with_suffix(""))
        shot, _, kind = name.rpartition(".")
        if kind in FAILURE_KINDS:
            failed[shot][kind] = image
        else:
            passed[name] = image
    failures = ['<div class="failed">' + "".join(format_figure(images[kind], f"{shot}: {kind}")
                                                 for kind in FAILURE_KINDS if kind in images)
                + "</div>" for shot, images in failed.items()]
    passes = [format_figure(image, shot) for shot, image in passed.items() if shot not in failed]
    title = f"Shots: {len(failures)} changed, {len(passes)} as expected"
    return "\n".join([f'<!doctype html><meta charset="utf-8"><title>{title}</title>',
                      f"<style>{STYLE}</style><h1>{title}</h1><main>", *failures, *passes,
                      "</main>"])


print(format_page(Path(sys.argv[1]), "".join(sys.argv[2:3])))
