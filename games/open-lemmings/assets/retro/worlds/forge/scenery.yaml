format: 1
picture: scenery.webp
scale: 1
smooth: false
sprites:
  tree: {rect: [0, 0, 78, 76], origin: [43, 72], frames: 1}
  bush: {rect: [0, 76, 40, 22], origin: [20, 18], frames: 1}
  rock: {rect: [0, 98, 31, 34], origin: [15, 30], frames: 1}
  lamp: {rect: [0, 132, 18, 38], origin: [9, 34], frames: 1}
  post: {rect: [0, 170, 18, 37], origin: [7, 33], frames: 1}
  ruin: {rect: [0, 207, 38, 62], origin: [19, 58], frames: 1}
  banner: {rect: [0, 269, 20, 57], origin: [10, 53], frames: 1}
  relic: {rect: [0, 326, 50, 34], origin: [24, 30], frames: 1}
