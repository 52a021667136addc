# One Lumikin on a ledge, with a deadly drop on its right.
format: 1
id: lone
world: cave
width: 480
lumikins: 1
save: 1
roughen: false
skills: {block: 1, glide: 1, build: 1}
hatches: [{x: 100, y: 60}]
exits: [{x: 400, y: 200}]
terrain:
  - {rect: [40, 80, 160, 20]}
  - {rect: [0, 200, 480, 32]}
