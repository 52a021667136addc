format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 83, 87], origin: [38, 83], frames: 1}
  bush: {rect: [0, 87, 41, 20], origin: [20, 16], frames: 1}
  rock: {rect: [0, 107, 30, 21], origin: [14, 18], frames: 1}
  lamp: {rect: [0, 128, 20, 45], origin: [5, 41], frames: 1}
  post: {rect: [0, 173, 36, 21], origin: [18, 17], frames: 1}
  ruin: {rect: [0, 194, 56, 58], origin: [29, 54], frames: 1}
  banner: {rect: [0, 252, 52, 40], origin: [26, 36], frames: 1}
  relic: {rect: [0, 292, 38, 51], origin: [19, 47], frames: 1}
