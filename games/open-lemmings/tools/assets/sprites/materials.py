"""The palette. A material is five tones: outline, shade, body, light and shine."""

import numpy as np

from kit.colour import Array, rgb

Material = Array
OUTLINE, SHADE, BODY, LIGHT, SHINE = range(5)


def tones(codes: str) -> Material:
    return np.array([rgb(code) for code in codes.split()])


INK = rgb("#2a1220")
CREAM = rgb("#fff1d6")
WHITE = rgb("#ffffff")
BLUSH = rgb("#ff7d62")

PAPER = tones("#7a2c1c #f58a20 #ffbe3c #ffe582 #fffad8")
BLAZE = tones("#ffbb45 #ffe08a #fff8d8 #ffffff #ffffff")
EMBER = tones("#4d2028 #9a4a30 #c87a42 #dfa060 #ecc088")
ASH = tones("#252238 #524e6e #77748f #9794ab #b9b7c8")
FIRE = tones("#8c1f1c #ee5a22 #ff9d2e #ffe08a #fff8d8")
HEARTH = tones("#8c1f1c #f8701c #ffb030 #ffe878 #fffce8")
RED = tones("#42101f #97202f #d93a3a #ff7458 #ffc0a0")
LIMB = tones("#1d0e1a #48263a #74404a #a86858 #dca078")
BRASS = tones("#42240f #8a5a24 #c9963f #ffd678 #fff8d8")
WOOD = tones("#2a1220 #5a2f25 #8a5030 #bc7c44 #e6b070")
BRICK = tones("#3a1418 #a8482a #dc7444 #f8a870 #ffdcb0")
STEEL = tones("#1b1a30 #566082 #93a2c0 #d3deef #ffffff")
IRON = tones("#100e1c #2d2b42 #4c4c68 #7c7f9e #c0c5dc")
STONE = tones("#241a2e #54435c #83697a #b39795 #e6cbb0")
BONE = tones("#4a3040 #c9ab98 #fff1d6 #ffffff #ffffff")
GREEN = tones("#0c2a20 #1c7040 #3cb44e #8fe368 #e2ffb0")
BLUE = tones("#121c4a #2858c0 #3f9af5 #8fd8ff #e8fbff")
ICE = tones("#16305e #4a8fd0 #8fd4f5 #d4f4ff #ffffff")
VIOLET = tones("#1e1040 #5a2ca0 #9a55e0 #d29cff #fbe8ff")
PINK = tones("#42102f #a82860 #ec5486 #ff96b0 #ffe0e0")
NIGHT = tones("#0d0a1a #1b1630 #2a2347 #4a4074 #7c70b0")
MAW = tones("#14060f #2a0a1a #5a1028 #97202f #d93a3a")
SAND = tones("#4a2818 #a86838 #dca25c #f6d08c #fff1d6")
SMOKE = tones("#77748f #aaa8ba #d6d4de #f2f0f4 #ffffff")
GREY = tones("#505050 #969696 #cdcdcd #f0f0f0 #ffffff")
SNOW = tones("#2c4478 #9db8e4 #e4f0ff #ffffff #ffffff")
TEAL = tones("#08262c #14706c #26b096 #7cecc0 #e0fff0")
FUR = tones("#0f0b20 #322c58 #544e88 #8c88c4 #d0d0f4")
PUMPKIN = tones("#3a1010 #a03c14 #e06a1c #ff9c40 #ffd090")
SHELL = tones("#221848 #6654a8 #a490dc #dccaf8 #ffffff")
