# Everyone needs a glider, and then a way through.
id: all-aloft
world: forest
width: 700
lumikins: 6
save: 6
interval: 40
skills: {glide: 6, bash: 1, build: 1}
hatches: [{x: 60, y: 30, facing: right}]
exits: [{x: 640, y: 190}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 60, 200, 10], material: steel}
  - {rect: [0, 210, 700, 22], material: steel}
  - {rect: [350, 100, 60, 110]}
  - {rect: [540, 190, 160, 20], material: steel}
solution:
  - {skill: glide, lumikin: 1}
  - {skill: glide, lumikin: 2}
  - {skill: glide, lumikin: 3}
  - {skill: glide, lumikin: 4}
  - {skill: glide, lumikin: 5}
  - {skill: glide, lumikin: 6}
  - {skill: bash, x: 344, facing: right}
  - {skill: build, x: 496, facing: right}
