# Stairs carry the crowd over a trap.
id: over-the-trap
world: forest
width: 900
lumikins: 20
save: 16
interval: 70
skills: {build: 2, bash: 1, block: 1}
hatches: [{x: 80, y: 130, facing: right}]
exits: [{x: 840, y: 170}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 170, 900, 62], material: steel}
  - {ellipse: [620, 170, 50, 60]}
  - {rect: [0, 170, 900, 62], material: steel}
  - {rect: [600, 0, 30, 120], material: steel}
traps: [{x: 350, y: 170}]
solution:
  - {skill: build, lumikin: 1, x: 320}
  - {skill: bash, x: 566, facing: right}
