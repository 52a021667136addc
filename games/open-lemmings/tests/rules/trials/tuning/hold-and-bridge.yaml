# A blocker holds the crowd while one bridges the gap.
id: hold-and-bridge
world: forest
width: 900
lumikins: 20
save: 19
interval: 30
skills: {build: 2, block: 1, burst: 1}
hatches: [{x: 100, y: 110, facing: right}]
exits: [{x: 820, y: 150}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 150, 400, 82], material: steel}
  - {rect: [490, 150, 410, 82], material: steel}
solution:
  - {skill: build, lumikin: 1, x: 396}
  - {skill: build, lumikin: 1}
  - {skill: block, lumikin: 2, x: 380}
  - {skill: burst, lumikin: 2, tick: 900}
