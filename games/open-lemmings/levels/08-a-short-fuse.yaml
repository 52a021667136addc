# Burst. A thin floor gives way anywhere; a thin wall needs the fuse timed, or a blocker to hold it still.
format: 1
id: a-short-fuse
name: level.a-short-fuse.name
guide: level.a-short-fuse.guide
hint: level.a-short-fuse.hint
world: forge
width: 640
lumikins: 12
save: 8
skills: {burst: 4, block: 3}
hatches: [{x: 136, y: 74, facing: right}]
exits: [{x: 574, y: 185}]
terrain:
  # The ground, with the casting pit
  - {curve: [[-30, 180], [60, 184], [96, 206], [150, 224], [300, 226], [400, 220], [440, 196], [480, 182], [540, 184], [610, 184], [670, 178], [670, 270], [300, 280], [-30, 270]]}
  # Trestles
  - {rect: [170, 100, 5, 126], skin: metal, behind: true}
  - {rect: [278, 100, 5, 126], skin: metal, behind: true}
  - {rect: [384, 160, 5, 66], skin: metal, behind: true}
  - {stroke: [[172, 160, 1], [226, 200, 1]], skin: metal, behind: true}
  - {stroke: [[280, 160, 1], [226, 200, 1]], skin: metal, behind: true}
  - {stroke: [[172, 128, 1], [142, 102, 1]], skin: metal, behind: true}
  - {stroke: [[280, 128, 1], [250, 102, 1]], skin: metal, behind: true}
  # The blast furnace
  - {rect: [18, 136, 48, 54], skin: masonry, behind: true}
  - {polygon: [[0, 200], [2, 120], [20, 76], [28, 20], [60, 20], [68, 60], [68, 110], [84, 130], [84, 200]], skin: masonry}
  - {rect: [22, 16, 44, 8], skin: metal}
  - {rect: [14, 70, 58, 6], skin: metal}
  - {ellipse: [42, 160, 20, 20], material: air}
  - {rect: [22, 160, 40, 26], material: air}
  # The wooden gantry, and the steel deck below it
  - {rect: [68, 96, 226, 7], skin: wood}
  - {rect: [286, 66, 10, 37], material: steel}
  - {rect: [80, 152, 352, 8], material: steel}
  # The crucible on its rods
  - {rect: [332, 0, 3, 64], skin: metal, behind: true}
  - {rect: [389, 0, 3, 64], skin: metal, behind: true}
  - {curve: [[330, 62], [362, 60], [394, 62], [394, 86], [382, 108], [362, 114], [342, 108], [330, 86]], skin: metal}
  - {ellipse: [362, 62, 25, 35], material: air}
  # The casting shed, walled up
  - {polygon: [[430, 104], [620, 104], [620, 186], [430, 186]], skin: masonry, behind: true}
  - {ellipse: [476, 132, 9, 15], material: air, behind: true}
  - {ellipse: [524, 132, 9, 15], material: air, behind: true}
  - {rect: [424, 104, 5, 48], skin: masonry}
  - {polygon: [[424, 160], [432, 152], [444, 152], [496, 184], [424, 206]], skin: masonry}
  - {rect: [614, 104, 26, 84], skin: masonry}
  - {rect: [580, 28, 22, 70], skin: masonry}
  - {rect: [576, 24, 30, 7], skin: metal}
  - {polygon: [[416, 108], [416, 102], [488, 72], [488, 98], [562, 72], [562, 98], [640, 72], [640, 108]], skin: metal}
pools:
  - {rect: [84, 200, 352, 30], liquid: lava}
  - {rect: [20, 168, 44, 20], liquid: lava}
  - {rect: [336, 70, 52, 28], liquid: lava}
scenery:
  - {kind: post, x: 92, y: 98}
  - {kind: banner, x: 262, y: 98}
  - {kind: relic, x: 130, y: 154}
  - {kind: lamp, x: 320, y: 154}
  - {kind: ruin, x: 516, y: 184}
solution:
  - {skill: burst, lumikin: 1, x: 150, facing: right}
  - {skill: burst, x: 329, facing: right}
