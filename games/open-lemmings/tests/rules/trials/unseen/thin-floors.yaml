# Craters open two thin floors.
id: thin-floors
world: forest
width: 600
lumikins: 20
save: 18
interval: 40
skills: {burst: 2, block: 1, bash: 1}
hatches: [{x: 100, y: 40, facing: right}]
exits: [{x: 540, y: 190}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [590, 0, 10, 232], material: steel}
  - {rect: [10, 80, 580, 7]}
  - {rect: [10, 130, 200, 7], material: steel}
  - {rect: [210, 130, 120, 7]}
  - {rect: [330, 130, 260, 7], material: steel}
  - {rect: [0, 190, 600, 42], material: steel}
  - {rect: [440, 137, 30, 53]}
solution:
  - {skill: burst, lumikin: 1, x: 200}
  - {skill: burst, x: 180, y: 130, facing: right}
  - {skill: bash, x: 434, y: 190, facing: right}
