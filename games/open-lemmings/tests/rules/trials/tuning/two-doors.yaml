# Each hatch has its own obstacle.
id: two-doors
world: forest
width: 1000
lumikins: 20
save: 20
interval: 30
skills: {bash: 1, build: 2, dig: 1}
hatches: [{x: 80, y: 130, facing: right}, {x: 920, y: 40, facing: left}]
exits: [{x: 500, y: 170}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [990, 0, 10, 232], material: steel}
  - {rect: [0, 170, 1000, 62], material: steel}
  - {rect: [250, 60, 50, 110]}
  - {rect: [640, 96, 350, 24]}
  - {rect: [630, 0, 10, 120], material: steel}
  - {rect: [580, 130, 20, 40], material: steel}
solution:
  - {skill: bash, lumikin: 1, x: 244}
  - {skill: dig, x: 800, y: 96}
  - {skill: build, x: 690, y: 170, facing: left}
  - {skill: build, x: 642, y: 146}
