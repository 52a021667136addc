"""The linter of the architecture's boundaries."""

import runpy
import unittest
from pathlib import Path

from support import ROOT

check_file = runpy.run_path(str(ROOT / "tools/lint/boundaries.py"))["check_file"]


class Boundaries(unittest.TestCase):
    def test_each_rule_refuses_a_line_in_one_file_and_allows_it_in_another(self) -> None:
        platform, scene = "engine/wick/platform/linux/a.cpp", "games/g/src/Scene/a.cpp"
        for line, refused, allowed in [
            ("#include <wick/io/yaml.hpp>", platform, "engine/wick/jobs/a.cpp"),
            ("#include <wick/runtime/window.hpp>", "engine/wick/app/a.hpp", scene),
            ("#include <View/camera.hpp>", "games/g/src/Sim/a.cpp", scene),
            ("#include <SDL.h>", scene, "engine/wick/runtime/a.cpp"),
            ("#include <SDL_events.h>", "engine/wick/app/a.cpp", "engine/wick/runtime/a.cpp"),
            ("#include <sys/stat.h>", "engine/wick/core/a.cpp", platform),
            ("#include <unistd.h>", scene, "engine/tests/cases/a.cpp"),
            ("#ifdef _WIN32", "engine/wick/gl/a.cpp", platform),
            ("#include <future>", scene, "games/g/tools/search/a.cpp"),
            ("return std::filesystem::exists(path);", scene, platform),
            ("", "games/g/src/View/WorldView.cpp", "games/g/src/View/world_view.cpp"),
        ]:
            with self.subTest(line):
                self.assertEqual(len(list(check_file(Path(refused), line))), 1)
                self.assertEqual(list(check_file(Path(allowed), line)), [])
