format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 35, 67], origin: [18, 63], frames: 1}
  bush: {rect: [0, 67, 34, 22], origin: [17, 18], frames: 1}
  rock: {rect: [0, 89, 25, 39], origin: [12, 35], frames: 1}
  lamp: {rect: [0, 128, 18, 38], origin: [9, 34], frames: 1}
  post: {rect: [0, 166, 22, 44], origin: [11, 41], frames: 1}
  ruin: {rect: [0, 210, 50, 67], origin: [24, 63], frames: 1}
  banner: {rect: [0, 277, 29, 54], origin: [3, 50], frames: 1}
  relic: {rect: [0, 331, 24, 70], origin: [12, 66], frames: 1}
