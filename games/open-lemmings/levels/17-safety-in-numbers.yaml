# Bunching the crowd so that traps take few. A shaft through the thickest wood gathers everyone
# before it breaks through, and they pass each trap while it rests.
format: 1
id: safety-in-numbers
name: level.safety-in-numbers.name
hint: level.safety-in-numbers.hint
world: forest
width: 760
lumikins: 16
save: 12
interval: 30
skills: {build: 2, bash: 1, mine: 1, dig: 1}
hatches: [{x: 84, y: 84, facing: right}]
exits: [{x: 716, y: 176}]
traps: [{x: 330, y: 196}, {x: 410, y: 196}, {x: 470, y: 196}]
terrain:
  # The inside of the tree, its far root and its far leaves
  - {stroke: [[130, 24, 16], [200, 30, 20], [300, 20, 20], [410, 30, 20], [520, 26, 18]], skin: foliage, behind: true}
  - {stroke: [[300, 90, 62], [298, 172, 66]], skin: wood, behind: true}
  - {stroke: [[356, 150, 16], [380, 182, 10], [402, 200, 5]], skin: wood, behind: true}
  # The trunk, its roots and its boughs
  - {curve: [[186, 208], [222, 176], [234, 120], [230, 60], [214, 10], [300, -20], [384, 10], [366, 60], [364, 120], [378, 160], [374, 196], [300, 206]], skin: wood}
  - {stroke: [[232, 160, 10], [200, 182, 8], [168, 192, 5], [146, 222, 3]], skin: wood}
  - {stroke: [[226, 190, 12], [196, 206, 7], [178, 226, 3]], skin: wood}
  - {stroke: [[240, 96, 18], [200, 92, 14], [172, 93, 14]], skin: wood}
  - {stroke: [[226, 110, 12], [186, 106, 10], [150, 109, 8], [90, 108, 6], [36, 102, 4]], skin: wood}
  - {stroke: [[168, 88, 9], [168, 102, 9]], skin: wood}
  - {stroke: [[110, 110, 4], [90, 126, 3], [66, 132, 2]], skin: wood}
  - {stroke: [[358, 72, 14], [420, 50, 8], [490, 46, 4]], skin: wood}
  - {stroke: [[232, 50, 10], [196, 34, 6], [160, 26, 4]], skin: wood}
  # Its leaves
  - {ellipse: [34, 94, 16, 18], skin: foliage}
  - {ellipse: [16, 104, 16, 12], skin: foliage}
  - {ellipse: [18, 82, 15, 13], skin: foliage}
  - {ellipse: [58, 136, 16, 9], skin: foliage}
  - {ellipse: [150, 20, 28, 16], skin: foliage}
  - {ellipse: [196, 8, 36, 19], skin: foliage}
  - {ellipse: [250, 16, 30, 18], skin: foliage}
  - {ellipse: [300, 8, 36, 20], skin: foliage}
  - {ellipse: [346, 20, 28, 17], skin: foliage}
  - {ellipse: [400, 8, 40, 20], skin: foliage}
  - {ellipse: [456, 22, 28, 16], skin: foliage}
  - {ellipse: [484, 48, 24, 14], skin: foliage}
  - {ellipse: [506, 30, 26, 17], skin: foliage}
  - {ellipse: [528, 48, 20, 12], skin: foliage}
  # The forest floor
  - {curve: [[-20, 196], [40, 204], [90, 226], [150, 227], [206, 218], [260, 200], [330, 196], [400, 196], [480, 196], [490, 240], [200, 270], [-20, 260]]}
  - {polygon: [[470, 196], [500, 196], [500, 208], [680, 208], [680, 232], [470, 232]]}
  - {curve: [[484, 202], [488, 196], [499, 196], [502, 204], [499, 216], [486, 214]], skin: rock}
  # The two hollows
  - {curve: [[262, 112], [262, 84], [282, 62], [316, 58], [342, 76], [346, 112], [330, 120], [280, 120]], material: air}
  - {rect: [258, 98, 30, 22], material: air}
  - {polygon: [[260, 196], [260, 178], [268, 172], [286, 170], [300, 156], [312, 136], [330, 132], [348, 142], [362, 164], [390, 172], [390, 196]], material: air}
  # An iron post under the middle trap, so that no tunnel passes beneath
  - {rect: [401, 196, 18, 36], material: steel}
  # A standing stone and the bank
  - {curve: [[558, 216], [557, 184], [553, 152], [562, 136], [580, 140], [588, 170], [590, 216]], skin: rock}
  - {polygon: [[666, 232], [666, 186], [690, 177], [760, 175], [760, 232]]}
  - {curve: [[664, 214], [663, 192], [668, 185], [680, 186], [686, 204], [680, 220]], skin: rock}
  - {curve: [[740, 180], [742, 150], [756, 128], [780, 130], [780, 184]], skin: rock}
pools: [{rect: [50, 212, 180, 20], liquid: water}]
scenery:
  - {kind: bush, x: 20, y: 202}
  - {kind: lamp, x: 184, y: 81}
  - {kind: bush, x: 526, y: 210}
  - {kind: tree, x: 624, y: 210}
  - {kind: lamp, x: 688, y: 179}
solution:
  - {skill: build, lumikin: 1, x: 116, facing: right}
  - {skill: mine, x: 218, facing: right}
  - {skill: dig, lumikin: 16, x: 270, y: 120}
  - {skill: bash, x: 550, facing: right}
  - {skill: build, x: 620, facing: right}
