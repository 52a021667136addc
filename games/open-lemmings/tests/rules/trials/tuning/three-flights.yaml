# Chained stairs up a cliff, then a wall.
id: three-flights
world: forest
width: 800
lumikins: 20
save: 20
interval: 40
skills: {build: 3, bash: 1, dig: 1}
hatches: [{x: 80, y: 160, facing: right}]
exits: [{x: 740, y: 130}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 200, 800, 32], material: steel}
  - {rect: [420, 130, 380, 70], material: steel}
  - {rect: [600, 0, 40, 130]}
solution:
  - {skill: build, lumikin: 1, x: 278}
  - {skill: build, lumikin: 1}
  - {skill: build, lumikin: 1}
  - {skill: bash, x: 594}
