# Six skills, one after another, over rolling ground.
id: the-long-road
world: forest
width: 1200
lumikins: 20
save: 18
interval: 60
skills: {bash: 3, build: 3, mine: 1, dig: 1, block: 1}
hatches: [{x: 60, y: 60, facing: right}]
exits: [{x: 1140, y: 152}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [10, 100, 700, 60]}
  - {ellipse: [150, 104, 70, 16]}
  - {rect: [260, 20, 40, 82]}
  - {rect: [380, 78, 120, 24], material: steel}
  - {rect: [690, 0, 20, 160], material: steel}
  - {rect: [10, 160, 490, 72], material: steel}
  - {rect: [500, 176, 700, 56], material: steel}
  - {rect: [500, 160, 10, 40], material: steel}
  - {rect: [800, 96, 50, 80], material: oneway-right}
  - {rect: [950, 152, 250, 24], material: steel}
  - {rect: [1040, 76, 30, 76]}
solution:
  - {skill: bash, x: 254, facing: right}
  - {skill: build, x: 336, facing: right}
  - {skill: dig, x: 600, y: 100}
  - {skill: bash, x: 794, facing: right}
  - {skill: build, x: 904, facing: right}
  - {skill: bash, x: 1034, facing: right}
