# A climber mines a ramp back down to the crowd.
id: ramp-from-above
world: forest
width: 900
lumikins: 20
save: 20
interval: 40
skills: {climb: 1, mine: 1, bash: 1}
hatches: [{x: 100, y: 160, facing: right}]
exits: [{x: 840, y: 140}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 160, 30, 6], material: steel}
  - {rect: [0, 200, 900, 32], material: steel}
  - {rect: [380, 140, 520, 60]}
  - {rect: [700, 60, 40, 82]}
  - {rect: [680, 60, 60, 10], material: steel}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: mine, lumikin: 1, x: 490, facing: left}
  - {skill: bash, x: 694, facing: right}
