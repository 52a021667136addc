# The blocker is freed by digging beside it.
id: nobody-stays
world: forest
width: 900
lumikins: 20
save: 20
interval: 35
skills: {block: 1, build: 2, dig: 1}
hatches: [{x: 80, y: 100, facing: right}]
exits: [{x: 830, y: 150}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 150, 500, 82], material: steel}
  - {rect: [10, 145, 330, 5]}
  - {rect: [590, 150, 310, 82], material: steel}
solution:
  - {skill: block, lumikin: 2, x: 300}
  - {skill: build, lumikin: 1, x: 496}
  - {skill: build, lumikin: 1}
  - {skill: dig, x: 295, facing: right, tick: 1000}
