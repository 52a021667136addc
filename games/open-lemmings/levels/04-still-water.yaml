# Block. Each ledge ends over the lake, so the crowd must be turned twice on its way down.
format: 1
id: still-water
name: level.still-water.name
guide: level.still-water.guide
hint: level.still-water.hint
world: cave
width: 600
lumikins: 12
save: 8
interval: 50
skills: {block: 4}
hatches: [{x: 216, y: 66, facing: right}]
exits: [{x: 410, y: 185}]
terrain:
  # Columns that carry the ledges
  - {curve: [[230, 100], [276, 100], [262, 120], [268, 146], [236, 146], [246, 122]], skin: rock, behind: true}
  - {curve: [[440, 100], [490, 98], [478, 136], [480, 190], [498, 240], [440, 240], [456, 186], [460, 138]], skin: rock, behind: true}
  - {curve: [[120, 154], [184, 154], [160, 186], [174, 240], [122, 240], [138, 190]], skin: rock, behind: true}
  # The walls and the roof, with its stalactites
  - {curve: [[-30, -20], [300, -30], [630, -20], [630, 250], [560, 250], [568, 200], [584, 150], [576, 90], [550, 44], [490, 22], [400, 14], [300, 16], [220, 10], [140, 22], [70, 44], [30, 90], [16, 150], [30, 200], [44, 250], [-30, 250]]}
  - {polygon: [[78, 34], [104, 28], [94, 58], [90, 84], [85, 56]], skin: rock}
  - {polygon: [[108, 24], [128, 20], [119, 54]], skin: rock}
  - {polygon: [[322, 10], [346, 10], [337, 30], [334, 50], [329, 28]], skin: rock}
  - {polygon: [[350, 10], [364, 10], [357, 32]], skin: rock}
  - {polygon: [[506, 20], [534, 30], [524, 50], [520, 72], [514, 46]], skin: rock}
  # The three ledges
  - {curve: [[178, 90], [200, 86], [270, 88], [340, 84], [420, 88], [490, 86], [516, 90], [500, 102], [462, 116], [420, 104], [370, 108], [320, 100], [256, 110], [204, 102]]}
  - {curve: [[66, 140], [90, 136], [150, 138], [220, 135], [280, 138], [296, 143], [268, 154], [210, 154], [160, 172], [120, 160], [86, 152]]}
  - {curve: [[262, 188], [290, 184], [340, 186], [390, 184], [440, 184], [466, 190], [452, 208], [456, 244], [300, 244], [296, 208]]}
pools: [{rect: [20, 204, 560, 28], liquid: water}]
scenery:
  - {kind: bush, x: 290, y: 89}
  - {kind: tree, x: 400, y: 89}
  - {kind: lamp, x: 476, y: 88}
  - {kind: lamp, x: 100, y: 138}
  - {kind: rock, x: 200, y: 137}
  - {kind: relic, x: 346, y: 187}
  - {kind: bush, x: 446, y: 186}
solution:
  - {skill: block, x: 330, facing: right}
  - {skill: block, x: 130, facing: left}
