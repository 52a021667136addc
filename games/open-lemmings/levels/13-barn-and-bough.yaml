# A zigzag of stairs. The barn turns the first builder at one side. At the other there is only the pond,
# so that builder blocks on its own top step, and a walker who turns there builds the next flight.
format: 1
id: barn-and-bough
name: level.barn-and-bough.name
hint: level.barn-and-bough.hint
world: autumn
width: 600
lumikins: 10
save: 9
interval: 40
roughen: false
skills: {block: 1, build: 4, bash: 1}
hatches: [{x: 322, y: 186, facing: right}]
exits: [{x: 92, y: 124}]
terrain:
  # The maple's far leaves
  - {stroke: [[50, 58, 14], [96, 56, 18], [150, 54, 20], [214, 52, 18], [262, 62, 12]], skin: foliage, behind: true}
  - {stroke: [[170, 100, 7], [120, 72, 5], [70, 56, 3]], skin: wood, behind: true}
  # The barn
  - {polygon: [[396, 92], [414, 60], [470, 38], [526, 60], [546, 92], [546, 204], [396, 204]], skin: wood, behind: true}
  - {ellipse: [470, 86, 11, 11], material: air, behind: true}
  - {rect: [446, 160, 48, 44], material: air, behind: true}
  - {stroke: [[446, 160, 2], [494, 204, 2]], skin: wood, behind: true}
  - {stroke: [[494, 160, 2], [446, 204, 2]], skin: wood, behind: true}
  - {rect: [392, 96, 14, 110], skin: wood}
  - {rect: [534, 96, 14, 110], skin: wood}
  - {rect: [404, 134, 96, 7], skin: wood}
  - {stroke: [[406, 160, 2], [426, 140, 2]], skin: wood}
  - {rect: [534, 164, 14, 40], material: air}
  - {rect: [392, 204, 164, 16], skin: masonry}
  - {polygon: [[384, 100], [408, 54], [470, 28], [532, 54], [556, 100], [536, 102], [521, 66], [470, 45], [419, 66], [404, 102]], skin: metal}
  # The maple
  - {stroke: [[172, 206, 24], [178, 170, 16], [176, 120, 16], [182, 76, 13], [176, 40, 9]], skin: wood}
  - {stroke: [[166, 192, 10], [140, 202, 6], [116, 203, 2]], skin: wood}
  - {stroke: [[184, 192, 10], [206, 206, 6], [226, 222, 2]], skin: wood}
  - {stroke: [[184, 134, 12], [226, 122, 8], [280, 122, 6], [318, 124, 4], [342, 123, 2]], skin: wood}
  - {stroke: [[170, 152, 10], [130, 135, 7], [80, 130, 5], [36, 118, 3]], skin: wood}
  - {stroke: [[184, 76, 8], [226, 56, 5], [276, 48, 3]], skin: wood}
  - {rect: [54, 124, 108, 6], skin: wood}
  - {polygon: [[120, 128], [164, 128], [164, 146]], skin: wood}
  # Its leaves
  - {ellipse: [42, 112, 16, 16], skin: foliage}
  - {ellipse: [24, 120, 16, 11], skin: foliage}
  - {ellipse: [28, 102, 13, 11], skin: foliage}
  - {ellipse: [44, 50, 22, 13], skin: foliage}
  - {ellipse: [72, 36, 28, 19], skin: foliage}
  - {ellipse: [108, 42, 22, 14], skin: foliage}
  - {ellipse: [124, 18, 34, 20], skin: foliage}
  - {ellipse: [158, 40, 26, 16], skin: foliage}
  - {ellipse: [186, 14, 44, 24], skin: foliage}
  - {ellipse: [204, 38, 22, 13], skin: foliage}
  - {ellipse: [240, 24, 26, 17], skin: foliage}
  - {ellipse: [262, 50, 24, 15], skin: foliage}
  - {ellipse: [284, 34, 24, 16], skin: foliage}
  - {ellipse: [304, 52, 20, 12], skin: foliage}
  # The banks and the yard
  - {curve: [[-20, 186], [50, 192], [120, 202], [170, 208], [204, 212], [228, 224], [260, 229], [296, 224], [320, 210], [400, 216], [520, 216], [556, 204], [620, 192], [620, 260], [-20, 260]]}
  - {rect: [304, 204, 88, 20]}
  - {polygon: [[288, 228], [292, 196], [297, 188], [306, 188], [306, 228]], skin: rock}
pools: [{rect: [204, 210, 92, 22], liquid: water}]
scenery:
  - {kind: tree, x: 36, y: 192}
  - {kind: rock, x: 96, y: 200}
  - {kind: lamp, x: 136, y: 125}
  - {kind: rock, x: 430, y: 135}
  - {kind: rock, x: 512, y: 205, flip: true}
  - {kind: post, x: 474, y: 135}
  - {kind: relic, x: 578, y: 200}
solution:
  - {skill: build, lumikin: 1, x: 344, facing: right}
  - {skill: build, lumikin: 1, x: 388, y: 180, facing: left}
  - {skill: block, lumikin: 1, x: 343, y: 158, facing: left}
  - {skill: build, x: 350, y: 160, facing: right}
  - {skill: build, x: 387, y: 141, facing: left}
  - {skill: bash, x: 198, y: 119, facing: left}
