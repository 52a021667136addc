"""Runs every linter. A check that has passed is not run again until what it reads has changed.

    /usr/bin/python3 tools/lint BUILD_DIRECTORY [PATH...]

With paths, only the files under them are checked.
"""

import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import boundaries
from checks import ROOT, Check, list_checks


@cache
def hash_file(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes() if path.exists() else b"").digest()


def get_stamp_name(check: Check) -> str:
    summary = hashlib.sha256(repr((check.command, check.flags)).encode())
    for path in sorted(check.inputs):
        summary.update(hash_file(path))
    return summary.hexdigest()


def run_check(check: Check, stamp: Path) -> bool:
    result = subprocess.run(check.command, cwd=ROOT, text=True, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(f"{' '.join(check.command)}\n{result.stdout}", flush=True)
    return result.returncode == 0


def list_project_files(paths: list[str]) -> list[Path]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths],
        cwd=ROOT, text=True)
    # Not left to git: beside one long path, an excluding one makes it list nothing.
    return sorted({ROOT / name for name in listing.split("\0")
                   if (ROOT / name).is_file() and not name.startswith("third_party/")})


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    files = list_project_files(sys.argv[2:])
    if not files:
        print("lint: there are no files under those paths", file=sys.stderr)
        return 2
    stamps = build / "lint"
    stamps.mkdir(exist_ok=True)
    checks = [(check, stamps / get_stamp_name(check)) for check in list_checks(files, build)]
    due = [(check, stamp) for check, stamp in checks if not stamp.exists()]
    print(f"lint: {len(due)} of {len(checks)} checks are due", file=sys.stderr, flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failed = list(pool.map(lambda pair: run_check(*pair), due)).count(False)
    for file in files:
        if file.suffix in (".cpp", ".hpp"):
            for violation in boundaries.check_file(file.relative_to(ROOT), file.read_text()):
                print(violation)
                failed += 1
    print(f"lint: {failed} failed" if failed else "lint: clean", file=sys.stderr)
    return 1 if failed else 0


sys.exit(main())
