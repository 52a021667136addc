# A glider builds stairs that break the fall of the rest.
id: soft-landing
world: forest
width: 700
lumikins: 20
save: 19
interval: 35
skills: {glide: 1, block: 1, build: 1, burst: 1, bash: 1}
hatches: [{x: 80, y: 60, facing: right}]
exits: [{x: 640, y: 196}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 100, 300, 132], material: steel}
  - {rect: [300, 196, 400, 36], material: steel}
  - {rect: [480, 120, 30, 76]}
solution:
  - {skill: glide, lumikin: 1}
  - {skill: block, lumikin: 2, x: 280}
  - {skill: build, lumikin: 1, x: 346, facing: left}
  - {skill: burst, lumikin: 2, tick: 1000}
  - {skill: bash, x: 474, facing: right}
