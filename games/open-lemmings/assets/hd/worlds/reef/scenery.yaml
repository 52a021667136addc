format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 148, 272], origin: [66, 262], frames: 1}
  bush: {rect: [0, 272, 120, 82], origin: [58, 72], frames: 1}
  rock: {rect: [0, 354, 106, 71], origin: [53, 61], frames: 1}
  lamp: {rect: [0, 425, 44, 125], origin: [22, 115], frames: 1}
  post: {rect: [0, 550, 37, 86], origin: [17, 76], frames: 1}
  ruin: {rect: [0, 636, 159, 143], origin: [79, 133], frames: 1}
  banner: {rect: [0, 779, 83, 158], origin: [7, 148], frames: 1}
  relic: {rect: [0, 937, 115, 138], origin: [51, 128], frames: 1}
