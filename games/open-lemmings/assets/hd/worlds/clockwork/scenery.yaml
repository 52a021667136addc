format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 253, 251], origin: [114, 241], frames: 1}
  bush: {rect: [0, 251, 82, 76], origin: [42, 66], frames: 1}
  rock: {rect: [0, 327, 102, 68], origin: [50, 58], frames: 1}
  lamp: {rect: [0, 395, 44, 125], origin: [22, 115], frames: 1}
  post: {rect: [0, 520, 53, 109], origin: [21, 99], frames: 1}
  ruin: {rect: [0, 629, 92, 197], origin: [34, 187], frames: 1}
  banner: {rect: [0, 826, 56, 170], origin: [28, 160], frames: 1}
  relic: {rect: [0, 996, 197, 173], origin: [85, 163], frames: 1}
