format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 58, 94], origin: [24, 90], frames: 1}
  bush: {rect: [0, 94, 38, 24], origin: [19, 21], frames: 1}
  rock: {rect: [0, 118, 37, 21], origin: [19, 17], frames: 1}
  lamp: {rect: [0, 139, 18, 38], origin: [9, 34], frames: 1}
  post: {rect: [0, 177, 22, 44], origin: [11, 41], frames: 1}
  ruin: {rect: [0, 221, 57, 58], origin: [30, 54], frames: 1}
  banner: {rect: [0, 279, 20, 57], origin: [10, 53], frames: 1}
  relic: {rect: [0, 336, 46, 50], origin: [23, 46], frames: 1}
