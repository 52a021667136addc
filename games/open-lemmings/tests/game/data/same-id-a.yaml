# Has the id of same-id-b.yaml. One dig saves all five.
id: level-1
name: Pack A
world: forest
width: 480
lumikins: 5
save: 5
interval: 2
skills: {dig: 5}
hatches: [{x: 200, y: 110}]
exits: [{x: 220, y: 150}]
terrain:
  - {rect: [0, 150, 480, 82]}
  - {rect: [150, 120, 100, 4]}
  - {rect: [190, 90, 2, 30], material: steel}
  - {rect: [210, 90, 2, 30], material: steel}
  - {rect: [180, 124, 2, 30], material: steel}
solution: [{skill: dig}]
