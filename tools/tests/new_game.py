"""`bin/wick new`. The template itself is built and tested as a game."""

import re

from support import BUILD, ROOT, CommandTestCase


class NewGame(CommandTestCase):
    def test_it_creates_its_own_directory_and_nothing_else(self) -> None:
        copy = self.copy_repository()
        before = {file: file.stat().st_mtime_ns for file in copy.rglob("*") if file.is_file()}
        game = copy / "games/space-rocks"
        self.assertEqual(self.call(copy / "bin/wick", "new", "space-rocks").stdout, f"{game}\n")
        self.assertEqual(before, {file: file.stat().st_mtime_ns for file in copy.rglob("*")
                                  if file.is_file() and game not in file.parents})
        everything = b"".join(file.read_bytes() for file in game.rglob("*") if file.is_file())
        for placeholder in (b"new-game", b"New Game", b"hidden:"):
            self.assertNotIn(placeholder, everything)
        self.assertIn(b'game.title: "Space Rocks"', everything)
        self.assertIn(b"wick_add_game(space-rocks)", everything)

    def test_bad_and_taken_names_are_refused(self) -> None:
        copy = self.copy_repository()
        self.write("wick/games/rocks/CMakeLists.txt", "wick_add_program(rocks-solve)")
        for name in ("", "Rocks", "a b", "../up", "-x", "x-", "9lives", "über", "rocks",
                     "rocks-solve", "rocks-tests"):
            self.assertIn("name", self.call(copy / "bin/wick", "new", name, status=2).stderr)
        self.assertEqual([game.name for game in (copy / "games").iterdir()], ["rocks"])

    def test_no_target_of_the_build_can_be_a_games_name(self) -> None:
        copy = self.copy_repository()
        for rules in [*ROOT.glob("games/*/CMakeLists.txt"), *ROOT.glob("games/*/*.cmake")]:
            self.write(f"wick/{rules.relative_to(ROOT)}", rules.read_text())
        directories = (BUILD / "CMakeFiles/TargetDirectories.txt").read_text()
        targets = set(re.findall(r"/CMakeFiles/([a-z0-9-]+)\.dir$", directories, re.MULTILINE))
        self.assertIn("wick-core", targets)
        for name in sorted(targets | {"all"}):
            self.call(copy / "bin/wick", "new", name, status=2)
