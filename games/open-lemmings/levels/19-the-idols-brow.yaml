# The climber is the danger: the wall that turns the crowd towards home would lead the scout over the idol and into
# the river. The stairs that turn it back up above must touch the idol, so that they are an overhang from below.
format: 1
id: the-idols-brow
name: level.the-idols-brow.name
hint: level.the-idols-brow.hint
world: jungle
width: 880
lumikins: 10
save: 10
interval: 30
roughen: false
skills: {climb: 1, glide: 1, build: 3, bash: 2, dig: 1}
hatches: [{x: 112, y: 72, facing: right}]
exits: [{x: 358, y: 182}]
terrain:
  # Behind: the arches that carry the causeway, and the idol's ears and plumes.
  - {polygon: [[304, 76], [420, 76], [440, 86], [590, 86], [584, 96], [584, 212],
      [304, 212]], skin: masonry, behind: true}
  - {stroke: [[368, 132, 42], [368, 200, 42]], material: air, behind: true}
  - {stroke: [[486, 118, 20], [486, 126, 20]], material: air, behind: true}
  - {stroke: [[548, 118, 20], [548, 126, 20]], material: air, behind: true}
  - {stroke: [[548, 180, 20], [548, 200, 20]], material: air, behind: true}
  - {rect: [650, 60, 136, 140], skin: rock, behind: true}
  - {stroke: [[634, 92, 11], [632, 120, 9], [634, 146, 12]], behind: true}
  - {stroke: [[802, 92, 11], [804, 120, 9], [802, 146, 12]], behind: true}
  - {stroke: [[656, 44, 4], [636, 24, 9], [614, 18, 2]], skin: foliage, behind: true}
  - {stroke: [[682, 34, 4], [670, 14, 9], [652, 2, 2]], skin: foliage, behind: true}
  - {stroke: [[780, 44, 4], [800, 24, 9], [822, 18, 2]], skin: foliage, behind: true}
  - {stroke: [[754, 34, 4], [766, 14, 9], [784, 2, 2]], skin: foliage, behind: true}
  # The left cliff, with a cave under the court and a leaning fig tree.
  - {curve: [[40, 130], [110, 112], [190, 130], [200, 220], [30, 220]], skin: rock, behind: true}
  - {curve: [[-20, 70], [40, 84], [150, 88], [248, 88], [252, 112], [228, 140], [236, 180], [250, 250], [100, 270],
      [-30, 250]], skin: rock}
  - {curve: [[52, 176], [78, 142], [126, 130], [172, 150], [188, 196], [160, 240], [70, 240]], material: air}
  - {stroke: [[36, 100, 16], [38, 72, 12], [48, 46, 10], [70, 22, 8]], skin: wood}
  - {stroke: [[36, 96, 9], [22, 130, 6], [34, 166, 4], [24, 200, 2]], skin: wood}
  - {stroke: [[40, 98, 7], [70, 112, 5], [92, 140, 3], [90, 166, 1]], skin: wood}
  - {curve: [[-20, -10], [110, -10], [124, 8], [94, 20], [72, 34], [40, 32], [14, 50], [-20, 44]], skin: foliage}
  - {curve: [[206, 100], [238, 92], [256, 104], [244, 126], [228, 114], [216, 128]], skin: foliage}
  # The court, plated under the tree as well so that nobody tunnels below it. Its gate opens only from outside.
  - {rect: [0, 84, 260, 8], material: steel}
  - {polygon: [[176, 84], [176, 52], [182, 52], [182, 46], [196, 46], [196, 52], [202, 52],
      [202, 84]], material: oneway-left}
  # The causeway, plated above the exit so that nobody drops straight in.
  - {polygon: [[297, 64], [400, 64], [400, 68], [420, 68], [420, 72], [440, 72], [440, 76], [460, 76], [460, 80],
      [606, 80], [606, 86], [598, 92], [436, 92], [410, 82], [312, 80], [297, 72]]}
  - {curve: [[310, 76], [350, 76], [372, 80], [352, 90], [338, 86], [326, 104], [316, 90]], skin: foliage, behind: true}
  - {stroke: [[392, 82, 3], [398, 100, 3], [392, 118, 2]], skin: foliage, behind: true}
  - {rect: [336, 64, 44, 8], material: steel}
  # The altar shelf, the roots under it, and the temple floor.
  - {polygon: [[440, 92], [450, 92], [450, 140], [580, 140], [580, 144], [574, 148], [440, 148]], material: steel}
  - {polygon: [[316, 200], [812, 200], [822, 232], [304, 232]], skin: masonry}
  - {polygon: [[466, 148], [510, 148], [500, 160], [497, 178], [498, 200], [474, 200], [476, 176],
      [474, 160]], skin: wood}
  - {curve: [[452, 150], [490, 148], [524, 150], [512, 160], [488, 158], [466, 166]], skin: foliage}
  - {rect: [320, 182, 84, 18], material: steel}
  # The idol: head, crown, cheeks, brows, eyes, nose and mouth.
  - {polygon: [[640, 200], [640, 40], [796, 40], [796, 200]], skin: rock}
  - {polygon: [[640, 58], [640, 34], [660, 34], [660, 28], [690, 28], [690, 22], [746, 22], [746, 28], [776, 28],
      [776, 34], [796, 34], [796, 58]]}
  - {rect: [640, 56, 156, 7], skin: metal}
  - {ellipse: [718, 42, 12, 12], skin: metal}
  - {stroke: [[652, 122, 2], [672, 126, 3], [688, 122, 2]], skin: metal}
  - {stroke: [[784, 122, 2], [764, 126, 3], [748, 122, 2]], skin: metal}
  - {curve: [[662, 102], [672, 86], [692, 85], [704, 104], [684, 112]], skin: metal}
  - {curve: [[774, 102], [764, 86], [744, 85], [732, 104], [752, 112]], skin: metal}
  - {ellipse: [684, 98, 7, 8], material: air}
  - {ellipse: [752, 98, 7, 8], material: air}
  - {stroke: [[658, 78, 3], [682, 72, 4], [708, 80, 3]], skin: wood}
  - {stroke: [[778, 78, 3], [754, 72, 4], [728, 80, 3]], skin: wood}
  - {polygon: [[712, 88], [724, 88], [728, 118], [738, 128], [734, 136], [702, 136], [698, 128],
      [708, 118]], skin: metal}
  - {stroke: [[688, 166, 21], [748, 166, 21]], skin: wood}
  - {stroke: [[688, 166, 15], [748, 166, 15]], material: air}
  - {polygon: [[684, 150], [752, 150], [746, 170], [740, 158], [696, 158], [690, 170]], skin: masonry}
  # The far bank.
  - {curve: [[846, 90], [870, 62], [910, 60], [910, 250], [850, 250], [858, 170]], skin: rock}
  - {curve: [[836, 78], [856, 54], [900, 44], [900, 84], [866, 84], [850, 102]], skin: foliage}
pools:
  - {rect: [236, 214, 84, 18], liquid: water}
  - {rect: [50, 200, 142, 32], liquid: water}
  - {rect: [796, 190, 66, 42], liquid: water}
scenery:
  - {kind: bush, x: 226, y: 84}
  - {kind: post, x: 322, y: 64}
  - {kind: bush, x: 392, y: 64, flip: true}
  - {kind: banner, x: 500, y: 80}
  - {kind: lamp, x: 516, y: 140}
  - {kind: lamp, x: 394, y: 182}
  - {kind: tree, x: 596, y: 200}
  - {kind: relic, x: 548, y: 200}
  - {kind: bush, x: 432, y: 200}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: build, lumikin: 1, x: 255, facing: right}
  - {skill: build, lumikin: 1, x: 600, facing: right}
  - {skill: bash, lumikin: 1, x: 207, facing: left}
  - {skill: glide, lumikin: 1}
  - {skill: dig, x: 480, y: 80, facing: right}
  - {skill: bash, x: 503, y: 200, facing: left}
  - {skill: build, x: 444, y: 200, facing: left}
