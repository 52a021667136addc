# Two scouts build towards each other: the keystone hangs too low for stairs from one side alone. The one with wings
# must finish first, since the other steps off the end of its own stairs and needs something to land on.
format: 1
id: halfway-each
name: level.halfway-each.name
hint: level.halfway-each.hint
world: sky
width: 840
lumikins: 12
save: 12
interval: 35
roughen: false
skills: {climb: 2, glide: 1, build: 4, bash: 1, dig: 1}
hatches: [{x: 132, y: 118, facing: left}]
exits: [{x: 236, y: 216}, {x: 734, y: 188}]
terrain:
  # Behind: the hangers of the bridge, and the colonnade under the far deck.
  - {rect: [200, 50, 6, 44], skin: masonry, behind: true}
  - {rect: [250, 46, 5, 84], skin: masonry, behind: true}
  - {polygon: [[300, 44], [305, 44], [305, 74], [300, 82]], skin: masonry, behind: true}
  - {rect: [438, 42, 5, 96], skin: masonry, behind: true}
  - {rect: [498, 44, 5, 94], skin: masonry, behind: true}
  - {rect: [558, 50, 5, 88], skin: masonry, behind: true}
  - {rect: [544, 140, 228, 50], skin: masonry, behind: true}
  - {stroke: [[574, 172, 18], [574, 190, 18]], material: air, behind: true}
  - {stroke: [[624, 172, 18], [624, 190, 18]], material: air, behind: true}
  - {stroke: [[674, 172, 18], [674, 190, 18]], material: air, behind: true}
  # The near isle, with its watchtower, court and gate.
  - {curve: [[10, 134], [60, 130], [200, 132], [226, 142], [200, 166], [168, 176], [140, 214], [112, 196],
      [84, 204], [60, 172], [24, 160]], skin: rock}
  - {curve: [[2, 132], [24, 122], [40, 138], [58, 146], [44, 160], [30, 178], [18, 156]], skin: foliage}
  - {polygon: [[24, 132], [24, 36], [40, 36], [40, 66], [70, 66], [70, 132]], skin: masonry}
  - {curve: [[14, 40], [20, 24], [32, 10], [44, 24], [50, 40], [32, 42]], skin: metal}
  - {stroke: [[47, 88, 6], [47, 102, 6]], material: air}
  - {polygon: [[214, 128], [280, 128], [276, 133], [268, 136], [244, 139], [226, 148], [206, 162],
      [200, 136]], skin: masonry}
  - {polygon: [[190, 128], [190, 96], [196, 90], [208, 90], [214, 96], [214, 128]]}
  - {polygon: [[24, 128], [280, 128], [276, 134], [24, 134]], material: steel}
  # The high arch and its keystone.
  - {stroke: [[112, 58, 6], [210, 44, 6], [350, 38, 7], [480, 41, 6], [596, 52, 6]]}
  - {polygon: [[368, 42], [404, 42], [400, 58], [386, 68], [372, 58]], material: steel}
  - {curve: [[452, 44], [492, 45], [486, 60], [474, 58], [464, 72], [458, 58]], skin: foliage}
  # The fallen span, which leads back under the near deck. Its plating keeps a scout from digging a pit to turn in.
  - {polygon: [[208, 216], [290, 216], [379, 220], [376, 227], [366, 226], [352, 232], [232, 232], [214, 224]]}
  - {polygon: [[208, 216], [290, 216], [379, 220], [377, 225], [290, 222], [212, 222]], material: steel}
  - {curve: [[196, 222], [206, 214], [216, 220], [226, 234], [204, 236]], skin: foliage}
  # The far isle, its deck and its domed tower.
  - {polygon: [[412, 136], [664, 136], [664, 148], [514, 148], [470, 145], [426, 143], [416, 141]], skin: masonry}
  - {curve: [[530, 192], [574, 188], [714, 188], [804, 188], [820, 198], [784, 214], [734, 222], [694, 246],
      [644, 222], [594, 226], [562, 206]], skin: rock}
  - {polygon: [[510, 146], [548, 146], [548, 192], [534, 192], [532, 170], [524, 156]], skin: masonry}
  - {polygon: [[644, 148], [644, 78], [704, 78], [704, 128], [794, 128], [794, 148]]}
  - {curve: [[644, 74], [648, 52], [666, 38], [674, 22], [682, 38], [700, 52], [704, 74], [674, 78]], skin: metal}
  - {rect: [636, 74, 76, 7], skin: masonry}
  - {stroke: [[674, 102, 9], [674, 118, 9]], material: air}
  - {curve: [[784, 128], [808, 126], [816, 146], [806, 172], [798, 152], [786, 146]], skin: foliage}
scenery:
  - {kind: ruin, x: 326, y: 218}
  - {kind: lamp, x: 232, y: 128}
  - {kind: banner, x: 202, y: 90}
  - {kind: bush, x: 90, y: 128}
  - {kind: lamp, x: 470, y: 136}
  - {kind: relic, x: 616, y: 136}
  - {kind: tree, x: 756, y: 128}
  - {kind: bush, x: 646, y: 188}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: build, lumikin: 1, x: 65, facing: right}
  - {skill: glide, lumikin: 1}
  - {skill: build, lumikin: 1, x: 416, facing: left}
  - {skill: climb, x: 180, y: 128, facing: right}
  - {skill: build, x: 275, y: 128, facing: right}
  - {skill: build, x: 295, facing: right}
  - {skill: dig, x: 570, y: 136, facing: right}
  - {skill: bash, x: 185, y: 128, facing: right}
