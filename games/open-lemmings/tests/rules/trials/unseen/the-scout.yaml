# A scout climbs, glides, bridges, and comes back to open the pen.
id: the-scout
world: forest
width: 1100
lumikins: 20
save: 20
interval: 40
skills: {climb: 1, glide: 1, build: 1, bash: 2}
hatches: [{x: 100, y: 160, facing: right}]
exits: [{x: 1040, y: 176}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 200, 600, 32], material: steel}
  - {rect: [350, 70, 40, 130], material: oneway-left}
  - {rect: [648, 176, 452, 56], material: steel}
  - {rect: [850, 96, 40, 80]}
  - {rect: [830, 86, 60, 10], material: steel}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: glide, lumikin: 1}
  - {skill: build, lumikin: 1, x: 596}
  - {skill: bash, lumikin: 1, x: 395, facing: left}
  - {skill: bash, x: 844, facing: right}
