format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 8, 6], origin: [4, 2], frames: 8}
  sprig: {rect: [0, 6, 9, 9], origin: [4, 7], frames: 8}
  fringe: {rect: [0, 15, 5, 11], origin: [2, 3], frames: 8}
  trailer: {rect: [0, 26, 5, 15], origin: [2, 3], frames: 8}
  leaves: {rect: [0, 41, 11, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 48, 12, 6], origin: [6, 3], frames: 8}
