"""Writes the sheets in both looks. A name is a sheet, a world, or `icon`."""

from functools import partial
from typing import Callable

from kit.output import chosen, save_picture, save_sheet
from sprites import logo, lumikin, props, ui, worlds
from sprites.film import Look, Sheet
from sprites.pixel import PixelCanvas
from sprites.smooth import SmoothCanvas

LOOKS: dict[str, Look] = {"hd": SmoothCanvas, "retro": PixelCanvas}
SHEETS: dict[str, Callable[[Look], Sheet]] = {
    "lumikin": lumikin.sheet, "props": props.sheet, "ui": ui.sheet, "logo": logo.sheet}


def save_looks(name: str, sheet: Callable[[Look], Sheet], apart: bool) -> None:
    for folder, look in LOOKS.items():
        save_sheet(f"{folder}/{name}", sheet(look), look.scale, apart)


def make(names: list[str]) -> None:
    for name in chosen(names, [*SHEETS, *worlds.WORLDS, "icon"]):
        if name in SHEETS:
            save_looks(name, SHEETS[name], apart=name == "lumikin")
        elif name in worlds.WORLDS:
            save_looks(f"worlds/{name}/props", partial(worlds.sheet, name), apart=True)
        else:
            save_picture("icon", logo.window_icon())
