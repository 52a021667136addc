# A tempting route that is one skill short. The channel on top needs three builders, and there are
# two. The way lies along the riverbed, and mining under the sluice keeps both bashers for its piers.
format: 1
id: the-high-road
name: level.the-high-road.name
hint: level.the-high-road.hint
world: desert
width: 800
lumikins: 10
save: 8
interval: 80
roughen: false
skills: {build: 2, bash: 2, mine: 2}
hatches: [{x: 66, y: 66, facing: right}]
exits: [{x: 744, y: 136}]
terrain:
  # The aqueduct: two tiers of arches
  - {polygon: [[30, 76], [566, 76], [560, 86], [552, 90], [556, 104], [544, 112], [544, 136], [556, 140], [548, 152], [534, 160], [530, 214], [30, 214]], skin: masonry}
  - {stroke: [[140, 112, 22], [140, 150, 22]], material: air}
  - {stroke: [[200, 112, 22], [200, 150, 22]], material: air}
  - {stroke: [[260, 112, 22], [260, 150, 22]], material: air}
  - {stroke: [[320, 112, 22], [320, 150, 22]], material: air}
  - {stroke: [[380, 112, 22], [380, 150, 22]], material: air}
  - {stroke: [[440, 112, 22], [440, 150, 22]], material: air}
  - {stroke: [[500, 112, 22], [500, 150, 22]], material: air}
  - {rect: [110, 134, 420, 80], skin: masonry}
  - {rect: [30, 76, 530, 5], skin: rock}
  - {ellipse: [196, 210, 116, 62], material: air}
  - {ellipse: [422, 210, 82, 62], material: air}
  # Iron ties over the great piers
  - {rect: [312, 134, 28, 28], material: steel}
  - {rect: [502, 134, 28, 28], material: steel}
  # Breaks in the channels, the sluice and a fallen block
  - {polygon: [[192, 70], [210, 70], [207, 82], [212, 96], [188, 96], [195, 84]], material: air}
  - {polygon: [[371, 70], [389, 70], [386, 84], [392, 96], [368, 96], [374, 82]], material: air}
  - {polygon: [[250, 130], [272, 130], [268, 144], [276, 166], [246, 160], [253, 144]], material: air}
  - {polygon: [[368, 130], [394, 130], [390, 142], [398, 160], [370, 170], [373, 146]], material: air}
  - {rect: [122, 44, 12, 32], skin: wood}
  - {rect: [116, 40, 24, 6], skin: wood}
  - {polygon: [[282, 76], [282, 46], [290, 40], [304, 44], [304, 76]], skin: rock}
  # The cliff of the spring
  - {curve: [[-20, 20], [14, 26], [28, 48], [30, 80], [62, 96], [78, 130], [96, 170], [92, 214], [40, 250], [-30, 240]]}
  # The riverbed
  - {curve: [[60, 198], [120, 207], [200, 211], [300, 208], [400, 208], [520, 206], [640, 206], [700, 240], [400, 260], [40, 250]]}
  # The far side: the channel's last arch, and the terrace
  - {rect: [632, 84, 60, 84], skin: masonry, behind: true}
  - {stroke: [[662, 122, 17], [662, 170, 17]], material: air, behind: true}
  - {polygon: [[584, 76], [694, 76], [694, 90], [606, 90], [590, 85]], skin: masonry}
  - {polygon: [[606, 88], [694, 88], [692, 100], [632, 100], [622, 94]], skin: masonry}
  - {polygon: [[632, 232], [632, 162], [660, 160], [690, 146], [716, 136], [800, 136], [800, 232]]}
  - {rect: [632, 162, 14, 46], skin: masonry}
  - {rect: [716, 136, 60, 8], skin: masonry}
  - {curve: [[778, 140], [780, 100], [790, 70], [820, 60], [820, 150]], skin: rock}
scenery:
  - {kind: banner, x: 100, y: 77}
  - {kind: tree, x: 196, y: 212}
  - {kind: bush, x: 130, y: 209}
  - {kind: rock, x: 440, y: 208}
  - {kind: bush, x: 386, y: 208}
  - {kind: post, x: 470, y: 77}
  - {kind: ruin, x: 660, y: 77}
  - {kind: lamp, x: 712, y: 139}
solution:
  - {skill: mine, lumikin: 1, x: 92, facing: right}
  - {skill: mine, x: 140, y: 134, facing: right}
  - {skill: bash, x: 306, y: 208, facing: right}
  - {skill: bash, x: 498, y: 206, facing: right}
  - {skill: build, x: 540, y: 206, facing: right}
  - {skill: build, x: 576, y: 188, facing: right}
