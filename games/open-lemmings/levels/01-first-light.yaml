# Dig. One shaft, anywhere on the bank, lets the crowd down into the hollow under the roots.
format: 1
id: first-light
name: level.first-light.name
guide: level.first-light.guide
hint: level.first-light.hint
world: forest
width: 480
lumikins: 10
save: 5
skills: {dig: 5}
hatches: [{x: 140, y: 98, facing: right}]
exits: [{x: 322, y: 189}]
terrain:
  # The bank, and the hollow with roots down its back wall
  - {rect: [40, 128, 400, 76], behind: true}
  - {stroke: [[150, 130, 5], [158, 152, 4], [146, 172, 3], [150, 194, 2]], skin: wood, behind: true}
  - {stroke: [[236, 130, 4], [228, 156, 3], [240, 178, 2], [236, 194, 2]], skin: wood, behind: true}
  - {curve: [[-30, 104], [40, 108], [100, 118], [170, 120], [240, 115], [310, 120], [380, 118], [440, 108], [510, 104], [510, 260], [240, 270], [-30, 260]]}
  - {curve: [[62, 168], [80, 144], [150, 137], [240, 134], [330, 136], [400, 144], [420, 168], [404, 187], [350, 188], [290, 188], [220, 185], [150, 189], [80, 187]], material: air}
  # A mound under the hatch, so that even a shaft dug there is a safe drop
  - {curve: [[84, 192], [112, 179], [140, 173], [168, 179], [198, 191], [140, 200]]}
  # The left oak
  - {stroke: [[52, 112, 27], [58, 84, 23], [54, 52, 19], [62, 20, 18]], skin: wood}
  - {stroke: [[44, 112, 16], [22, 132, 10], [10, 162, 6], [-4, 184, 3]], skin: wood}
  - {stroke: [[58, 116, 14], [50, 150, 10], [56, 184, 8], [84, 203, 5], [140, 202, 2]], skin: wood}
  - {stroke: [[52, 170, 5], [34, 196, 4], [38, 222, 2]], skin: wood}
  - {stroke: [[62, 50, 10], [96, 30, 7], [140, 24, 5], [196, 16, 2]], skin: wood}
  - {curve: [[-20, -10], [110, -20], [206, -6], [210, 12], [180, 20], [140, 22], [108, 26], [80, 32], [56, 34], [26, 30], [8, 48], [-20, 44]], skin: foliage}
  # The right oak
  - {stroke: [[430, 112, 27], [424, 84, 22], [432, 54, 18], [428, 20, 17]], skin: wood}
  - {stroke: [[440, 112, 16], [462, 134, 10], [470, 166, 6], [484, 186, 3]], skin: wood}
  - {stroke: [[424, 116, 14], [432, 150, 10], [426, 184, 8], [396, 202, 5], [330, 204, 2]], skin: wood}
  - {stroke: [[430, 172, 5], [448, 198, 4], [444, 222, 2]], skin: wood}
  - {stroke: [[428, 60, 8], [400, 40, 6], [372, 22, 3]], skin: wood}
  - {curve: [[500, -10], [400, -20], [346, -4], [348, 18], [374, 26], [398, 36], [426, 42], [454, 32], [472, 50], [500, 46]], skin: foliage}
scenery:
  - {kind: bush, x: 100, y: 120}
  - {kind: relic, x: 244, y: 117}
  - {kind: bush, x: 372, y: 120, flip: true}
  - {kind: rock, x: 92, y: 187}
  - {kind: post, x: 226, y: 188}
  - {kind: lamp, x: 368, y: 191, flip: true}
solution:
  - {skill: dig, x: 200}
