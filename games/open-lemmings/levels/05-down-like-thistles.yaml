# Glide. The crowd is safe in its garden until it is let out, and then the only way is a long way down.
format: 1
id: down-like-thistles
name: level.down-like-thistles.name
guide: level.down-like-thistles.guide
hint: level.down-like-thistles.hint
world: sky
width: 680
lumikins: 8
save: 6
interval: 40
skills: {glide: 10, bash: 3}
hatches: [{x: 166, y: 66, facing: right}]
exits: [{x: 574, y: 191}]
terrain:
  # The garden isle, between a tower and a pillar
  - {curve: [[14, 90], [50, 86], [130, 88], [200, 86], [244, 88], [234, 104], [200, 122], [170, 130], [150, 162], [124, 186], [104, 152], [70, 138], [36, 114]]}
  - {curve: [[96, 146], [130, 138], [164, 136], [150, 166], [126, 198], [112, 172]], skin: rock}
  - {rect: [26, 40, 28, 50], skin: masonry}
  - {polygon: [[20, 42], [26, 28], [40, 16], [54, 28], [60, 42]], skin: metal}
  - {ellipse: [40, 58, 4, 8], material: air}
  - {rect: [194, 50, 14, 40], skin: masonry}
  - {rect: [190, 45, 22, 6], skin: masonry}
  - {ellipse: [201, 38, 7, 7], skin: metal}
  # The landing isle
  - {curve: [[212, 182], [240, 177], [300, 179], [360, 176], [420, 178], [446, 182], [424, 196], [380, 206], [340, 228], [306, 212], [252, 202]]}
  # The temple isle
  - {rect: [526, 132, 8, 60], skin: masonry, behind: true}
  - {rect: [548, 132, 6, 60], skin: masonry, behind: true}
  - {rect: [594, 132, 6, 60], skin: masonry, behind: true}
  - {curve: [[470, 194], [500, 190], [560, 190], [620, 190], [660, 192], [642, 208], [600, 222], [566, 240], [530, 218], [490, 208]]}
  - {stroke: [[436, 183, 3], [460, 191, 3], [486, 194, 3]], skin: wood}
  - {rect: [614, 132, 10, 60], skin: masonry}
  - {rect: [520, 126, 110, 8], skin: masonry}
  - {polygon: [[514, 127], [575, 100], [636, 127]], skin: rock}
  - {ellipse: [575, 116, 5, 5], skin: metal}
  # Isles that drift by
  - {curve: [[372, 94], [400, 89], [440, 92], [452, 96], [432, 108], [414, 126], [396, 110]]}
  - {curve: [[606, 66], [630, 62], [658, 66], [646, 78], [632, 92], [620, 78]]}
  - {curve: [[26, 200], [46, 196], [68, 200], [58, 210], [46, 222], [36, 210]]}
scenery:
  - {kind: tree, x: 106, y: 89}
  - {kind: bush, x: 68, y: 88}
  - {kind: banner, x: 226, y: 87}
  - {kind: ruin, x: 410, y: 91}
  - {kind: relic, x: 320, y: 180}
  - {kind: rock, x: 376, y: 178}
  - {kind: lamp, x: 424, y: 180}
  - {kind: lamp, x: 500, y: 191}
  - {kind: bush, x: 632, y: 64}
  - {kind: bush, x: 640, y: 191}
solution:
  - {skill: glide, lumikin: 1}
  - {skill: glide, lumikin: 2}
  - {skill: glide, lumikin: 3}
  - {skill: glide, lumikin: 4}
  - {skill: glide, lumikin: 5}
  - {skill: glide, lumikin: 6}
  - {skill: bash, x: 189, facing: right}
records:
  most_saved:
    - {skill: glide, lumikin: 1}
    - {skill: glide, lumikin: 2}
    - {skill: glide, lumikin: 3}
    - {skill: glide, lumikin: 4}
    - {skill: glide, lumikin: 5}
    - {skill: glide, lumikin: 6}
    - {skill: glide, lumikin: 7}
    - {skill: glide, lumikin: 8}
    - {skill: bash, x: 189, facing: right}
