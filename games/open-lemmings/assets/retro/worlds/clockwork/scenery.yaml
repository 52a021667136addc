format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 86, 85], origin: [39, 81], frames: 1}
  bush: {rect: [0, 85, 27, 25], origin: [14, 21], frames: 1}
  rock: {rect: [0, 110, 35, 24], origin: [17, 20], frames: 1}
  lamp: {rect: [0, 134, 16, 41], origin: [8, 37], frames: 1}
  post: {rect: [0, 175, 18, 37], origin: [7, 33], frames: 1}
  ruin: {rect: [0, 212, 32, 67], origin: [12, 63], frames: 1}
  banner: {rect: [0, 279, 20, 57], origin: [10, 53], frames: 1}
  relic: {rect: [0, 336, 67, 59], origin: [29, 55], frames: 1}
