# The crowd is held while one bridges two gaps, heading left.
id: two-gaps-west
world: forest
width: 1200
lumikins: 20
save: 19
interval: 25
skills: {build: 3, block: 1, burst: 1, bash: 1}
hatches: [{x: 1100, y: 120, facing: left}]
exits: [{x: 80, y: 160}]
terrain:
  - {rect: [1190, 0, 10, 232], material: steel}
  - {rect: [860, 160, 340, 72], material: steel}
  - {rect: [420, 160, 400, 72], material: steel}
  - {rect: [0, 160, 335, 72], material: steel}
  - {rect: [200, 90, 40, 70]}
solution:
  - {skill: build, lumikin: 1, x: 864}
  - {skill: block, lumikin: 2, x: 880}
  - {skill: build, lumikin: 1, x: 423}
  - {skill: build, lumikin: 1}
  - {skill: bash, lumikin: 1, x: 245}
  - {skill: burst, lumikin: 2}
