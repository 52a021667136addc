"""A test case that runs commands in a temporary directory."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.pop("WICK_BUILD_DIR", ROOT / "build"))


class CommandTestCase(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="wick test ")))

    def call(self, *arguments: str | Path, status: int = 0) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(arguments, cwd=self.directory, text=True, capture_output=True)
        self.assertEqual(result.returncode, status, f"{arguments}\n{result.stdout}{result.stderr}")
        return result

    def write(self, name: str, text: str) -> None:
        (self.directory / name).parent.mkdir(parents=True, exist_ok=True)
        (self.directory / name).write_text(text)

    def copy_repository(self) -> Path:
        """Makes wick/, which has all but the games."""
        copy = self.directory / "wick"
        for part in ("bin", "cmake", "engine", "third_party", "tools"):
            shutil.copytree(ROOT / part, copy / part)
        shutil.copy(ROOT / "CMakeLists.txt", copy)
        (copy / "games").mkdir()
        return copy
