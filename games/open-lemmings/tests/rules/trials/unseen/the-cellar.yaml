# The crowd waits in a pit, and leaves it by stairs.
id: the-cellar
world: forest
width: 1000
lumikins: 20
save: 20
interval: 60
skills: {dig: 1, build: 3}
hatches: [{x: 900, y: 100, facing: left}]
exits: [{x: 70, y: 150}]
terrain:
  - {rect: [990, 0, 10, 232], material: steel}
  - {rect: [500, 150, 500, 82], material: steel}
  - {rect: [700, 140, 290, 10]}
  - {rect: [0, 150, 410, 82], material: steel}
solution:
  - {skill: dig, lumikin: 2, x: 800}
  - {skill: build, lumikin: 1, x: 503}
  - {skill: build, lumikin: 1}
  - {skill: build, x: 804, facing: left, tick: 1100}
