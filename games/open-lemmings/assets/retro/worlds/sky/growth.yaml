format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 8, 6], origin: [4, 2], frames: 8}
  sprig: {rect: [0, 6, 6, 10], origin: [2, 8], frames: 8}
  fringe: {rect: [0, 16, 8, 7], origin: [4, 3], frames: 8}
  trailer: {rect: [0, 23, 5, 14], origin: [2, 2], frames: 8}
  leaves: {rect: [0, 37, 12, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 44, 12, 7], origin: [6, 3], frames: 8}
