# A blocker freed by undermining. It must stand on the low terrace, so that the tunnel into the temple
# takes the ground from under it.
format: 1
id: nobody-left-behind
name: level.nobody-left-behind.name
hint: level.nobody-left-behind.hint
world: jungle
width: 680
lumikins: 10
save: 10
roughen: false
skills: {block: 1, build: 1, bash: 1, dig: 1}
hatches: [{x: 168, y: 84, facing: right}]
exits: [{x: 496, y: 190}]
terrain:
  # The jungle floor and the sacred pool
  - {curve: [[-30, 150], [40, 156], [110, 180], [300, 200], [560, 200], [590, 224], [640, 224], [660, 190], [710, 170], [710, 270], [300, 280], [-30, 270]], skin: rock}
  # The court, the terrace and the tiers of the temple
  - {polygon: [[50, 232], [50, 176], [64, 176], [64, 152], [76, 152], [76, 132], [140, 132], [140, 120], [266, 120], [266, 118], [290, 118], [290, 104], [312, 104], [312, 98], [320, 98], [320, 92], [328, 92], [328, 86], [336, 86], [336, 80], [344, 80], [344, 74], [352, 74], [352, 68], [360, 68], [360, 62], [480, 62], [480, 74], [504, 74], [504, 88], [528, 88], [528, 102], [572, 102], [572, 112], [556, 124], [556, 232]]}
  - {rect: [76, 96, 16, 36], skin: masonry}
  - {rect: [72, 90, 24, 7], skin: masonry}
  # The steel steps, which turn back any tunnel that starts above the court
  - {polygon: [[266, 118], [266, 115], [274, 115], [274, 110], [282, 110], [282, 104], [312, 104], [312, 98], [320, 98], [320, 92], [328, 92], [328, 86], [336, 86], [336, 80], [348, 80], [348, 88], [322, 110], [312, 118]], material: steel}
  # The shrine on the summit
  - {rect: [388, 34, 8, 28], skin: masonry, behind: true}
  - {rect: [444, 34, 8, 28], skin: masonry, behind: true}
  - {polygon: [[378, 36], [384, 26], [398, 26], [402, 18], [438, 18], [442, 26], [456, 26], [462, 36]], skin: masonry}
  # The upper hall, and the crypt, whose walls and altar are guarded by steel
  - {polygon: [[330, 214], [330, 108], [360, 88], [472, 88], [524, 108], [528, 214]], behind: true}
  - {polygon: [[334, 132], [334, 110], [346, 110], [346, 100], [362, 100], [362, 90], [470, 90], [470, 100], [490, 100], [490, 110], [520, 110], [520, 132]], material: air}
  - {rect: [320, 132, 10, 100], material: steel}
  - {rect: [528, 132, 10, 100], material: steel}
  - {rect: [452, 132, 76, 10], material: steel}
  - {polygon: [[334, 210], [334, 158], [346, 146], [512, 146], [524, 158], [524, 190], [460, 190], [460, 210]], material: air}
  - {rect: [460, 190, 64, 20], skin: masonry}
  # Niches in the terrace wall
  - {rect: [108, 152, 172, 48], behind: true}
  - {polygon: [[112, 196], [112, 168], [124, 156], [136, 168], [136, 196]], material: air}
  - {polygon: [[182, 196], [182, 168], [194, 156], [206, 168], [206, 196]], material: air}
  - {polygon: [[252, 196], [252, 168], [264, 156], [276, 168], [276, 196]], material: air}
  # A strangler fig
  - {stroke: [[20, 160, 16], [26, 110, 10], [18, 64, 9], [30, 24, 8]], skin: wood}
  - {stroke: [[26, 150, 8], [54, 172, 6], [76, 204, 4], [104, 216, 2]], skin: wood}
  - {stroke: [[22, 64, 5], [56, 40, 4], [90, 28, 2]], skin: wood}
  - {curve: [[-20, 0], [50, -12], [116, 2], [120, 24], [92, 34], [62, 38], [38, 50], [8, 38], [-20, 48]], skin: foliage}
pools: [{rect: [556, 200, 104, 28], liquid: water}]
scenery:
  - {kind: bush, x: 110, y: 132}
  - {kind: tree, x: 222, y: 120}
  - {kind: lamp, x: 300, y: 104}
  - {kind: lamp, x: 420, y: 62}
  - {kind: banner, x: 546, y: 102}
  - {kind: relic, x: 416, y: 133}
  - {kind: post, x: 360, y: 211}
  - {kind: lamp, x: 124, y: 197}
  - {kind: lamp, x: 194, y: 197}
  - {kind: lamp, x: 264, y: 197}
  - {kind: tree, x: 672, y: 180, flip: true}
solution:
  - {skill: block, lumikin: 1, x: 230, facing: right}
  - {skill: bash, lumikin: 10, x: 135, y: 132, facing: right}
  - {skill: dig, x: 380, y: 132, facing: right}
  - {skill: build, x: 420, y: 210, facing: right}
