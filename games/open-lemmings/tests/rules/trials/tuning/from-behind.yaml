# Two climbers: one turns the other, who bashes one-way ground from its far side.
id: from-behind
world: forest
width: 900
lumikins: 20
save: 19
interval: 40
skills: {climb: 2, block: 1, bash: 1, burst: 1}
hatches: [{x: 100, y: 130, facing: right}]
exits: [{x: 820, y: 170}]
terrain:
  - {rect: [0, 0, 10, 232], material: steel}
  - {rect: [0, 130, 30, 6], material: steel}
  - {rect: [0, 170, 900, 62], material: steel}
  - {rect: [400, 110, 50, 60], material: oneway-left}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: climb, lumikin: 2}
  - {skill: block, lumikin: 1, x: 600}
  - {skill: bash, lumikin: 2, x: 455, facing: left}
  - {skill: burst, lumikin: 1}
