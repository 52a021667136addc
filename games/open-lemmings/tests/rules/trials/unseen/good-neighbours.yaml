# Each crowd opens the way for the other.
id: good-neighbours
world: forest
width: 1000
lumikins: 20
save: 20
interval: 30
skills: {bash: 1, mine: 1, build: 1}
hatches: [{x: 80, y: 100, facing: right}, {x: 600, y: 100, facing: left}]
exits: [{x: 900, y: 200}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 140, 560, 20], material: steel}
  - {rect: [330, 40, 60, 100], material: oneway-left}
  - {rect: [560, 140, 200, 24]}
  - {rect: [760, 0, 10, 164], material: steel}
  - {rect: [400, 200, 600, 32], material: steel}
  - {rect: [400, 160, 10, 40], material: steel}
  - {rect: [820, 180, 20, 20], material: steel}
  - {rect: [990, 0, 10, 232], material: steel}
solution:
  - {skill: bash, x: 395, facing: left}
  - {skill: mine, x: 600, facing: right, tick: 900}
  - {skill: build, x: 776, y: 200, facing: right}
