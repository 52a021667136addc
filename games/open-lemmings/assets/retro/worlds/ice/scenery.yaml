format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 46, 87], origin: [23, 83], frames: 1}
  bush: {rect: [0, 87, 29, 30], origin: [15, 26], frames: 1}
  rock: {rect: [0, 117, 34, 30], origin: [17, 26], frames: 1}
  lamp: {rect: [0, 147, 19, 45], origin: [4, 41], frames: 1}
  post: {rect: [0, 192, 36, 21], origin: [18, 17], frames: 1}
  ruin: {rect: [0, 213, 50, 47], origin: [23, 43], frames: 1}
  banner: {rect: [0, 260, 29, 54], origin: [3, 50], frames: 1}
  relic: {rect: [0, 314, 43, 46], origin: [21, 42], frames: 1}
