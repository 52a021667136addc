format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 237, 229], origin: [133, 219], frames: 1}
  bush: {rect: [0, 229, 129, 68], origin: [66, 58], frames: 1}
  rock: {rect: [0, 297, 87, 100], origin: [42, 90], frames: 1}
  lamp: {rect: [0, 397, 52, 117], origin: [26, 107], frames: 1}
  post: {rect: [0, 514, 53, 109], origin: [21, 99], frames: 1}
  ruin: {rect: [0, 623, 110, 182], origin: [55, 172], frames: 1}
  banner: {rect: [0, 805, 56, 170], origin: [28, 160], frames: 1}
  relic: {rect: [0, 975, 151, 105], origin: [73, 95], frames: 1}
