# Jobs cut short on purpose. Each tunnel would end in water, so its maker is handed the next skill
# in time. Digging first is the wrong order: only a shaft fits between the lake and the deep crevasse.
format: 1
id: thin-ice
name: level.thin-ice.name
hint: level.thin-ice.hint
world: ice
width: 760
lumikins: 10
save: 10
interval: 40
skills: {build: 1, bash: 2, mine: 1, dig: 1}
hatches: [{x: 76, y: 66, facing: right}]
exits: [{x: 680, y: 168}]
terrain:
  # The glacier
  - {polygon: [[214, 70], [238, 80], [262, 66], [262, 108], [214, 108]], behind: true}
  - {polygon: [[366, 96], [388, 116], [404, 104], [420, 122], [446, 100], [446, 170], [366, 170]], behind: true}
  - {polygon: [[0, 78], [100, 76], [172, 78], [172, 56], [184, 34], [196, 48], [208, 30], [220, 50], [254, 54], [268, 36], [284, 62], [320, 68], [342, 42], [356, 58], [372, 50], [442, 62], [458, 44], [476, 72], [500, 66], [526, 88], [548, 76], [570, 98], [604, 112], [620, 134], [596, 140], [590, 232], [0, 232]]}
  - {curve: [[-20, 10], [14, 24], [32, 52], [34, 100], [50, 150], [44, 200], [70, 250], [-20, 250]], skin: rock}
  # Two crevasses
  - {polygon: [[218, 40], [256, 40], [252, 76], [247, 88], [244, 106], [228, 106], [226, 88], [221, 76]], material: air}
  - {polygon: [[372, 40], [444, 40], [440, 92], [444, 116], [438, 142], [430, 160], [408, 167], [384, 164], [376, 142], [378, 118], [372, 96]], material: air}
  # The lake under the ice, and its outflow
  - {curve: [[58, 190], [72, 158], [110, 146], [160, 150], [210, 144], [270, 146], [316, 144], [334, 166], [334, 198], [348, 210], [410, 210], [470, 214], [466, 240], [200, 240], [76, 232]], material: air}
  - {polygon: [[124, 144], [142, 144], [134, 176]]}
  - {polygon: [[226, 140], [240, 140], [232, 166]]}
  - {polygon: [[246, 140], [266, 140], [257, 182]]}
  - {curve: [[150, 236], [162, 208], [184, 200], [204, 212], [212, 236]], skin: rock}
  # The ice cave at the snout, and the moraine
  - {curve: [[476, 190], [488, 158], [526, 136], [580, 132], [630, 146], [640, 190], [590, 202], [504, 202]], material: air}
  - {polygon: [[540, 232], [566, 204], [596, 202], [596, 182], [604, 177], [624, 174], [654, 168], [716, 168], [760, 160], [760, 232]], skin: rock}
  - {curve: [[728, 176], [732, 140], [750, 112], [780, 110], [780, 180]], skin: rock}
pools:
  - {rect: [222, 92, 28, 18], liquid: water}
  - {rect: [372, 146, 70, 24], liquid: water}
  - {rect: [54, 218, 444, 14], liquid: water}
scenery:
  - {kind: banner, x: 146, y: 79}
  - {kind: rock, x: 302, y: 67}
  - {kind: rock, x: 184, y: 202}
  - {kind: rock, x: 516, y: 205, flip: true}
  - {kind: lamp, x: 646, y: 171}
  - {kind: relic, x: 714, y: 170}
solution:
  - {skill: mine, lumikin: 1, x: 104, facing: right}
  - {skill: bash, lumikin: 1, x: 210, facing: right}
  - {skill: dig, lumikin: 1, x: 356}
  - {skill: bash, lumikin: 1, y: 198}
  - {skill: build, x: 552, facing: right}
