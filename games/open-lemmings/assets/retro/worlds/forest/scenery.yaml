format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 105, 82], origin: [54, 78], frames: 1}
  bush: {rect: [0, 82, 42, 20], origin: [21, 16], frames: 1}
  rock: {rect: [0, 102, 38, 21], origin: [19, 17], frames: 1}
  lamp: {rect: [0, 123, 19, 45], origin: [4, 41], frames: 1}
  post: {rect: [0, 168, 25, 32], origin: [13, 28], frames: 1}
  ruin: {rect: [0, 200, 55, 58], origin: [29, 54], frames: 1}
  banner: {rect: [0, 258, 29, 54], origin: [3, 50], frames: 1}
  relic: {rect: [0, 312, 42, 45], origin: [21, 41], frames: 1}
