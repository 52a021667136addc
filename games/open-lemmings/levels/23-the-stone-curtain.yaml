# Stairs as a wall: built up against a stalactite they shut the path, so that the crowd turns short of the abyss
# while one goes ahead. Then they are cut away. Far below, the same trick turns everyone towards home.
format: 1
id: the-stone-curtain
name: level.the-stone-curtain.name
hint: level.the-stone-curtain.hint
world: cave
width: 800
lumikins: 8
save: 8
interval: 100
roughen: false
skills: {build: 5, bash: 1, mine: 1, dig: 1}
hatches: [{x: 140, y: 74, facing: left}]
exits: [{x: 378, y: 200}]
terrain:
  # Behind: the gallery's wall, and the columns that hold up the middle of the cave.
  - {curve: [[-10, 0], [110, 0], [96, 40], [84, 70], [104, 100], [-10, 110]], skin: rock, behind: true}
  - {curve: [[436, -10], [520, -10], [494, 30], [498, 80], [456, 80], [460, 30]], skin: rock, behind: true}
  - {curve: [[470, 100], [520, 100], [514, 150], [540, 240], [476, 240], [490, 160]], skin: rock, behind: true}
  - {curve: [[546, 160], [634, 160], [610, 186], [628, 240], [556, 240], [574, 190]], skin: rock, behind: true}
  - {curve: [[170, 106], [280, 102], [238, 134], [228, 176], [262, 244], [186, 244], [206, 180],
      [198, 136]], skin: rock, behind: true}
  # The roof and its stalactites.
  - {polygon: [[0, 0], [350, 0], [330, 10], [318, 34], [308, 14], [290, 20], [230, 22], [212, 26], [204, 48],
      [196, 24], [170, 14], [110, 16], [84, 24], [76, 46], [66, 28], [40, 40], [30, 62], [28, 92], [0, 92]]}
  - {polygon: [[240, 16], [284, 16], [272, 36], [264, 60], [258, 78], [255, 82], [251, 82], [249, 58],
      [246, 34]], skin: rock}
  - {polygon: [[530, 0], [800, 0], [800, 232], [772, 232], [764, 190], [778, 140], [764, 84], [742, 50], [732, 92],
      [720, 44], [690, 30], [680, 62], [668, 28], [630, 20], [618, 74], [604, 20], [570, 14], [562, 32], [552, 10]]}
  # The gallery, which overhangs the abyss.
  - {polygon: [[0, 76], [40, 80], [70, 86], [104, 92], [150, 95], [190, 92], [320, 92], [316, 100], [296, 104],
      [288, 126], [278, 106], [236, 108], [226, 144], [214, 110], [170, 112], [156, 132], [146, 114], [110, 118],
      [84, 140], [72, 176], [88, 210], [84, 232], [0, 232]]}
  - {stroke: [[104, 118, 6], [100, 138, 4], [103, 160, 1]], skin: foliage}
  - {stroke: [[122, 116, 5], [123, 128, 3], [121, 142, 1]], skin: foliage}
  # The hanging rock.
  - {polygon: [[406, 64], [430, 60], [500, 60], [530, 62], [526, 90], [522, 116], [510, 120], [502, 112],
      [494, 126], [484, 112], [468, 108], [458, 118], [448, 102], [424, 96], [410, 78]], skin: rock}
  # The shelf and the second stalactite.
  - {polygon: [[516, 156], [704, 156], [698, 164], [680, 168], [560, 168], [546, 182], [538, 168], [522, 164]]}
  - {polygon: [[648, 166], [672, 166], [662, 180], [656, 200], [651, 200], [650, 182]], skin: rock}
  # The bottom of the cave, and the grotto of the exit.
  - {polygon: [[490, 210], [684, 210], [678, 220], [686, 232], [486, 232], [496, 220]]}
  - {polygon: [[332, 200], [452, 200], [446, 212], [456, 232], [318, 232], [334, 214]]}
  - {ellipse: [378, 190, 30, 28], skin: rock, behind: true}
  - {stroke: [[346, 204, 8], [350, 182, 6], [364, 165, 5], [384, 162, 4], [404, 170, 2]], skin: rock}
  # Stalagmites in the depths.
  - {stroke: [[136, 236, 16], [138, 212, 8], [140, 186, 2]], skin: rock}
  - {stroke: [[160, 236, 10], [161, 220, 5], [163, 206, 1]], skin: rock}
  - {stroke: [[738, 238, 14], [740, 214, 7], [739, 190, 2]], skin: rock}
pools:
  - {rect: [80, 220, 700, 12], liquid: water}
scenery:
  - {kind: ruin, x: 70, y: 86}
  - {kind: bush, x: 186, y: 92}
  - {kind: post, x: 304, y: 92}
  - {kind: relic, x: 478, y: 60}
  - {kind: tree, x: 660, y: 156}
  - {kind: bush, x: 556, y: 156}
  - {kind: lamp, x: 422, y: 200}
  - {kind: bush, x: 540, y: 210, flip: true}
solution:
  - {skill: build, lumikin: 1, x: 315, facing: right}
  - {skill: build, lumikin: 2, x: 225, facing: right}
  - {skill: build, lumikin: 1, x: 340, facing: right}
  - {skill: mine, lumikin: 1, x: 450, facing: right}
  - {skill: dig, lumikin: 1, x: 590, facing: right}
  - {skill: build, lumikin: 1, x: 622, facing: right}
  - {skill: bash, x: 222, facing: right}
  - {skill: build, lumikin: 1, x: 495, facing: left}
