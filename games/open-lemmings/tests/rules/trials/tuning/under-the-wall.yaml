# Dig, bash under steel, and climb out by stairs.
id: under-the-wall
world: forest
width: 900
lumikins: 20
save: 20
interval: 40
skills: {dig: 1, bash: 1, build: 2, mine: 1}
hatches: [{x: 100, y: 70, facing: right}]
exits: [{x: 840, y: 150}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [10, 110, 400, 122]}
  - {rect: [330, 0, 30, 140], material: steel}
  - {rect: [410, 190, 490, 42], material: steel}
  - {rect: [700, 150, 200, 40], material: steel}
solution:
  - {skill: dig, lumikin: 1, x: 300}
  - {skill: bash, lumikin: 1, y: 168}
  - {skill: build, x: 612, facing: right}
  - {skill: build, x: 660, y: 166}
