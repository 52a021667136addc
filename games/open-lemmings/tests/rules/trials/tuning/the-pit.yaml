# The crowd waits in a pit while the first bridges the gap.
id: the-pit
world: forest
width: 1000
lumikins: 20
save: 20
interval: 55
skills: {dig: 1, build: 2, bash: 1}
hatches: [{x: 80, y: 100, facing: right}]
exits: [{x: 930, y: 156}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 156, 600, 76], material: steel}
  - {rect: [10, 140, 340, 16]}
  - {rect: [690, 156, 310, 76], material: steel}
solution:
  - {skill: dig, lumikin: 2, x: 250}
  - {skill: build, lumikin: 1, x: 596}
  - {skill: build, lumikin: 1}
  - {skill: bash, lumikin: 2, tick: 1100, facing: right}
