# Mine below a lake, level out, and drop into the cave.
id: under-the-lake
world: forest
width: 1100
lumikins: 20
save: 20
interval: 45
skills: {mine: 1, bash: 1, dig: 1, build: 1}
hatches: [{x: 60, y: 50, facing: right}]
exits: [{x: 1000, y: 215}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [10, 90, 1090, 142]}
  - {rect: [420, 90, 200, 30], material: air}
  - {rect: [400, 120, 240, 8], material: steel}
  - {rect: [396, 20, 8, 108], material: steel}
  - {rect: [10, 165, 690, 8], material: steel}
  - {rect: [760, 180, 320, 35], material: air}
  - {rect: [860, 60, 10, 120], material: steel}
pools: [{rect: [420, 96, 200, 24]}]
solution:
  - {skill: mine, lumikin: 1, x: 250}
  - {skill: bash, lumikin: 1, y: 152}
  - {skill: dig, x: 830, y: 150}
