# Build. One flight spans the gully, and two chained flights reach the mill's gallery.
format: 1
id: the-old-mill
name: level.the-old-mill.name
guide: level.the-old-mill.guide
hint: level.the-old-mill.hint
world: autumn
width: 800
lumikins: 14
save: 10
interval: 60
skills: {build: 8}
hatches: [{x: 112, y: 94, facing: right}]
exits: [{x: 664, y: 118}]
terrain:
  # The hill, the dry gully and the banks of the stream
  - {curve: [[-30, 120], [50, 126], [110, 134], [170, 136], [204, 140], [222, 166], [250, 176], [290, 190], [280, 270], [-30, 270]]}
  - {curve: [[244, 140], [256, 126], [290, 128], [326, 146], [366, 158], [382, 176], [394, 208], [410, 260], [240, 270], [246, 190]]}
  - {curve: [[660, 200], [730, 168], [830, 160], [830, 270], [660, 270]]}
  - {polygon: [[242, 124], [264, 124], [268, 150], [262, 184], [244, 184]], skin: masonry}
  - {curve: [[350, 240], [360, 206], [384, 194], [404, 206], [420, 240]], skin: rock}
  # The great maple
  - {stroke: [[34, 130, 22], [42, 100, 17], [36, 66, 14], [46, 30, 12]], skin: wood}
  - {stroke: [[36, 130, 11], [62, 152, 6], [96, 160, 2]], skin: wood}
  - {stroke: [[30, 130, 11], [16, 160, 6], [24, 188, 2]], skin: wood}
  - {stroke: [[42, 62, 7], [72, 42, 5], [110, 36, 4], [150, 26, 2]], skin: wood}
  - {curve: [[-20, 0], [60, -16], [150, -6], [180, 14], [160, 30], [130, 30], [98, 35], [70, 40], [48, 48], [22, 46], [2, 62], [-20, 50]], skin: foliage}
  # The footbridge over the mill stream, on its piles
  - {rect: [424, 162, 5, 70], skin: wood, behind: true}
  - {rect: [476, 162, 5, 70], skin: wood, behind: true}
  - {stroke: [[426, 196, 1], [478, 166, 1]], skin: wood, behind: true}
  - {stroke: [[426, 166, 1], [478, 196, 1]], skin: wood, behind: true}
  - {rect: [360, 157, 146, 7], skin: wood}
  # The wheel
  - {ellipse: [548, 174, 42, 42], skin: wood}
  - {ellipse: [548, 174, 36, 36], material: air}
  - {stroke: [[502, 162, 2], [594, 186, 2]], skin: wood}
  - {stroke: [[514, 140, 2], [582, 208, 2]], skin: wood}
  - {stroke: [[536, 128, 2], [560, 220, 2]], skin: wood}
  - {stroke: [[560, 128, 2], [536, 220, 2]], skin: wood}
  - {stroke: [[582, 140, 2], [514, 208, 2]], skin: wood}
  - {stroke: [[594, 162, 2], [502, 186, 2]], skin: wood}
  - {ellipse: [548, 174, 8, 8], skin: metal}
  # The mill: a stone floor, a timber loft and a tiled roof
  - {polygon: [[600, 60], [730, 60], [730, 120], [600, 120]], skin: wood, behind: true}
  - {ellipse: [622, 86, 7, 10], material: air, behind: true}
  - {ellipse: [706, 86, 7, 10], material: air, behind: true}
  - {polygon: [[604, 122], [734, 122], [742, 232], [598, 232]], skin: masonry}
  - {rect: [640, 150, 56, 56], skin: masonry, behind: true}
  - {ellipse: [668, 176, 22, 22], material: air}
  - {rect: [646, 176, 44, 26], material: air}
  - {rect: [496, 120, 8, 44], skin: wood}
  - {rect: [494, 117, 244, 8], skin: wood}
  - {rect: [724, 62, 10, 56], skin: wood}
  - {rect: [700, 16, 14, 34], skin: masonry}
  - {polygon: [[578, 70], [612, 46], [640, 18], [690, 18], [720, 46], [752, 70]], skin: metal}
  - {ellipse: [665, 46, 8, 8], material: air}
pools: [{rect: [386, 200, 220, 32], liquid: water}]
scenery:
  - {kind: post, x: 150, y: 137}
  - {kind: rock, x: 76, y: 131}
  - {kind: tree, x: 304, y: 136}
  - {kind: relic, x: 342, y: 152}
  - {kind: lamp, x: 406, y: 159}
  - {kind: banner, x: 548, y: 119}
  - {kind: rock, x: 668, y: 204}
  - {kind: tree, x: 780, y: 158, flip: true}
  - {kind: bush, x: 756, y: 163}
solution:
  - {skill: build, lumikin: 1, x: 198, facing: right}
  - {skill: build, x: 408, facing: right}
  - {skill: build, x: 446, y: 138, facing: right}
