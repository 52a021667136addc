"""The scores: a module for the title's tune, one for each world's, and one for the jingles."""

from importlib import import_module

from kit.output import WORLDS
from sound.notation import Tune
from sound.tunes.jingles import LOSE, WIN

JINGLES = {"win": WIN, "lose": LOSE}
TUNES: dict[str, Tune] = {
    name: import_module(f"sound.tunes.{name}").TUNE for name in ["title", *WORLDS]}
