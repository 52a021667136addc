# Every key of format 1. Never edit it: it stands for the files that people already have.
format: 1
id: every-key
name: "Île: every key"
guide: Walk east.
hint: The wall is soft.
world: reef
width: 520
lumikins: 9
save: 8
interval: 12
roughen: false
seed: -7
skills: {climb: 1, glide: 2, burst: 3, block: 4, build: 5, bash: 6, mine: 7, dig: 8}
hatches:
  - {x: 120, y: 110, facing: right}
  - {x: 160, y: 110, facing: left}
exits:
  - {x: 300, y: 150}
terrain:
  - {rect: [0, 150, 520, 40]}
  - {rect: [80, 60, 12, 90], material: steel, skin: metal}
  - {polygon: [[200, 90], [220, 96], [220, 150], [200, 150]], material: oneway-right, skin: masonry}
  - {ellipse: [400, 150, 24, 16], material: air}
  - {curve: [[440, 40], [500, 50], [470, 90]], skin: foliage, behind: true}
  - {stroke: [[20, 20, 3], [60, 40, 6]], material: oneway-left, skin: wood}
pools:
  - {rect: [380, 156, 40, 10], liquid: acid}
traps:
  - {x: 480, y: 150}
scenery:
  - {kind: lamp, x: 260, y: 150, flip: true}
solution:
  - {skill: bash, x: 196, y: 150, facing: right}
records:
  showy:
    - {skill: glide, lumikin: 2, tick: 30}
    - {skill: bash, x: 196, facing: right}
