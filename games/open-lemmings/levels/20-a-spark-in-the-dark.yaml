# A burst timed by place: the furnace opens only from its far side, high above the floor, where nobody can stand.
# One scout bursts as it falls past the spot, and the other climbs into the crater and bashes from there.
format: 1
id: a-spark-in-the-dark
name: level.a-spark-in-the-dark.name
hint: level.a-spark-in-the-dark.hint
world: forge
width: 800
lumikins: 12
save: 11
interval: 40
roughen: false
skills: {climb: 2, glide: 1, burst: 1, build: 2, bash: 1, mine: 1}
hatches: [{x: 128, y: 118, facing: right}]
exits: [{x: 748, y: 218}]
terrain:
  # Behind: chimneys, pipes, the gantry's chains and the casting vault.
  - {polygon: [[232, 60], [235, 8], [231, 8], [231, 0], [263, 0], [263, 8], [259, 8],
      [262, 60]], skin: masonry, behind: true}
  - {stroke: [[50, 56, 5], [90, 40, 5], [180, 40, 5], [226, 62, 5]], skin: metal, behind: true}
  - {rect: [40, 146, 230, 86], skin: masonry, behind: true}
  - {rect: [398, 24, 3, 42], skin: metal, behind: true}
  - {rect: [450, 24, 3, 42], skin: metal, behind: true}
  - {rect: [344, 24, 7, 176], skin: wood, behind: true}
  - {stroke: [[348, 56, 2], [380, 23, 2]], skin: wood, behind: true}
  - {rect: [684, 24, 7, 130], skin: wood, behind: true}
  - {stroke: [[687, 52, 2], [660, 23, 2]], skin: wood, behind: true}
  - {rect: [334, 18, 366, 7], skin: wood, behind: true}
  - {rect: [570, 24, 3, 50], skin: metal, behind: true}
  - {rect: [651, 24, 3, 50], skin: metal, behind: true}
  - {rect: [590, 170, 210, 62], skin: masonry, behind: true}
  # The left stack and the charging floor, on fire arches.
  - {polygon: [[0, 232], [8, 110], [22, 104], [28, 36], [22, 36], [22, 24], [64, 24], [64, 36], [58, 36], [64, 104],
      [74, 108], [74, 114], [68, 114], [68, 232]], skin: masonry}
  - {rect: [23, 70, 40, 5], skin: metal}
  - {rect: [50, 146, 226, 86], skin: masonry}
  - {stroke: [[92, 190, 24], [92, 232, 24]], skin: rock}
  - {stroke: [[156, 190, 24], [156, 232, 24]], skin: rock}
  - {stroke: [[92, 190, 18], [92, 232, 18]], material: air}
  - {stroke: [[156, 190, 18], [156, 232, 18]], material: air}
  - {rect: [68, 140, 148, 8], material: steel}
  # The furnace: a one-way belly between a steel crown and a steel hearth.
  - {polygon: [[172, 140], [216, 112], [216, 66], [280, 66], [280, 148], [216, 148], [216, 140]], material: oneway-left}
  - {polygon: [[216, 70], [216, 60], [228, 52], [240, 48], [256, 48], [268, 52], [280, 60], [280, 70]], material: steel}
  - {polygon: [[204, 148], [280, 148], [280, 200], [268, 200], [268, 160], [204, 160]], material: steel}
  - {stroke: [[220, 190, 24], [220, 232, 24]], skin: rock}
  - {stroke: [[220, 190, 18], [220, 232, 18]], material: air}
  # The foundry floor and its channel of melt.
  - {polygon: [[262, 200], [384, 200], [380, 212], [390, 232], [262, 232]]}
  - {polygon: [[469, 156], [800, 156], [800, 232], [466, 232], [478, 218], [484, 204], [484, 188], [479, 174],
      [469, 164]]}
  - {curve: [[650, 162], [690, 146], [724, 130], [764, 130], [800, 112], [830, 140], [800, 170]]}
  # A hanging crucible above the channel, and the great one that bars the way.
  - {polygon: [[395, 62], [457, 62], [452, 68], [452, 83], [448, 95], [439, 104], [413, 104], [404, 95], [400, 83],
      [400, 68]], skin: metal}
  - {rect: [406, 62, 40, 10], material: air}
  - {polygon: [[563, 72], [661, 72], [656, 78], [656, 107], [649, 127], [634, 142], [590, 142], [575, 127],
      [568, 107], [568, 78]], material: steel}
  - {polygon: [[590, 140], [634, 140], [634, 156], [590, 156]], material: steel}
  - {rect: [576, 72, 72, 16], material: air}
  # The vault.
  - {curve: [[596, 216], [606, 200], [660, 194], [700, 178], [750, 168], [786, 186], [788, 220],
      [700, 224]], material: air}
  - {rect: [590, 218, 204, 14], skin: masonry}
pools:
  - {rect: [70, 212, 186, 20], liquid: lava}
  - {rect: [380, 214, 104, 18], liquid: lava}
  - {rect: [406, 64, 40, 8], liquid: lava}
  - {rect: [576, 76, 72, 12], liquid: lava}
scenery:
  - {kind: post, x: 84, y: 140}
  - {kind: relic, x: 316, y: 200}
  - {kind: lamp, x: 500, y: 156}
  - {kind: ruin, x: 742, y: 130}
  - {kind: rock, x: 676, y: 152}
  - {kind: tree, x: 786, y: 121}
  - {kind: lamp, x: 712, y: 218}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: climb, lumikin: 2}
  - {skill: burst, lumikin: 1, x: 221, facing: right}
  - {skill: glide, lumikin: 2}
  - {skill: build, lumikin: 2, x: 379, facing: right}
  - {skill: build, lumikin: 2, x: 410, facing: right}
  - {skill: bash, lumikin: 2, x: 275, facing: left}
  - {skill: mine, x: 534, facing: right}
