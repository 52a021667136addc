"""Cuts Noto Sans CJK down to what each Chinese, Japanese and Korean language file needs.

The result lies beside that file as CODE.otf, where the engine finds it. The engine's, the
launcher's and every game's language files are all served.
"""

from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from kit.output import ASSETS, chosen

ROOT = ASSETS.parents[2]
LATO = ROOT / "engine/data/fonts/Lato-Bold.ttf"
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
FACES = {"ja": 0, "ko": 1, "zh": 2}  # within the collection
FOLDERS = ["engine/data/lang", "engine/launcher/config/lang", "games/*/config/lang"]


def cut(face: int, characters: set[int], path: Path) -> None:
    font = TTFont(NOTO, fontNumber=face, recalcTimestamp=False)
    # The engine neither shapes nor hints. Names 13 and 14 state the licence.
    subsetter = Subsetter(Options(layout_features=[], hinting=False, desubroutinize=True,
                                  name_IDs=[*range(7), 13, 14]))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(path)


def make(names: list[str]) -> None:
    in_lato = set(TTFont(LATO).getBestCmap())
    for code in chosen(names, FACES):
        for folder in FOLDERS:
            for texts in sorted(ROOT.glob(f"{folder}/{code}.yaml")):
                used = {ord(character) for character in texts.read_text("utf-8")
                        if character >= " "}
                path = texts.with_suffix(".otf")
                print(path.relative_to(ROOT))
                cut(FACES[code], used - in_lato, path)
