format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 28, 81], origin: [14, 77], frames: 1}
  bush: {rect: [0, 81, 20, 33], origin: [10, 29], frames: 1}
  rock: {rect: [0, 114, 27, 22], origin: [13, 19], frames: 1}
  lamp: {rect: [0, 136, 14, 54], origin: [7, 50], frames: 1}
  post: {rect: [0, 190, 36, 21], origin: [18, 17], frames: 1}
  ruin: {rect: [0, 211, 50, 47], origin: [23, 43], frames: 1}
  banner: {rect: [0, 258, 52, 40], origin: [26, 36], frames: 1}
  relic: {rect: [0, 298, 40, 52], origin: [20, 48], frames: 1}
