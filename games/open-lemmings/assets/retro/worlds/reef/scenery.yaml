format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 50, 92], origin: [22, 88], frames: 1}
  bush: {rect: [0, 92, 33, 22], origin: [17, 18], frames: 1}
  rock: {rect: [0, 114, 36, 25], origin: [18, 21], frames: 1}
  lamp: {rect: [0, 139, 16, 41], origin: [8, 37], frames: 1}
  post: {rect: [0, 180, 13, 30], origin: [6, 26], frames: 1}
  ruin: {rect: [0, 210, 54, 49], origin: [27, 45], frames: 1}
  banner: {rect: [0, 259, 29, 54], origin: [3, 50], frames: 1}
  relic: {rect: [0, 313, 40, 47], origin: [18, 43], frames: 1}
