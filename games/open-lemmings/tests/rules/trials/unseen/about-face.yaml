# A blocker turns the one who builds to the ledge behind.
id: about-face
world: forest
width: 700
lumikins: 20
save: 17
interval: 40
skills: {block: 1, build: 2, bash: 1}
hatches: [{x: 330, y: 150, facing: right}]
exits: [{x: 60, y: 146}]
terrain:
  - {rect: [280, 190, 260, 42], material: steel}
  - {rect: [0, 146, 280, 86], material: steel}
  - {rect: [150, 60, 40, 86]}
solution:
  - {skill: block, lumikin: 1, x: 520}
  - {skill: build, lumikin: 2, x: 372, facing: left}
  - {skill: build, lumikin: 2}
  - {skill: bash, x: 195, facing: left}
