"""Packages, and games outside the repository."""

import shutil
from pathlib import Path

from support import BUILD, ROOT, CommandTestCase

MAP_GAME = """#include <wick/wick.hpp>
struct Empty : wick::Scene { void draw(wick::Canvas&) const override {} };
struct Cave : Empty { Cave(wick::App& app) { wick::yaml::load(app.path("maps/cave.yaml")); } };
void wick::set_up(App& app) { app.scenes.add<Empty>("Empty"); app.scenes.add<Cave>("Cave", app); }
"""


class Shipping(CommandTestCase):
    def assert_takes_screenshot(self, program: Path) -> None:
        self.call(program, "shot", "5", "out.png", "--size", "160x90")
        self.assertEqual((self.directory / "out.png").read_bytes()[1:4], b"PNG")
        (self.directory / "out.png").unlink()

    def configure_game(self, import_commands: str, *options: str) -> None:
        shutil.copytree(ROOT / "engine/smallest/src", self.directory / "game/src")
        self.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 4.4)\n"
                   f"project(Firefly CXX)\n{import_commands}\nwick_add_game(firefly)\n")
        self.call("cmake", "-S", "game", "-B", "game/build", "-G", "Ninja", *options)
        self.assertIn("Total Tests: 2", self.call("ctest", "--test-dir", "game/build", "-N").stdout)

    def test_packages_run_wherever_they_are_unpacked(self) -> None:
        deb, tarball = self.call(ROOT / "tools/package", BUILD, self.directory, "snake",
                                 "snake").stdout.splitlines()
        depends = self.call("dpkg-deb", "--field", deb, "Depends").stdout
        self.assertIn("libsdl2-mixer", depends)
        self.assertNotIn("-dev", depends)
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Maintainer").stdout,
                         r"^[^<>,]+ <[^<>@]+@[^<>@]+>$")
        self.assertNotIn("libstdc++", depends)  # the system's may be older than the compiler's
        self.call("dpkg-deb", "--extract", deb, "root")
        usr = self.directory / "root/usr"
        self.assertIn("Name=Snake", (usr / "share/applications/snake.desktop").read_text())
        self.assertTrue((usr / "share/icons/hicolor/256x256/apps/snake.png").exists())
        self.assertIn("Open Font License", (usr / "share/doc/snake/copyright").read_text())
        shipped = usr / "lib/snake/share/wick/games/snake"
        self.assertEqual(sorted(part.name for part in shipped.iterdir()), ["assets", "config"])
        self.assert_takes_screenshot(usr / "bin/snake")

        self.call("tar", "-xf", tarball)
        home = next(self.directory.glob("snake-*/"))
        self.assert_takes_screenshot(home / "snake")
        (home / "bin/snake-greet").symlink_to("/bin/echo")
        self.assertEqual(self.call(home / "snake", "greet", "you").stdout, "you\n")

    def test_find_package(self) -> None:
        self.call("cmake", "--install", BUILD, "--component", "wick", "--prefix", "installed")
        self.configure_game("find_package(Wick 0.1 REQUIRED)",
                            f"-DCMAKE_PREFIX_PATH={self.directory}/installed",
                            "-DCMAKE_BUILD_TYPE=None")
        self.call("cmake", "--build", "game/build", "--target", "firefly")
        self.assert_takes_screenshot(self.directory / "game/build/bin/firefly")

    def test_data_that_is_undeclared_or_undecodable_fails_test_and_package(self) -> None:
        self.call("cmake", "--install", BUILD, "--component", "wick", "--prefix", "installed")
        self.configure_game("find_package(Wick 0.1 REQUIRED)",
                            f"-DCMAKE_PREFIX_PATH={self.directory}/installed")
        self.write("game/src/main.cpp", MAP_GAME)
        self.write("game/maps/cave.yaml", "width: 3")
        self.write("game/config/game.yaml", "shots: {cave: {scene: Cave, frames: 1}}")
        self.call("cmake", "--build", "game/build", "--target", "firefly")
        self.call("game/build/bin/firefly", "shot", "1", "--scene", "Cave")
        test = ("ctest", "--test-dir", "game/build", "-R", "packaged", "--output-on-failure")
        package = ("cmake", "--build", "game/build", "--target", "firefly-package")

        def assert_both_fail(cause: str) -> None:
            self.assertIn(cause, self.call(*test, status=8).stdout)
            self.assertIn(cause, self.call(*package, status=1).stderr)
            self.assertFalse((self.directory / "game/dist").exists())

        assert_both_fail("maps/cave.yaml: cannot read")
        rules = (self.directory / "game/CMakeLists.txt").read_text()
        self.write("game/CMakeLists.txt", rules.replace("(firefly)", "(firefly DATA maps)"))
        self.call("cmake", "--build", "game/build", "--target", "firefly")
        self.call(*test)
        for name, cause in (("tune.ogg", "cannot decode audio"), ("hero.png", "cannot decode")):
            self.write(f"game/assets/deep/{name}", "this is text")
            assert_both_fail(cause)
            (self.directory / "game/assets/deep" / name).unlink()

    def test_a_report_does_not_overwrite_another_kind_of_file(self) -> None:
        self.write("notes.txt", "precious")
        for option in ("--junit", "--html"):
            result = self.call(ROOT / "tools/test", BUILD, "snake", option, "notes.txt", status=2)
            self.assertIn("not overwritten", result.stderr)
        self.assertEqual((self.directory / "notes.txt").read_text(), "precious")

    def test_fetch_content_configures(self) -> None:
        """To build would be to compile the engine a second time."""
        copy = self.copy_repository()
        for arguments in ("init -b main", "add .", "-c user.name=a -c user.email=a commit -m a"):
            self.call("git", f"--git-dir={copy}/.git", f"--work-tree={copy}", *arguments.split())
        self.configure_game("include(FetchContent)\n"
                            f'FetchContent_Declare(Wick GIT_REPOSITORY "{copy.as_uri()}" '
                            "GIT_TAG main)\nFetchContent_MakeAvailable(Wick)")
        self.assertTrue((self.directory / "game/build/share/wick/engine/input.yaml").exists())
