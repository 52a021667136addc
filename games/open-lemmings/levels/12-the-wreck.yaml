# Stairs that break a fatal fall. The only stairs there are must lead up to the gun deck and also
# lie under the end of the miner's tunnel, which starts the fall lower down.
format: 1
id: the-wreck
name: level.the-wreck.name
hint: level.the-wreck.hint
world: reef
width: 720
lumikins: 12
save: 11
interval: 45
roughen: false
skills: {glide: 1, block: 1, build: 2, bash: 1, mine: 1}
hatches: [{x: 246, y: 64, facing: left}]
exits: [{x: 462, y: 160}]
terrain:
  # The far side of the hull, torn open amidships
  - {polygon: [[70, 46], [130, 46], [130, 68], [312, 68], [318, 106], [350, 112], [372, 100], [590, 96], [570, 200], [100, 210]], skin: wood, behind: true}
  - {polygon: [[232, 140], [254, 132], [250, 120], [296, 116], [316, 100], [346, 104], [342, 126], [356, 134], [332, 152], [338, 166], [296, 172], [288, 184], [250, 176], [256, 164], [226, 158], [240, 150]], material: air, behind: true}
  - {stroke: [[266, 110, 3], [262, 150, 3], [270, 200, 3]], skin: wood, behind: true}
  - {stroke: [[304, 142, 1], [302, 170, 3], [308, 200, 3]], skin: wood, behind: true}
  - {ellipse: [146, 140, 8, 8], material: air, behind: true}
  - {ellipse: [190, 140, 8, 8], material: air, behind: true}
  - {ellipse: [376, 138, 7, 7], material: air, behind: true}
  - {rect: [60, 58, 52, 30], material: air, behind: true}
  - {ellipse: [542, 128, 7, 7], material: air, behind: true}
  - {ellipse: [578, 118, 7, 7], material: air, behind: true}
  # The mizzen mast and its rag of a sail
  - {stroke: [[176, 78, 4], [170, 0, 3]], skin: wood, behind: true}
  - {stroke: [[138, 24, 2], [208, 16, 2]], skin: wood, behind: true}
  - {polygon: [[141, 24], [205, 17], [210, 36], [206, 52], [196, 42], [186, 56], [178, 44], [164, 58], [158, 46], [146, 54], [147, 38]], skin: foliage, behind: true}
  # The hull
  - {curve: [[52, 96], [66, 150], [96, 200], [160, 222], [340, 226], [500, 220], [570, 190], [606, 136], [618, 96], [560, 104], [548, 160], [350, 204], [130, 204], [110, 130], [100, 96]], skin: wood}
  - {polygon: [[350, 160], [560, 160], [540, 200], [350, 214]], skin: wood}
  - {rect: [110, 204, 254, 20], skin: wood}
  # The stern castle and the quarterdeck
  - {polygon: [[40, 36], [132, 44], [132, 50], [128, 52], [128, 78], [320, 78], [314, 86], [322, 92], [312, 98], [316, 108], [124, 108], [110, 134], [58, 120], [46, 70], [48, 46]], skin: wood}
  - {ellipse: [68, 72, 6, 11], material: air}
  - {ellipse: [86, 73, 6, 11], material: air}
  - {ellipse: [104, 74, 6, 11], material: air}
  - {rect: [118, 62, 10, 48], material: steel}
  # The main deck, the iron-bound strongroom and the bow
  - {polygon: [[352, 107], [520, 104], [524, 86], [626, 76], [616, 104], [560, 164], [500, 164], [500, 114], [346, 114]], skin: wood}
  - {rect: [398, 116, 18, 46], skin: wood}
  - {rect: [346, 112, 162, 8], material: steel}
  - {rect: [500, 120, 8, 40], material: steel}
  - {ellipse: [542, 128, 9, 9], skin: metal}
  - {ellipse: [542, 128, 5, 5], material: air}
  - {ellipse: [578, 118, 9, 9], skin: metal}
  - {ellipse: [578, 118, 5, 5], material: air}
  - {stroke: [[600, 90, 5], [694, 52, 2]], skin: wood}
  - {stroke: [[466, 106, 5], [478, 14, 3]], skin: wood}
  - {stroke: [[432, 32, 2], [522, 44, 2]], skin: wood}
  - {polygon: [[434, 34], [520, 45], [522, 62], [512, 82], [504, 68], [490, 86], [482, 70], [460, 84], [454, 66], [436, 74], [440, 52]], skin: foliage, behind: true}
  - {stroke: [[478, 16, 1], [580, 50, 1], [690, 54, 1]], skin: wood, behind: true}
  # Pearls in the hold
  - {ellipse: [224, 198, 8, 8], skin: metal}
  - {rect: [216, 196, 16, 8], skin: metal}
  - {ellipse: [206, 198, 9, 7], skin: metal}
  # The reef that she lies on
  - {curve: [[-20, 150], [16, 158], [40, 190], [84, 204], [150, 220], [300, 224], [460, 218], [540, 204], [600, 196], [660, 200], [740, 180], [740, 260], [-20, 260]]}
  - {curve: [[400, 224], [424, 200], [452, 204], [478, 186], [514, 192], [548, 180], [570, 210], [480, 230]]}
  - {curve: [[30, 196], [50, 178], [76, 176], [98, 196], [134, 214], [150, 226], [90, 226]]}
  - {curve: [[566, 214], [574, 178], [604, 158], [634, 170], [648, 206], [610, 222]], skin: rock}
scenery:
  - {kind: tree, x: 22, y: 166}
  - {kind: lamp, x: 54, y: 38}
  - {kind: rock, x: 150, y: 205}
  - {kind: lamp, x: 556, y: 84}
  - {kind: bush, x: 404, y: 107}
  - {kind: relic, x: 668, y: 201}
  - {kind: tree, x: 702, y: 194, flip: true}
solution:
  - {skill: glide, lumikin: 1}
  - {skill: block, lumikin: 2, x: 304, facing: right}
  - {skill: build, lumikin: 1, x: 258, facing: right}
  - {skill: build, lumikin: 1, x: 290, facing: right}
  - {skill: bash, lumikin: 1, x: 392, facing: right}
  - {skill: mine, x: 246, y: 78, facing: right}
records:
  most_saved: # the tunnel also takes the ground from under the blocker
    - {skill: glide, lumikin: 1}
    - {skill: block, lumikin: 2, x: 296, facing: right}
    - {skill: build, lumikin: 1, x: 258, facing: right}
    - {skill: build, lumikin: 1, x: 290, facing: right}
    - {skill: bash, lumikin: 1, x: 392, facing: right}
    - {skill: mine, x: 269, y: 78, facing: right}
