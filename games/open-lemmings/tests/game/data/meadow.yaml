# A wide, safe level for tests: the crowd paces between a post and a wall until the wall is bashed.
format: 1
id: meadow
name: Meadow
hint: The wall is soft.
world: forest
width: 960
lumikins: 6
save: 5
interval: 30
roughen: false
skills: {climb: 2, glide: 2, burst: 4, block: 2, build: 3, bash: 2, mine: 2, dig: 2}
hatches: [{x: 120, y: 110}]
exits: [{x: 420, y: 150}]
terrain:
  - {rect: [0, 150, 960, 40]}
  - {rect: [40, 60, 12, 90], material: steel}
  - {rect: [300, 90, 30, 60]}
solution:
  - {skill: bash, x: 294, facing: right}
