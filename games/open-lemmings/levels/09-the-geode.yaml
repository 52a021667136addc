# A crowd held in a pit. The shaft stops on the steel seam and keeps everyone safe while the first
# Lumikin bridges the acid; the one bash is needed to let them out, so the last wall is dug under.
format: 1
id: the-geode
name: level.the-geode.name
hint: level.the-geode.hint
world: cave
width: 640
lumikins: 12
save: 12
interval: 50
skills: {build: 2, bash: 1, dig: 2}
hatches: [{x: 132, y: 84, facing: left}]
exits: [{x: 492, y: 185}]
terrain:
  # The shell: a rind of rock, lined with crystal
  - {ellipse: [320, 116, 350, 150], skin: rock}
  - {ellipse: [320, 116, 310, 124]}
  - {ellipse: [320, 113, 290, 110], skin: foliage}
  - {ellipse: [320, 112, 276, 100], material: air}
  # Spurs that point to the middle
  - {polygon: [[177, 22], [182, 36], [179, 49], [168, 40], [165, 26]], skin: foliage}
  - {polygon: [[232, 13], [239, 44], [232, 60], [220, 48], [215, 16]], skin: foliage}
  - {polygon: [[272, 9], [274, 27], [269, 39], [262, 28], [261, 10]], skin: foliage}
  - {polygon: [[329, 8], [330, 47], [320, 63], [310, 47], [311, 8]], skin: foliage}
  - {polygon: [[370, 10], [370, 31], [361, 42], [355, 30], [358, 9]], skin: foliage}
  - {polygon: [[425, 16], [420, 48], [408, 60], [401, 44], [408, 13]], skin: foliage}
  - {polygon: [[471, 25], [467, 41], [456, 50], [453, 37], [459, 21]], skin: foliage}
  - {polygon: [[572, 66], [559, 82], [544, 85], [547, 70], [562, 57]], skin: foliage}
  - {polygon: [[599, 98], [578, 107], [561, 104], [571, 91], [593, 83]], skin: foliage}
  - {polygon: [[599, 129], [582, 127], [572, 117], [585, 113], [602, 117]], skin: foliage}
  # The near shelf, with its seam of steel
  - {curve: [[30, 116], [90, 116], [150, 114], [200, 116], [232, 117], [250, 128], [270, 140], [292, 142], [298, 148], [280, 160], [220, 160], [160, 170], [120, 200], [40, 170]]}
  - {polygon: [[32, 118], [40, 86], [62, 62], [74, 68], [66, 84], [64, 118]], skin: foliage}
  - {rect: [168, 128, 60, 10], material: steel}
  # The far shelf, and the spire that shuts it
  - {curve: [[396, 122], [440, 124], [424, 150], [432, 186], [396, 186], [406, 150]], skin: rock, behind: true}
  - {curve: [[372, 116], [392, 108], [430, 110], [480, 112], [520, 116], [500, 134], [440, 132], [392, 130]]}
  - {polygon: [[478, 118], [476, 78], [490, 58], [504, 78], [504, 120]], skin: foliage}
  # The floor of the inner chamber
  - {curve: [[404, 172], [436, 178], [470, 184], [510, 184], [550, 184], [600, 170], [590, 210], [420, 224], [398, 200]]}
  - {polygon: [[392, 210], [388, 156], [398, 138], [410, 156], [412, 210]], skin: foliage}
pools: [{rect: [120, 186, 274, 30], liquid: acid}]
scenery:
  - {kind: relic, x: 96, y: 117}
  - {kind: lamp, x: 160, y: 116}
  - {kind: relic, x: 222, y: 204}
  - {kind: relic, x: 300, y: 196, flip: true}
  - {kind: relic, x: 356, y: 202}
  - {kind: lamp, x: 410, y: 110}
  - {kind: rock, x: 460, y: 113}
  - {kind: relic, x: 440, y: 180}
  - {kind: relic, x: 540, y: 175, flip: true}
solution:
  - {skill: dig, lumikin: 2, x: 196, facing: right}
  - {skill: build, lumikin: 1, x: 286, facing: right}
  - {skill: build, lumikin: 1, x: 326, facing: right}
  - {skill: bash, x: 197, facing: right}
  - {skill: dig, lumikin: 1, x: 450, facing: right}
