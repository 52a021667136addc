format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 175, 281], origin: [73, 271], frames: 1}
  bush: {rect: [0, 281, 116, 72], origin: [58, 64], frames: 1}
  rock: {rect: [0, 353, 110, 59], origin: [56, 49], frames: 1}
  lamp: {rect: [0, 412, 52, 117], origin: [26, 107], frames: 1}
  post: {rect: [0, 529, 62, 128], origin: [31, 121], frames: 1}
  ruin: {rect: [0, 657, 166, 172], origin: [87, 162], frames: 1}
  banner: {rect: [0, 829, 56, 170], origin: [28, 160], frames: 1}
  relic: {rect: [0, 999, 140, 149], origin: [70, 139], frames: 1}
