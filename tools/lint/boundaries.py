"""Checks the architecture's boundaries in C++ files: see docs/architecture.md."""

import re
from pathlib import Path
from typing import Iterator

# A layer may include only those before it.
ENGINE_LAYERS = ["core", "platform", "io", "jobs", "input", "text", "audio", "gfx", "gl", "scene",
                 "ui", "app", "runtime", "main", "testing"]
GAME_LAYERS = ["Sim", "Service", "View", "Scene"]
SDL_FREE_LAYERS = {"core", "io", "jobs", "scene", "ui", "app"}

LAYER_INCLUDE = re.compile(r'#include [<"](?:wick/)?(\w+)/')
SDL_INCLUDE = re.compile(r"#include <SDL")
OS_INCLUDE = re.compile(r"#include <((sys|linux|X11)/\w+|unistd|dlfcn|pthread|spawn|fcntl|malloc"
                        r"|signal|dirent|windows|emscripten\S*)\.h>")
THREAD_INCLUDE = re.compile(r"#include <(thread|future)>")
CONDITIONAL = re.compile(r"#\s*(if|ifdef|ifndef)\b")
DISK_ACCESS = re.compile(r"#include <fstream>|\bfopen\(|directory_iterator"
                         r"|filesystem::(?!path\b)|(?<![\w.>:])is_regular_file\(")
SNAKE_CASE_NAME = re.compile(r"[a-z0-9_]+\.[ch]pp")


def get_forbidden_patterns(path: Path) -> Iterator[tuple[re.Pattern[str], str]]:
    """Each with the reason why `path` must not contain it."""
    is_engine = path.parts[:2] == ("engine", "wick")
    layer = path.parts[2] if is_engine else ""
    if path.parts[0] == "games" or layer in SDL_FREE_LAYERS:
        yield SDL_INCLUDE, "this layer must not include SDL"
    if layer == "platform" or {"tests", "tools"} & set(path.parts) or path.name == "fuzz.cpp":
        return
    yield OS_INCLUDE, "operating system headers belong in platform/"
    yield CONDITIONAL, "conditional compilation belongs in platform/"
    if is_engine or set(GAME_LAYERS) & set(path.parts):
        yield THREAD_INCLUDE, "use jobs/ or platform/threads.hpp, which work without threads"
        yield DISK_ACCESS, "use platform/files.hpp, which recordings and headless runs intercept"


def check_file(path: Path, text: str) -> Iterator[str]:
    """`path` is relative to the repository."""
    layers = GAME_LAYERS if path.parts[0] == "games" else ENGINE_LAYERS
    own_layer = next((part for part in path.parts if part in layers), layers[-1])
    later_layers = layers[layers.index(own_layer) + 1:]
    forbidden = list(get_forbidden_patterns(path))
    if own_layer in path.parts and not SNAKE_CASE_NAME.fullmatch(path.name):
        yield f"{path}:1: a C++ file's name must be snake_case"
    for number, line in enumerate(text.splitlines(), 1):
        code = line.partition("//")[0]
        included = LAYER_INCLUDE.match(code)
        if included and included[1] in later_layers:
            yield f"{path}:{number}: {own_layer} must not include anything from {included[1]}"
        for pattern, reason in forbidden:
            if pattern.search(code):
                yield f"{path}:{number}: {reason}"
