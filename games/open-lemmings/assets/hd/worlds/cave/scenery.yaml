format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 176, 207], origin: [91, 197], frames: 1}
  bush: {rect: [0, 207, 95, 75], origin: [49, 65], frames: 1}
  rock: {rect: [0, 282, 82, 122], origin: [39, 112], frames: 1}
  lamp: {rect: [0, 404, 65, 99], origin: [34, 89], frames: 1}
  post: {rect: [0, 503, 74, 92], origin: [37, 82], frames: 1}
  ruin: {rect: [0, 595, 124, 137], origin: [64, 127], frames: 1}
  banner: {rect: [0, 732, 56, 170], origin: [28, 160], frames: 1}
  relic: {rect: [0, 902, 163, 144], origin: [83, 134], frames: 1}
