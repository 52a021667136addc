format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 85, 240], origin: [42, 230], frames: 1}
  bush: {rect: [0, 240, 61, 99], origin: [28, 89], frames: 1}
  rock: {rect: [0, 339, 79, 62], origin: [38, 55], frames: 1}
  lamp: {rect: [0, 401, 36, 158], origin: [18, 148], frames: 1}
  post: {rect: [0, 559, 104, 62], origin: [52, 52], frames: 1}
  ruin: {rect: [0, 621, 146, 137], origin: [67, 127], frames: 1}
  banner: {rect: [0, 758, 152, 116], origin: [76, 106], frames: 1}
  relic: {rect: [0, 874, 116, 152], origin: [58, 142], frames: 1}
