"""Code in the docs is code that the build compiles."""

import re
import textwrap
import unittest

from support import ROOT

LISTING = re.compile(r"(?:<!-- (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


def contains_listing(source: str, listing: str) -> bool:
    """Whether the listing is a run of the source's lines, but for a common indent."""
    return any("\n" + textwrap.indent(listing, " " * indent) in "\n" + source
               for indent in range(0, 10, 2))


class Docs(unittest.TestCase):
    def test_a_listing_that_names_its_file_is_an_exact_part_of_it(self) -> None:
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
            for file, _, listing in LISTING.findall(page.read_text()):
                self.assertTrue(not file or contains_listing((ROOT / file).read_text(), listing),
                                f"{page} has a listing that is not in {file}:\n{listing}")

    def test_all_of_the_tutorials_code_names_its_file(self) -> None:
        listings = LISTING.findall((ROOT / "docs/engine/tutorial.md").read_text())
        self.assertEqual({bool(file) for file, kind, _ in listings if kind == "cpp"}, {True})

    def test_the_smallest_game_has_25_lines_at_most(self) -> None:
        self.assertLessEqual((ROOT / "engine/smallest/src/main.cpp").read_text().count("\n"), 25)
