"""Which linter checks which file, and what its result depends on."""

import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
# clang cannot read GCC's precompiled headers. Without them it also finds missing includes.
GCC_ONLY_FLAGS = re.compile(r' -include ("[^"]*|\S*)cmake_pch\.hxx"?| -Wno-subobject-linkage')


@dataclass
class Check:
    command: list[str]
    inputs: list[Path]
    flags: str = ""


def get_includes_by_source(build: Path) -> dict[Path, list[Path]]:
    """The project's files that each translation unit includes, as the last build found them."""
    includes = {}
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    for block in listing.split("\n\n"):
        paths = [(build / line.strip()).resolve() for line in block.splitlines()[1:]]
        sources = [path for path in paths if path.suffix in (".cpp", ".cxx")]
        if sources:
            includes[sources[0]] = [path for path in paths if path.is_relative_to(ROOT)
                                    and path.suffix in (".cpp", ".hpp")]
    return includes


def list_tidy_checks(sources: set[Path], build: Path) -> Iterator[Check]:
    """A source that is part of a unity file is checked through that file."""
    units = json.loads((build / "compile_commands.json").read_text())
    for unit in units:
        unit["command"] = GCC_ONLY_FLAGS.sub("", unit["command"])
    database = build / "lint"
    (database / "compile_commands.json").write_text(json.dumps(units))
    includes = get_includes_by_source(build)
    # By default clang would use the C++ library of the system's GCC, which may be older.
    gcc = Path(subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True)).parent
    for unit in units:
        file = Path(unit["file"])
        inputs = [file, *includes.get(file, [])]
        if sources.intersection(inputs):
            yield Check(["clang-tidy-22", "--quiet", f"--extra-arg=--gcc-install-dir={gcc}",
                         f"--config-file={ROOT / '.clang-tidy'}", "-p", str(database), str(file)],
                        [ROOT / ".clang-tidy", *inputs], unit["command"])


def list_python_checks(files: list[Path], build: Path) -> Iterator[Check]:
    """Each directory with a __main__.py is a program, and is checked as one."""
    programs = defaultdict(list)
    for file in files:
        programs[next((p for p in file.parents if (p / "__main__.py").exists()), file)].append(file)
    for program, members in programs.items():
        inputs = [*members, ROOT / "setup.cfg"]
        yield Check(["/usr/bin/flake8", "--jobs=1", str(program)], inputs)
        if "tests" not in program.parts:
            cache = build / "mypy" / program.name
            yield Check(["/usr/bin/mypy", f"--cache-dir={cache}", str(program)], inputs)


def is_shell_script(file: Path) -> bool:
    return file.suffix in ("", ".sh") and file.read_bytes().startswith(b"#!/usr/bin/env bash")


def list_checks(files: list[Path], build: Path) -> Iterator[Check]:
    yield from list_python_checks([file for file in files if file.suffix == ".py"], build)
    yield from list_tidy_checks({file for file in files if file.suffix == ".cpp"}, build)
    for file in files:
        if file.suffix in (".cpp", ".hpp"):
            yield Check(["clang-format-22", "--dry-run", "--Werror", str(file)],
                        [file, ROOT / ".clang-format"])
        elif is_shell_script(file):
            yield Check(["shellcheck", str(file)], [file])
