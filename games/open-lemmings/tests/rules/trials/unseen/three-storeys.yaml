# Down through three floors, there and back.
id: three-storeys
world: forest
width: 1000
lumikins: 20
save: 18
interval: 50
skills: {dig: 1, mine: 1, bash: 2, build: 2, block: 1}
hatches: [{x: 60, y: 20, facing: right}]
exits: [{x: 930, y: 186}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [990, 0, 10, 232], material: steel}
  - {rect: [10, 56, 800, 14], material: steel}
  - {rect: [810, 56, 180, 14]}
  - {rect: [400, 0, 40, 56]}
  - {rect: [200, 126, 790, 14], material: steel}
  - {rect: [10, 126, 190, 14]}
  - {rect: [500, 70, 40, 56], material: oneway-left}
  - {rect: [0, 206, 1000, 26], material: steel}
  - {rect: [300, 186, 20, 20], material: steel}
  - {rect: [860, 186, 130, 20], material: steel}
solution:
  - {skill: bash, x: 394, facing: right}
  - {skill: dig, x: 900}
  - {skill: bash, x: 545, y: 126, facing: left}
  - {skill: mine, x: 150, y: 126, facing: left}
  - {skill: build, x: 256, y: 206, facing: right}
  - {skill: build, x: 816, y: 206, facing: right}
