# A tunneller turned by blockers: the only miner must call at all three crowds, so it is turned on each shelf and
# carves a switchback down through the shell. The trench takes too long to bridge for anyone but a scout sent ahead.
format: 1
id: the-winding-shell
name: level.the-winding-shell.name
hint: level.the-winding-shell.hint
world: reef
width: 936
lumikins: 15
save: 13
interval: 25
roughen: false
skills: {climb: 1, glide: 1, block: 2, build: 3, bash: 1, mine: 1}
hatches: [{x: 238, y: 62, facing: right}, {x: 298, y: 76, facing: right}, {x: 148, y: 160, facing: left}]
exits: [{x: 868, y: 196}]
terrain:
  # Behind: the shell's mouth, the whale's far ribs and its throat.
  - {rect: [160, 196, 186, 26], skin: metal, behind: true}
  - {stroke: [[604, 146, 3], [617, 172, 3], [614, 212, 2]], skin: rock, behind: true}
  - {stroke: [[628, 138, 3], [641, 169, 3], [638, 216, 2]], skin: rock, behind: true}
  - {stroke: [[652, 134, 3], [665, 168, 3], [662, 218, 2]], skin: rock, behind: true}
  - {stroke: [[676, 132, 3], [689, 166, 3], [686, 218, 2]], skin: rock, behind: true}
  - {stroke: [[700, 132, 3], [713, 166, 3], [710, 218, 2]], skin: rock, behind: true}
  - {curve: [[772, 110], [832, 116], [820, 156], [836, 200], [780, 196]], skin: rock, behind: true}
  # The reef on the left.
  - {curve: [[-20, 60], [16, 66], [34, 96], [24, 134], [52, 150], [66, 184], [58, 214], [80, 250], [-20, 250]]}
  - {curve: [[-10, 56], [20, 54], [40, 76], [28, 92], [10, 76], [-10, 84]], skin: foliage}
  # The shell: its body, the spiral and the ribs of its outer whorl.
  - {polygon: [[124, 192], [146, 192], [168, 164], [240, 200], [372, 220], [392, 220], [386, 232], [134, 232],
      [136, 208]]}
  - {ellipse: [240, 148, 76, 76], skin: metal}
  - {curve: [[230, 200], [290, 192], [326, 188], [352, 176], [356, 186], [348, 204], [300, 222],
      [240, 224]], skin: metal}
  - {stroke: [[240, 195, 4], [211, 177, 3], [203, 148, 3], [217, 125, 3], [240, 119, 2], [258, 130, 2],
      [263, 148, 2], [254, 162, 2], [240, 166, 2], [229, 159, 2], [226, 148, 2], [231, 139, 2], [240, 137, 2],
      [247, 141, 2], [248, 148, 2], [245, 153, 2], [240, 155, 2], [236, 152, 2], [235, 148, 2]], skin: rock}
  - {stroke: [[217, 188, 1], [203, 198, 2], [200, 208, 3]], skin: rock}
  - {stroke: [[205, 174, 1], [186, 178, 2], [179, 186, 3]], skin: rock}
  - {stroke: [[200, 157, 1], [178, 153, 2], [169, 158, 3]], skin: rock}
  - {stroke: [[202, 140, 1], [181, 128, 2], [171, 128, 3]], skin: rock}
  - {stroke: [[211, 127, 1], [195, 106, 2], [185, 102, 3]], skin: rock}
  - {stroke: [[223, 118, 1], [216, 91, 2], [208, 83, 3]], skin: rock}
  - {stroke: [[237, 116, 1], [241, 86, 2], [237, 76, 3]], skin: rock}
  - {stroke: [[249, 119, 1], [266, 92, 2], [267, 81, 3]], skin: rock}
  - {stroke: [[259, 127, 1], [287, 107, 2], [292, 98, 3]], skin: rock}
  - {stroke: [[265, 137, 1], [299, 130, 2], [308, 123, 3]], skin: rock}
  - {stroke: [[266, 148, 1], [302, 156, 2], [312, 153, 3]], skin: rock}
  - {stroke: [[262, 158, 1], [293, 180, 2], [304, 182, 3]], skin: rock}
  - {stroke: [[255, 165, 1], [276, 199, 2], [284, 205, 3]], skin: rock}
  - {polygon: [[166, 208], [176, 203], [330, 203], [360, 196], [360, 220], [166, 220]], material: air}
  - {rect: [160, 220, 200, 12]}
  # Sprigs of coral that fence the three crowds.
  - {stroke: [[208, 82, 4], [208, 66, 3], [203, 52, 2]]}
  - {stroke: [[207, 66, 2], [198, 64, 2], [193, 57, 1]]}
  - {stroke: [[270, 80, 4], [270, 66, 3], [272, 54, 2]]}
  - {polygon: [[300, 104], [315, 104], [315, 90], [319, 84], [323, 90], [323, 108], [314, 122], [304, 118]]}
  - {stroke: [[126, 200, 6], [126, 182, 4], [120, 166, 2]]}
  - {stroke: [[124, 188, 3], [112, 184, 2], [106, 174, 1]]}
  # Beyond the trench: the whale's flukes, spine and ribs.
  - {curve: [[546, 200], [576, 208], [636, 222], [716, 220], [796, 204], [876, 202], [956, 190], [956, 250],
      [542, 250], [552, 222]]}
  - {stroke: [[530, 184, 4], [556, 172, 5], [596, 146, 6], [646, 130, 7], [696, 128, 7], [746, 132, 7]], skin: rock}
  - {curve: [[526, 182], [542, 180], [550, 196], [544, 214], [534, 198]], skin: rock}
  - {curve: [[536, 184], [534, 198], [524, 212], [516, 214], [519, 197], [526, 183]], skin: rock}
  - {stroke: [[604, 146, 4], [593, 163, 4], [595, 181, 3], [609, 194, 1]], skin: rock}
  - {stroke: [[628, 138, 4], [617, 160, 4], [619, 184, 3], [633, 202, 1]], skin: rock}
  - {stroke: [[652, 134, 4], [641, 160, 4], [643, 187, 3], [657, 208, 1]], skin: rock}
  - {stroke: [[676, 132, 4], [665, 159, 4], [667, 188, 3], [681, 210, 1]], skin: rock}
  - {stroke: [[700, 132, 4], [689, 159, 4], [691, 187, 3], [705, 208, 1]], skin: rock}
  - {stroke: [[724, 134, 4], [713, 157, 4], [715, 182, 3], [729, 200, 1]], skin: rock}
  # Its skull, with an eye and open jaws.
  - {polygon: [[746, 140], [746, 106], [740, 100], [742, 88], [754, 77], [776, 70], [806, 69], [842, 75], [876, 86],
      [904, 101], [919, 116], [922, 128], [876, 126], [826, 122], [796, 110], [792, 150], [800, 184], [826, 196],
      [906, 196], [924, 188], [920, 202], [886, 210], [806, 210], [768, 196], [752, 170]], skin: rock}
  - {ellipse: [812, 96, 12, 9], material: air}
  - {polygon: [[828, 120], [833, 131], [838, 122], [846, 122], [851, 132], [856, 123], [864, 123], [869, 134],
      [874, 124], [882, 124], [887, 134], [892, 125], [900, 125], [904, 134], [908, 124]], skin: masonry}
pools:
  - {rect: [58, 216, 80, 16], liquid: tar}
scenery:
  - {kind: tree, x: 46, y: 148}
  - {kind: bush, x: 338, y: 184}
  - {kind: relic, x: 586, y: 212}
  - {kind: tree, x: 662, y: 222}
  - {kind: rock, x: 736, y: 218}
  - {kind: lamp, x: 832, y: 196}
  - {kind: bush, x: 838, y: 75}
solution:
  - {skill: climb, lumikin: 2}
  - {skill: glide, lumikin: 2}
  - {skill: block, lumikin: 3, x: 136, facing: left}
  - {skill: block, lumikin: 5, x: 310, facing: right}
  - {skill: build, lumikin: 2, x: 386, facing: right}
  - {skill: build, lumikin: 2, x: 430, facing: right}
  - {skill: build, lumikin: 2, x: 474, facing: right}
  - {skill: mine, x: 242, y: 72, facing: right}
  - {skill: bash, lumikin: 2, x: 741, facing: right}
