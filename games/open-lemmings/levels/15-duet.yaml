# Two hatches that need each other. Only one from the upper crowd can open the lower crowd's
# one-way wall, and it cannot turn back; only the lower crowd can bash the floor from under the upper.
format: 1
id: duet
name: level.duet.name
hint: level.duet.hint
world: clockwork
width: 640
lumikins: 14
save: 14
interval: 30
roughen: false
skills: {climb: 1, glide: 1, build: 2, bash: 2}
hatches: [{x: 164, y: 112, facing: right}, {x: 482, y: 168, facing: right}]
exits: [{x: 54, y: 186}, {x: 548, y: 96}]
terrain:
  # The open lid with its mirror, and the back of the case
  - {rect: [116, 146, 400, 44], skin: wood, behind: true}
  - {rect: [116, 142, 400, 5], skin: metal, behind: true}
  - {stroke: [[122, 146, 4], [122, 100, 4], [124, 60, 4]], skin: wood, behind: true}
  - {stroke: [[518, 100, 4], [518, 56, 4]], skin: wood, behind: true}
  - {ellipse: [322, 68, 46, 52], skin: metal, behind: true}
  - {ellipse: [322, 68, 41, 47], skin: foliage, behind: true}
  - {rect: [319, 108, 6, 80], skin: metal, behind: true}
  - {stroke: [[124, 60, 3], [136, 40, 4], [170, 26, 4], [250, 22, 4], [322, 14, 5], [394, 22, 4], [474, 26, 4], [508, 40, 4], [518, 56, 3]], skin: metal}
  # The table, and a pile of books
  - {rect: [0, 216, 640, 16], skin: wood}
  - {rect: [18, 186, 90, 14], skin: metal}
  - {rect: [24, 189, 84, 8], skin: wood}
  - {rect: [4, 200, 98, 16], skin: metal}
  - {rect: [4, 203, 92, 10], skin: wood}
  - {polygon: [[2, 146], [16, 144], [20, 200], [6, 200]], skin: metal}
  # The case and its feet
  - {ellipse: [136, 208, 16, 9], skin: metal}
  - {ellipse: [544, 208, 16, 9], skin: metal}
  - {polygon: [[108, 127], [126, 127], [126, 134], [204, 134], [204, 127], [222, 127], [222, 142], [246, 142], [246, 186], [508, 186], [508, 96], [578, 96], [578, 104], [570, 110], [570, 206], [108, 206]]}
  - {rect: [126, 134, 78, 8], skin: wood}
  # The upper crowd's tray, and the comb
  - {rect: [108, 90, 18, 37], material: steel}
  - {rect: [204, 90, 14, 37], material: steel}
  - {polygon: [[218, 90], [264, 90], [264, 93], [218, 104]], skin: metal}
  # The dancer
  - {ellipse: [322, 108, 24, 4], skin: metal}
  - {stroke: [[322, 105, 1], [322, 90, 2], [321, 74, 3]], skin: metal}
  - {stroke: [[320, 76, 3], [304, 76, 2], [288, 68, 1]], skin: metal}
  - {stroke: [[322, 68, 3], [324, 58, 4], [325, 54, 3]], skin: metal}
  - {stroke: [[326, 54, 2], [338, 50, 1], [348, 42, 1]], skin: metal}
  - {stroke: [[322, 54, 2], [313, 44, 1], [318, 32, 1]], skin: metal}
  - {ellipse: [326, 45, 4, 5], skin: metal}
  - {polygon: [[318, 65], [327, 65], [343, 76], [332, 78], [320, 77], [302, 69]], skin: metal}
  # The pinned cylinder on its one-way stand
  - {rect: [384, 116, 26, 70], material: oneway-right}
  - {ellipse: [418, 116, 34, 34], skin: metal}
  - {ellipse: [418, 116, 16, 16]}
  - {stroke: [[418, 84, 2], [418, 79, 2]], skin: metal}
  - {stroke: [[440, 94, 2], [444, 90, 2]], skin: metal}
  - {stroke: [[450, 116, 2], [455, 116, 2]], skin: metal}
  - {stroke: [[440, 138, 2], [444, 142, 2]], skin: metal}
  - {stroke: [[418, 148, 2], [418, 153, 2]], skin: metal}
  # The winding key
  - {rect: [570, 152, 34, 8], skin: metal}
  - {ellipse: [612, 141, 14, 17], skin: metal}
  - {ellipse: [612, 171, 14, 17], skin: metal}
  - {ellipse: [613, 139, 6, 8], material: air}
  - {ellipse: [613, 173, 6, 8], material: air}
scenery:
  - {kind: lamp, x: 88, y: 187}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: glide, lumikin: 1}
  - {skill: bash, lumikin: 1, x: 378, facing: right}
  - {skill: build, x: 338, y: 186, facing: left}
  - {skill: build, x: 298, y: 166, facing: left}
  - {skill: bash, x: 228, y: 142, facing: left}
