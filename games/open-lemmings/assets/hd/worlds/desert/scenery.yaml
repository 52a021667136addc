format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 102, 201], origin: [53, 191], frames: 1}
  bush: {rect: [0, 201, 104, 65], origin: [53, 56], frames: 1}
  rock: {rect: [0, 266, 69, 115], origin: [33, 105], frames: 1}
  lamp: {rect: [0, 381, 52, 117], origin: [26, 107], frames: 1}
  post: {rect: [0, 498, 62, 128], origin: [31, 121], frames: 1}
  ruin: {rect: [0, 626, 146, 197], origin: [70, 187], frames: 1}
  banner: {rect: [0, 823, 83, 158], origin: [7, 148], frames: 1}
  relic: {rect: [0, 981, 70, 209], origin: [34, 199], frames: 1}
