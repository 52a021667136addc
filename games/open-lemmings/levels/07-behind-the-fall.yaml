# Climb. The fall's lip throws climbers off, but a chimney behind it leads to the top.
format: 1
id: behind-the-fall
name: level.behind-the-fall.name
guide: level.behind-the-fall.guide
hint: level.behind-the-fall.hint
world: ice
width: 560
lumikins: 8
save: 8
interval: 40
skills: {climb: 10, bash: 3}
hatches: [{x: 110, y: 150, facing: right}]
exits: [{x: 478, y: 63}]
terrain:
  # The cliff in two steps, and the frozen pool at its foot
  - {polygon: [[340, 70], [400, 66], [400, 140], [340, 140]], skin: rock, behind: true}
  - {stroke: [[366, 70, 4], [364, 104, 3], [366, 136, 5]], behind: true}
  - {curve: [[392, 66], [430, 62], [480, 62], [530, 62], [590, 56], [590, 260], [250, 260], [246, 156], [300, 140], [380, 138]], skin: rock}
  - {curve: [[-30, 186], [60, 192], [130, 196], [200, 194], [260, 200], [330, 216], [440, 212], [540, 216], [580, 250], [-30, 260]]}
  # The grotto, and the ice that pours down through it
  - {rect: [390, 130, 150, 80], skin: rock, behind: true}
  - {curve: [[396, 196], [412, 156], [466, 138], [520, 156], [536, 198], [504, 212], [430, 212]], material: air}
  - {stroke: [[420, 68, 7], [432, 92, 7], [430, 140, 5], [432, 184, 3], [430, 214, 8]]}
  - {stroke: [[438, 70, 8], [450, 96, 8], [450, 146, 6], [451, 180, 1]]}
  - {stroke: [[456, 70, 7], [469, 94, 7], [470, 140, 6], [468, 186, 4], [470, 214, 9]]}
  - {stroke: [[476, 70, 6], [487, 92, 5], [488, 130, 4], [487, 166, 1]]}
  # The lower fall
  - {polygon: [[236, 200], [236, 150], [240, 140], [250, 136], [392, 134], [392, 146], [262, 150], [254, 166], [254, 204]]}
  - {stroke: [[278, 146, 6], [267, 166, 5], [266, 206, 6]]}
  - {stroke: [[298, 146, 6], [285, 166, 5], [284, 212, 4]]}
  - {stroke: [[316, 144, 5], [303, 164, 4], [301, 198, 1]]}
  - {stroke: [[334, 144, 4], [322, 160, 3], [319, 180, 1]]}
  # The upper fall with its lip of icicles, and the chimney behind it
  - {polygon: [[326, 138], [326, 88], [320, 86], [317, 108], [313, 86], [308, 86], [304, 116], [299, 86], [294, 100], [290, 78], [298, 64], [318, 58], [352, 58], [358, 70], [350, 96], [348, 138]]}
  - {polygon: [[384, 140], [384, 64], [420, 61], [484, 62], [482, 76], [420, 78], [402, 88], [398, 140]]}
  - {polygon: [[348, 135], [350, 96], [358, 70], [384, 64], [384, 135]], material: air}
  # The overhanging crag at the left, and the one that shelters the door
  - {curve: [[-20, 96], [24, 90], [64, 104], [70, 122], [48, 132], [40, 150], [40, 180], [44, 210], [-20, 220]], skin: rock}
  - {polygon: [[20, 130], [48, 130], [44, 150], [44, 200], [20, 206]], skin: rock}
  - {curve: [[536, 66], [538, 44], [526, 28], [544, 16], [580, 20], [580, 70]], skin: rock}
scenery:
  - {kind: tree, x: 26, y: 92}
  - {kind: bush, x: 212, y: 196}
  - {kind: tree, x: 176, y: 196}
  - {kind: relic, x: 72, y: 194}
  - {kind: lamp, x: 262, y: 138}
  - {kind: bush, x: 330, y: 60}
  - {kind: banner, x: 424, y: 63}
  - {kind: post, x: 516, y: 64}
  - {kind: rock, x: 504, y: 215, flip: true}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: climb, lumikin: 2}
  - {skill: climb, lumikin: 3}
  - {skill: climb, lumikin: 4}
  - {skill: climb, lumikin: 5}
  - {skill: climb, lumikin: 6}
  - {skill: climb, lumikin: 7}
  - {skill: climb, lumikin: 8}
  - {skill: bash, x: 320, facing: right}
