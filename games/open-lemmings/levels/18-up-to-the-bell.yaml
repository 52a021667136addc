# A miner's ramps, cut from above so that the crowd can walk up them. The climber who cuts them
# must first build over the exit, or it goes home with the work undone.
format: 1
id: up-to-the-bell
name: level.up-to-the-bell.name
hint: level.up-to-the-bell.hint
world: night
width: 680
lumikins: 12
save: 12
interval: 40
roughen: false
skills: {climb: 1, build: 3, mine: 2}
hatches: [{x: 204, y: 196, facing: right}]
exits: [{x: 336, y: 92}]
terrain:
  # The house
  - {rect: [40, 146, 112, 72]}
  - {rect: [118, 88, 12, 40]}
  - {polygon: [[26, 150], [60, 126], [96, 88], [132, 126], [166, 150]], skin: metal}
  - {polygon: [[87, 218], [87, 196], [90, 191], [96, 189], [102, 191], [105, 196], [105, 218]], skin: wood}
  - {stroke: [[72, 172, 8], [72, 182, 8]], material: air}
  - {stroke: [[120, 172, 8], [120, 182, 8]], material: air}
  # The nave, with a loft under its roof
  - {rect: [410, 80, 60, 50], skin: wood, behind: true}
  - {polygon: [[410, 126], [622, 126], [622, 176], [640, 196], [640, 218], [410, 218]]}
  - {polygon: [[410, 78], [566, 78], [590, 108], [636, 132], [410, 132]], skin: metal}
  - {polygon: [[410, 80], [450, 80], [471, 104], [471, 132], [410, 132]], skin: wood}
  - {polygon: [[410, 126], [410, 84], [448, 84], [466, 106], [466, 126]], material: air}
  - {stroke: [[548, 160, 13], [548, 186, 13]], skin: masonry}
  - {stroke: [[592, 160, 13], [592, 186, 13]], skin: masonry}
  - {stroke: [[548, 160, 8], [548, 184, 8]], material: air}
  - {stroke: [[592, 160, 8], [592, 184, 8]], material: air}
  - {stroke: [[476, 186, 24], [476, 220, 24]], skin: masonry}
  - {polygon: [[458, 218], [458, 184], [461, 176], [467, 170], [476, 168], [485, 170], [491, 176], [494, 184], [494, 218]], skin: wood}
  # The tower with its clock, the belfry and the spire
  - {rect: [300, 44, 110, 50], skin: wood, behind: true}
  - {stroke: [[334, 70, 22], [334, 100, 22]], material: air, behind: true}
  - {stroke: [[382, 66, 19], [382, 100, 19]], material: air, behind: true}
  - {rect: [300, 92, 110, 126], skin: masonry}
  - {rect: [300, 168, 110, 6], skin: rock}
  - {polygon: [[343, 218], [343, 196], [347, 189], [355, 186], [363, 189], [367, 196], [367, 218]], skin: wood}
  - {ellipse: [355, 136, 25, 25], skin: wood}
  - {ellipse: [355, 136, 20, 20], skin: masonry}
  - {stroke: [[355, 136, 2], [355, 120, 2]], skin: wood}
  - {stroke: [[355, 136, 2], [365, 142, 2]], skin: wood}
  - {rect: [404, 44, 6, 50], skin: masonry}
  - {polygon: [[290, 46], [322, 32], [344, 12], [355, -10], [366, 12], [388, 32], [420, 46]], skin: metal}
  - {polygon: [[380, 46], [384, 46], [384, 50], [390, 53], [392, 64], [397, 72], [367, 72], [372, 64], [374, 53], [380, 50]], skin: wood}
  # The street
  - {rect: [0, 218, 680, 14], skin: rock}
scenery:
  - {kind: tree, x: 18, y: 219}
  - {kind: rock, x: 168, y: 219}
  - {kind: lamp, x: 236, y: 219}
  - {kind: tree, x: 662, y: 219}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: build, lumikin: 1, x: 306, y: 92, facing: right}
  - {skill: mine, lumikin: 1, x: 374, y: 92, facing: right}
  - {skill: mine, lumikin: 1, x: 434, y: 126, facing: left}
  - {skill: build, x: 260, y: 218, facing: right}
  - {skill: build, x: 444, y: 126, facing: left}
