# The crowd's own route destroys the bridge: its only way out is through the beam that leads to the clock's hands.
# So a scout must cross first, go the long way round and open the pendulum from behind. It takes all eight skills.
format: 1
id: the-last-hour
name: The Last Hour
hint: The crowd must drop through the wooden beam, so send someone across it while it is still there.
world: clockwork
width: 900
lumikins: 20
save: 18
interval: 24
roughen: false
skills: {climb: 1, glide: 1, burst: 1, block: 1, build: 2, bash: 1, mine: 1, dig: 1}
hatches: [{x: 110, y: 70, facing: right}]
exits: [{x: 780, y: 212}]
terrain:
  # Behind: the dial's ring and hours, idle wheels and chains.
  - {ellipse: [560, 96, 114, 114], skin: wood, behind: true}
  - {ellipse: [560, 96, 102, 102], material: air, behind: true}
  - {stroke: [[626, 134, 2], [643, 144, 2]], skin: metal, behind: true}
  - {stroke: [[598, 162, 2], [608, 179, 2]], skin: metal, behind: true}
  - {stroke: [[522, 162, 2], [512, 179, 2]], skin: metal, behind: true}
  - {stroke: [[494, 134, 2], [477, 144, 2]], skin: metal, behind: true}
  - {stroke: [[494, 58, 2], [477, 48, 2]], skin: metal, behind: true}
  - {stroke: [[522, 30, 2], [512, 13, 2]], skin: metal, behind: true}
  - {stroke: [[560, 20, 3], [560, 0, 3]], skin: metal, behind: true}
  - {stroke: [[598, 30, 2], [608, 13, 2]], skin: metal, behind: true}
  - {stroke: [[626, 58, 2], [643, 48, 2]], skin: metal, behind: true}
  - {polygon: [[302, 171], [308, 173], [308, 179], [302, 181], [300, 188], [305, 192], [302, 198], [296, 197],
      [291, 202], [294, 208], [289, 212], [283, 209], [277, 212], [277, 218], [270, 220], [267, 214], [261, 214],
      [258, 220], [251, 218], [251, 212], [245, 209], [239, 212], [234, 208], [237, 202], [232, 197], [226, 198],
      [223, 192], [228, 188], [226, 181], [220, 179], [220, 173], [226, 171], [228, 164], [223, 160], [226, 154],
      [232, 155], [237, 150], [234, 144], [239, 140], [245, 143], [251, 140], [251, 134], [258, 132], [261, 138],
      [267, 138], [270, 132], [277, 134], [277, 140], [283, 143], [289, 140], [294, 144], [291, 150], [296, 155],
      [302, 154], [305, 160], [300, 164]], skin: metal, behind: true}
  - {ellipse: [280, 192, 10, 10], material: air, behind: true}
  - {ellipse: [248, 192, 10, 10], material: air, behind: true}
  - {ellipse: [248, 160, 10, 10], material: air, behind: true}
  - {ellipse: [280, 160, 10, 10], material: air, behind: true}
  - {polygon: [[434, 35], [440, 37], [440, 43], [434, 45], [432, 51], [437, 55], [433, 61], [427, 59], [423, 63],
      [425, 69], [419, 73], [415, 68], [409, 70], [407, 76], [401, 76], [399, 70], [393, 68], [389, 73], [383, 69],
      [385, 63], [381, 59], [375, 61], [371, 55], [376, 51], [374, 45], [368, 43], [368, 37], [374, 35], [376, 29],
      [371, 25], [375, 19], [381, 21], [385, 17], [383, 11], [389, 7], [393, 12], [399, 10], [401, 4], [407, 4],
      [409, 10], [415, 12], [419, 7], [425, 11], [423, 17], [427, 21], [433, 19], [437, 25],
      [432, 29]], skin: metal, behind: true}
  - {ellipse: [420, 47, 9, 9], material: air, behind: true}
  - {ellipse: [390, 50, 9, 9], material: air, behind: true}
  - {ellipse: [402, 23, 9, 9], material: air, behind: true}
  - {rect: [260, 0, 4, 52], skin: metal, behind: true}
  - {rect: [693, 0, 4, 44], skin: metal, behind: true}
  - {rect: [748, 160, 64, 52], skin: wood, behind: true}
  - {ellipse: [780, 160, 32, 24], skin: wood, behind: true}
  # The case.
  - {polygon: [[0, 0], [170, 0], [120, 8], [80, 18], [56, 36], [46, 60], [46, 100], [30, 120], [26, 170], [40, 212],
      [0, 212]]}
  - {polygon: [[900, 0], [730, 0], [790, 10], [836, 24], [860, 56], [868, 110], [866, 170], [852, 212], [900, 212]]}
  - {polygon: [[0, 212], [340, 212], [380, 192], [421, 192], [421, 232], [0, 232]], skin: wood}
  - {rect: [458, 212, 442, 20], skin: wood}
  # The gallery, the wooden beam and the weight that stands on it.
  - {rect: [46, 84, 164, 7], material: steel}
  - {rect: [210, 84, 90, 7], skin: wood}
  - {polygon: [[252, 84], [252, 56], [258, 50], [266, 50], [272, 56], [272, 84]], skin: metal}
  # The great wheel and its lever.
  - {polygon: [[190, 163], [196, 165], [196, 171], [190, 173], [188, 179], [194, 183], [191, 188], [185, 188],
      [181, 193], [185, 198], [180, 203], [175, 199], [170, 203], [170, 209], [165, 212], [161, 206], [155, 208],
      [153, 214], [147, 214], [145, 208], [139, 206], [135, 212], [130, 209], [130, 203], [125, 199], [120, 203],
      [115, 198], [119, 193], [115, 188], [109, 188], [106, 183], [112, 179], [110, 173], [104, 171], [104, 165],
      [110, 163], [112, 157], [106, 153], [109, 148], [115, 148], [119, 143], [115, 138], [120, 133], [125, 137],
      [130, 133], [130, 127], [135, 124], [139, 130], [145, 128], [147, 122], [153, 122], [155, 128], [161, 130],
      [165, 124], [170, 127], [170, 133], [175, 137], [180, 133], [185, 138], [181, 143], [185, 148], [191, 148],
      [194, 153], [188, 157]], skin: metal}
  - {ellipse: [150, 168, 30, 30], skin: wood}
  - {ellipse: [150, 168, 11, 11], skin: metal}
  - {polygon: [[100, 91], [110, 91], [110, 124], [200, 124], [200, 131], [100, 131]], skin: wood}
  - {rect: [110, 116, 90, 8], material: air}
  - {polygon: [[200, 124], [300, 124], [294, 131], [200, 131]], material: steel}
  # The wheel that drives the hands.
  - {polygon: [[418, 110], [422, 111], [422, 117], [418, 118], [417, 124], [420, 127], [418, 131], [414, 132],
      [411, 136], [413, 140], [410, 144], [406, 143], [402, 146], [402, 151], [398, 153], [394, 151], [389, 152],
      [388, 157], [383, 158], [381, 154], [375, 154], [373, 158], [368, 157], [367, 152], [362, 151], [358, 153],
      [354, 151], [354, 146], [350, 143], [346, 144], [343, 140], [345, 136], [342, 132], [338, 131], [336, 127],
      [339, 124], [338, 118], [334, 117], [334, 111], [338, 110], [339, 104], [336, 101], [338, 97], [342, 96],
      [345, 92], [343, 88], [346, 84], [350, 85], [354, 82], [354, 77], [358, 75], [362, 77], [367, 76], [368, 71],
      [373, 70], [375, 74], [381, 74], [383, 70], [388, 71], [389, 76], [394, 77], [398, 75], [402, 77], [402, 82],
      [406, 85], [410, 84], [413, 88], [411, 92], [414, 96], [418, 97], [420, 101], [417, 104]], skin: metal}
  - {ellipse: [400, 121, 9, 9], material: air}
  - {ellipse: [378, 137, 9, 9], material: air}
  - {ellipse: [356, 121, 9, 9], material: air}
  - {ellipse: [364, 95, 9, 9], material: air}
  - {ellipse: [392, 95, 9, 9], material: air}
  # The hands, at a quarter past nine, and the weight at the end of them.
  - {polygon: [[410, 88], [540, 88], [540, 96], [410, 93]], skin: wood}
  - {polygon: [[450, 92], [482, 80], [490, 88], [530, 88], [530, 98], [490, 98], [482, 104]], skin: metal}
  - {polygon: [[590, 88], [682, 88], [682, 94], [590, 98]], skin: metal}
  - {polygon: [[682, 98], [682, 54], [677, 54], [677, 48], [690, 40], [700, 40], [713, 48], [713, 54], [708, 54],
      [708, 98], [695, 104]]}
  # The hub and the pendulum, whose bob opens only from the right.
  - {polygon: [[520, 88], [538, 88], [550, 76], [570, 76], [582, 88], [600, 88], [600, 98], [582, 100], [570, 112],
      [564, 112], [564, 160], [556, 160], [556, 112], [550, 112], [538, 100], [520, 98]], material: steel}
  - {ellipse: [560, 186, 34, 34], material: oneway-left}
  - {rect: [530, 196, 60, 16], material: oneway-left}
  - {rect: [500, 212, 120, 8], material: steel}
  # The bell.
  - {rect: [787, 6, 6, 34], skin: wood}
  - {curve: [[790, 34], [808, 42], [814, 70], [826, 92], [826, 98], [790, 98], [754, 98], [754, 92], [766, 70],
      [772, 42]], skin: metal}
  - {ellipse: [790, 102, 7, 8], skin: rock}
pools:
  - {rect: [421, 218, 37, 14], liquid: tar}
scenery:
  - {kind: lamp, x: 176, y: 84}
  - {kind: ruin, x: 70, y: 212}
  - {kind: post, x: 322, y: 212}
  - {kind: bush, x: 494, y: 212}
  - {kind: tree, x: 706, y: 212}
  - {kind: banner, x: 830, y: 212}
solution:
  - {skill: climb, lumikin: 1}
  - {skill: build, lumikin: 1, x: 295, facing: right}
  - {skill: glide, lumikin: 1}
  - {skill: dig, lumikin: 1, x: 630, facing: left}
  - {skill: bash, lumikin: 1, x: 595, facing: left}
  - {skill: burst, x: 146, y: 84, facing: right}
  - {skill: block, x: 284, y: 124, facing: right}
  - {skill: build, lumikin: 1, x: 463, facing: left}
  - {skill: mine, x: 124, y: 124, facing: right}
