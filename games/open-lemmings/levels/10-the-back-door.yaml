# A scout opens the way from behind. The tower can be cut only heading left, so one Lumikin goes over
# it, and is turned round by the very stair that it lays across the alley.
format: 1
id: the-back-door
name: level.the-back-door.name
hint: level.the-back-door.hint
world: night
width: 720
lumikins: 12
save: 12
skills: {climb: 1, glide: 1, build: 1, bash: 1, dig: 1}
hatches: [{x: 140, y: 104, facing: right}]
exits: [{x: 530, y: 197}]
terrain:
  # The first house: a gable, a chimney and a terrace roofed in steel
  - {rect: [30, 158, 310, 38], behind: true}
  - {rect: [0, 140, 220, 92]}
  - {polygon: [[-10, 140], [-10, 84], [24, 60], [62, 104], [62, 140]]}
  - {rect: [46, 70, 18, 70], skin: masonry}
  - {rect: [42, 64, 28, 7], skin: masonry}
  - {rect: [46, 140, 218, 8], material: steel}
  - {rect: [36, 164, 18, 28], material: air}
  - {rect: [92, 164, 18, 28], material: air}
  - {rect: [148, 164, 18, 28], material: air}
  - {rect: [32, 192, 26, 4], skin: wood}
  - {rect: [88, 192, 26, 4], skin: wood}
  - {rect: [144, 192, 26, 4], skin: wood}
  - {ellipse: [72, 234, 34, 30], skin: masonry}
  - {ellipse: [72, 234, 27, 23], material: air}
  - {ellipse: [156, 234, 34, 30], skin: masonry}
  - {ellipse: [156, 234, 27, 23], material: air}
  # The tower
  - {rect: [206, 148, 58, 84], skin: masonry}
  - {ellipse: [235, 172, 8, 10], material: air}
  - {rect: [227, 172, 16, 20], material: air}
  - {rect: [223, 192, 24, 4], skin: wood}
  - {rect: [216, 50, 38, 90], material: oneway-left, skin: masonry}
  - {polygon: [[216, 50], [228, 38], [235, 26], [242, 38], [254, 50]], skin: metal}
  # The second house, up to the alley
  - {polygon: [[264, 140], [352, 140], [352, 148], [344, 154], [344, 232], [264, 232]]}
  - {rect: [280, 166, 16, 26], material: air}
  - {rect: [312, 166, 16, 26], material: air}
  - {rect: [276, 192, 56, 4], skin: wood}
  # The inn: a steep roof over a lit hall
  - {rect: [390, 140, 210, 92], skin: masonry}
  - {polygon: [[374, 142], [374, 136], [404, 96], [426, 96], [462, 130], [600, 130], [600, 142]]}
  - {rect: [410, 146, 176, 54], skin: wood, behind: true}
  - {rect: [412, 148, 172, 48], material: air}
  - {rect: [404, 196, 188, 7], skin: wood}
  - {ellipse: [415, 122, 9, 9], skin: wood}
  - {ellipse: [415, 122, 6, 6], material: air}
  # The tall house at the end
  - {rect: [606, 94, 78, 92], behind: true}
  - {rect: [590, 76, 110, 156]}
  - {polygon: [[578, 80], [606, 56], [630, 22], [660, 22], [684, 56], [712, 80]], skin: metal}
  - {rect: [672, 24, 12, 36], skin: masonry}
  - {ellipse: [645, 56, 7, 9], material: air}
  - {rect: [612, 98, 18, 28], material: air}
  - {rect: [660, 98, 18, 28], material: air}
  - {rect: [612, 154, 18, 28], material: air}
  - {rect: [660, 154, 18, 28], material: air}
  - {rect: [606, 126, 78, 4], skin: wood}
  - {rect: [606, 182, 78, 4], skin: wood}
pools:
  - {rect: [0, 220, 720, 12], liquid: water}
scenery:
  - {kind: bush, x: 190, y: 142}
  - {kind: banner, x: 104, y: 142}
  - {kind: rock, x: 282, y: 142}
  - {kind: lamp, x: 326, y: 142}
  - {kind: relic, x: 520, y: 132}
  - {kind: bush, x: 572, y: 132}
  - {kind: rock, x: 434, y: 198}
  - {kind: banner, x: 476, y: 198}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: glide, lumikin: 1}
  - {skill: build, lumikin: 1, x: 346, facing: right}
  - {skill: bash, lumikin: 1, x: 259, facing: left}
  - {skill: dig, x: 490, facing: right}
