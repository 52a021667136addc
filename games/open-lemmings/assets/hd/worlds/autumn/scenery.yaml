format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 252, 261], origin: [119, 251], frames: 1}
  bush: {rect: [0, 261, 127, 61], origin: [62, 51], frames: 1}
  rock: {rect: [0, 322, 88, 60], origin: [41, 52], frames: 1}
  lamp: {rect: [0, 382, 58, 132], origin: [14, 122], frames: 1}
  post: {rect: [0, 514, 104, 62], origin: [52, 52], frames: 1}
  ruin: {rect: [0, 576, 166, 172], origin: [87, 162], frames: 1}
  banner: {rect: [0, 748, 152, 116], origin: [76, 106], frames: 1}
  relic: {rect: [0, 864, 114, 149], origin: [57, 139], frames: 1}
