# Mine, and steel. The tomb's door cannot be cut, so the way in slants under it.
format: 1
id: the-sealed-tomb
name: level.the-sealed-tomb.name
guide: level.the-sealed-tomb.guide
hint: level.the-sealed-tomb.hint
world: desert
width: 640
lumikins: 12
save: 9
skills: {mine: 5}
hatches: [{x: 152, y: 66, facing: right}]
exits: [{x: 520, y: 215}]
terrain:
  # The dunes, and the pyramid that they have half buried
  - {curve: [[-30, 100], [50, 98], [110, 104], [170, 96], [230, 102], [290, 106], [340, 108], [440, 110], [530, 96], [596, 78], [670, 90], [670, 260], [320, 270], [-30, 260]]}
  - {polygon: [[440, 14], [700, 232], [180, 232]], skin: masonry}
  - {polygon: [[418, 32], [440, 14], [462, 32]], skin: metal}
  - {polygon: [[381, 60], [499, 60], [505, 66], [375, 66]], skin: rock}
  - {rect: [260, 118, 60, 50], skin: masonry}
  - {curve: [[-20, 44], [20, 38], [50, 48], [44, 68], [42, 100], [52, 140], [30, 190], [-20, 200]], skin: rock}
  # The sealed door and its porch
  - {polygon: [[306, 68], [310, 58], [386, 58], [380, 68]], skin: rock}
  - {rect: [330, 68, 50, 42], skin: masonry}
  - {rect: [314, 68, 16, 44], material: steel}
  # The shrine in the peak, the gallery and the burial hall
  - {rect: [422, 68, 36, 48], skin: masonry, behind: true}
  - {polygon: [[426, 112], [426, 82], [440, 70], [454, 82], [454, 112]], material: air}
  - {rect: [262, 122, 220, 40], skin: masonry, behind: true}
  - {polygon: [[266, 158], [266, 134], [276, 124], [466, 124], [476, 134], [476, 158]], material: air}
  - {rect: [316, 166, 250, 50], skin: masonry, behind: true}
  - {polygon: [[322, 214], [322, 186], [336, 174], [480, 174], [500, 168], [546, 168], [562, 184], [562, 214]], material: air}
  - {rect: [262, 158, 128, 10], material: steel}
  - {rect: [296, 168, 16, 64], material: steel}
scenery:
  - {kind: rock, x: 20, y: 40}
  - {kind: tree, x: 70, y: 101}
  - {kind: bush, x: 112, y: 105}
  - {kind: lamp, x: 216, y: 102}
  - {kind: relic, x: 280, y: 107}
  - {kind: ruin, x: 604, y: 79}
  - {kind: lamp, x: 350, y: 160}
  - {kind: post, x: 440, y: 115}
  - {kind: lamp, x: 452, y: 161}
  - {kind: post, x: 346, y: 217}
  - {kind: post, x: 390, y: 217}
  - {kind: lamp, x: 484, y: 217}
solution:
  - {skill: mine, x: 212, facing: right}
  - {skill: mine, x: 404, y: 158, facing: right}
