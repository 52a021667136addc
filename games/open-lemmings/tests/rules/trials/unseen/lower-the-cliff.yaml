# The cliff is too tall: leave it from half way down.
id: lower-the-cliff
world: forest
width: 800
lumikins: 24
save: 15
interval: 50
skills: {dig: 1, bash: 1, block: 1, build: 1}
hatches: [{x: 720, y: 30, facing: left}]
exits: [{x: 80, y: 200}]
terrain:
  - {rect: [790, 0, 10, 232], material: steel}
  - {rect: [450, 70, 340, 90]}
  - {rect: [450, 160, 350, 72], material: steel}
  - {rect: [260, 200, 190, 32], material: steel}
  - {rect: [0, 200, 220, 32], material: steel}
solution:
  - {skill: dig, lumikin: 1, x: 520}
  - {skill: bash, lumikin: 1, y: 135}
  - {skill: build, x: 264, facing: left}
