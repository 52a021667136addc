format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 93, 71], origin: [54, 67], frames: 1}
  bush: {rect: [0, 71, 20, 33], origin: [10, 29], frames: 1}
  rock: {rect: [0, 104, 40, 21], origin: [20, 17], frames: 1}
  lamp: {rect: [0, 125, 16, 41], origin: [8, 37], frames: 1}
  post: {rect: [0, 166, 25, 32], origin: [13, 28], frames: 1}
  ruin: {rect: [0, 198, 50, 67], origin: [24, 63], frames: 1}
  banner: {rect: [0, 265, 29, 54], origin: [3, 50], frames: 1}
  relic: {rect: [0, 319, 50, 47], origin: [25, 43], frames: 1}
