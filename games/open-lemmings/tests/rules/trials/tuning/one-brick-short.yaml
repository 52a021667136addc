# The straight way is one build short; the way round is behind the hatch.
id: one-brick-short
world: forest
width: 900
lumikins: 20
save: 19
interval: 45
skills: {build: 2, dig: 1, bash: 1, block: 1}
hatches: [{x: 300, y: 70, facing: right}]
exits: [{x: 800, y: 190}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [10, 110, 120, 20]}
  - {rect: [130, 110, 370, 20], material: steel}
  - {rect: [660, 110, 240, 8], material: steel}
  - {rect: [0, 190, 900, 42], material: steel}
  - {rect: [560, 150, 20, 40], material: steel}
  - {rect: [380, 130, 40, 60]}
  - {rect: [500, 130, 60, 4], material: steel}
pools: [{rect: [500, 124, 60, 6]}]
solution:
  - {skill: block, lumikin: 1, x: 450}
  - {skill: dig, x: 80}
  - {skill: bash, x: 374, y: 190, facing: right}
  - {skill: build, x: 470, y: 190, facing: right}
  - {skill: build, x: 518, y: 166}
