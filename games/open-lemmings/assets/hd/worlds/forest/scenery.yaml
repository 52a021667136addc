format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 309, 256], origin: [153, 246], frames: 1}
  bush: {rect: [0, 256, 127, 61], origin: [62, 51], frames: 1}
  rock: {rect: [0, 317, 111, 60], origin: [56, 50], frames: 1}
  lamp: {rect: [0, 377, 55, 132], origin: [11, 122], frames: 1}
  post: {rect: [0, 509, 74, 92], origin: [37, 82], frames: 1}
  ruin: {rect: [0, 601, 160, 172], origin: [86, 162], frames: 1}
  banner: {rect: [0, 773, 83, 158], origin: [7, 148], frames: 1}
  relic: {rect: [0, 931, 122, 130], origin: [61, 120], frames: 1}
