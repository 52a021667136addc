format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 146, 257], origin: [73, 247], frames: 1}
  bush: {rect: [0, 257, 92, 88], origin: [48, 78], frames: 1}
  rock: {rect: [0, 345, 100, 89], origin: [49, 79], frames: 1}
  lamp: {rect: [0, 434, 55, 132], origin: [11, 122], frames: 1}
  post: {rect: [0, 566, 104, 62], origin: [52, 52], frames: 1}
  ruin: {rect: [0, 628, 146, 137], origin: [67, 127], frames: 1}
  banner: {rect: [0, 765, 83, 158], origin: [7, 148], frames: 1}
  relic: {rect: [0, 923, 127, 134], origin: [62, 124], frames: 1}
