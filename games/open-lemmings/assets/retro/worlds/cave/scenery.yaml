format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 60, 70], origin: [31, 66], frames: 1}
  bush: {rect: [0, 70, 29, 24], origin: [15, 20], frames: 1}
  rock: {rect: [0, 94, 28, 42], origin: [13, 38], frames: 1}
  lamp: {rect: [0, 136, 19, 32], origin: [10, 28], frames: 1}
  post: {rect: [0, 168, 25, 32], origin: [13, 28], frames: 1}
  ruin: {rect: [0, 200, 41, 47], origin: [22, 43], frames: 1}
  banner: {rect: [0, 247, 20, 57], origin: [10, 53], frames: 1}
  relic: {rect: [0, 304, 53, 48], origin: [27, 44], frames: 1}
