# A tunnel leads under a row of traps.
id: under-the-traps
world: forest
width: 1000
lumikins: 20
save: 19
interval: 50
skills: {dig: 1, bash: 2, mine: 1}
hatches: [{x: 80, y: 80, facing: right}]
exits: [{x: 930, y: 190}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [10, 120, 640, 112]}
  - {rect: [650, 190, 350, 42], material: steel}
  - {rect: [780, 100, 40, 90], material: oneway-right}
traps: [{x: 330, y: 120}, {x: 420, y: 120}, {x: 510, y: 120}]
solution:
  - {skill: dig, lumikin: 1, x: 250}
  - {skill: bash, lumikin: 1, y: 155}
  - {skill: bash, x: 774, facing: right}
