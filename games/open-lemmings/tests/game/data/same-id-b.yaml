# Has the id of same-id-a.yaml. It is won with no skill.
id: level-1
name: Pack B
guide: "Texts were sealed too: \"über\"\t夜\n🏮 \\ \x01"
world: forest
width: 480
lumikins: 2
save: 1
interval: 2
skills: {dig: 5}
hatches: [{x: 200, y: 140}]
exits: [{x: 210, y: 150}]
terrain: [{rect: [0, 150, 480, 82]}]
