# Stairs into a wall, and back from it to a ledge.
id: switchback
world: forest
width: 600
lumikins: 20
save: 18
interval: 45
skills: {build: 5}
hatches: [{x: 200, y: 170, facing: right}]
exits: [{x: 120, y: 130}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 210, 600, 22], material: steel}
  - {rect: [440, 0, 20, 210], material: steel}
  - {rect: [60, 130, 290, 8], material: steel}
solution:
  - {skill: build, lumikin: 1, x: 356}
  - {skill: build, lumikin: 1}
  - {skill: build, lumikin: 1, x: 438, facing: left}
  - {skill: build, lumikin: 1}
