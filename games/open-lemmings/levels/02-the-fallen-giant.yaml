# Bash. The fallen tree is the only bridge over the ravine: in through its foot, out through its heart.
format: 1
id: the-fallen-giant
name: level.the-fallen-giant.name
guide: level.the-fallen-giant.guide
hint: level.the-fallen-giant.hint
world: forest
width: 640
lumikins: 10
save: 8
skills: {bash: 6}
hatches: [{x: 96, y: 104, facing: right}]
exits: [{x: 572, y: 163}]
terrain:
  # The two banks and the ravine
  - {curve: [[-30, 132], [40, 138], [100, 146], [160, 144], [222, 148], [248, 164], [250, 190], [272, 214], [280, 260], [-30, 270]]}
  - {curve: [[416, 260], [424, 214], [446, 190], [446, 162], [480, 154], [540, 162], [600, 162], [670, 156], [670, 270]]}
  - {curve: [[-20, 60], [16, 54], [42, 72], [48, 104], [42, 140], [56, 176], [20, 200], [-20, 196]], skin: rock}
  - {curve: [[226, 240], [232, 206], [256, 194], [276, 204], [292, 240]], skin: rock}
  - {curve: [[400, 240], [414, 208], [440, 196], [462, 210], [470, 240]], skin: rock}
  - {curve: [[328, 240], [334, 208], [348, 200], [362, 212], [366, 240]], skin: rock}
  # The log, with its torn roots and what is left of its boughs
  - {stroke: [[226, 128, 26], [446, 128, 26]], skin: wood, behind: true}
  - {stroke: [[330, 100, 11], [344, 68, 8], [372, 44, 6], [384, 22, 3]], skin: wood}
  - {stroke: [[348, 66, 5], [330, 46, 3], [326, 30, 2]], skin: wood}
  - {stroke: [[440, 104, 8], [462, 78, 5], [494, 64, 3]], skin: wood}
  - {stroke: [[200, 100, 14], [184, 70, 9], [186, 44, 5], [170, 24, 2]], skin: wood}
  - {stroke: [[196, 104, 10], [168, 88, 6], [154, 66, 4], [138, 58, 2]], skin: wood}
  - {stroke: [[206, 96, 9], [212, 62, 5], [226, 42, 2]], skin: wood}
  - {stroke: [[198, 150, 12], [184, 176, 7], [158, 192, 4], [146, 212, 2]], skin: wood}
  - {stroke: [[206, 152, 9], [212, 184, 5], [204, 210, 2]], skin: wood}
  - {curve: [[181, 100], [186, 84], [206, 84], [240, 93], [330, 94], [420, 99], [484, 102], [494, 124], [494, 150], [470, 159], [400, 159], [330, 163], [240, 161], [204, 168], [183, 162], [180, 140], [180, 120]], skin: wood}
  - {stroke: [[480, 107, 5], [512, 104, 1]], skin: wood}
  - {stroke: [[484, 120, 7], [520, 122, 1]], skin: wood}
  - {stroke: [[480, 154, 5], [518, 161, 2]], skin: wood}
  - {polygon: [[216, 146], [214, 126], [224, 112], [260, 107], [350, 108], [430, 112], [452, 118], [458, 130], [456, 147]], material: air}
  # Leaves that still cling to it
  - {curve: [[356, 30], [368, 14], [396, 10], [418, 22], [410, 38], [384, 36], [368, 42]], skin: foliage}
  - {curve: [[476, 60], [490, 46], [516, 48], [528, 62], [514, 74], [494, 68]], skin: foliage}
  - {curve: [[244, 92], [262, 84], [292, 86], [306, 95], [284, 100], [262, 98]], skin: foliage}
  # A crag behind the door
  - {curve: [[618, 170], [620, 140], [614, 108], [630, 88], [660, 90], [660, 200], [626, 196]], skin: rock}
pools: [{rect: [250, 210, 196, 22], liquid: water}]
scenery:
  - {kind: tree, x: 16, y: 56}
  - {kind: bush, x: 66, y: 143}
  - {kind: relic, x: 140, y: 146}
  - {kind: bush, x: 410, y: 100}
  - {kind: tree, x: 604, y: 163, flip: true}
  - {kind: lamp, x: 532, y: 163}
  - {kind: rock, x: 270, y: 149}
  - {kind: post, x: 350, y: 149}
solution:
  - {skill: bash, x: 174, facing: right}
  - {skill: bash, x: 451, facing: right}
