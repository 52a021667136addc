"""A broken game does not affect the others. These games omit the engine, to build quickly."""

from support import CommandTestCase


class BrokenGames(CommandTestCase):
    def add_game(self, name: str, body: str) -> None:
        self.write(f"wick/games/{name}/main.c", f"#include <stdio.h>\nint main(void) {{ {body} }}")
        self.write(f"wick/games/{name}/CMakeLists.txt", f"wick_add_program({name} SOURCES *.c)")

    def test_a_broken_game_stops_only_itself(self) -> None:
        wick = self.copy_repository() / "bin/wick"
        self.add_game("sound", 'puts("ran");')
        self.add_game("typo", "this is no C")
        self.add_game("unfinished", 'puts("fixed");')
        self.assertIn("main.c:2", self.call(wick, "shot", "typo", "1", status=2).stderr)

        self.write("wick/games/unfinished/CMakeLists.txt", "wick_add_program(")
        self.assertEqual(self.call(wick, "shot", "sound", "1").stdout, "ran\n")
        self.assertEqual(self.call(wick, "shot", "sound", "1").stderr, "")
        self.assertIn("games/unfinished/CMakeLists.txt:1",
                      self.call(wick, "shot", "unfinished", "1", status=2).stderr)

        self.add_game("unfinished", 'puts("fixed");')
        self.assertEqual(self.call(wick, "shot", "unfinished", "1").stdout, "fixed\n")
