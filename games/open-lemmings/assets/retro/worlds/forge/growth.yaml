format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 6, 4], origin: [3, 2], frames: 8}
  sprig: {rect: [0, 4, 9, 9], origin: [4, 7], frames: 8}
  fringe: {rect: [0, 13, 5, 10], origin: [2, 3], frames: 8}
  trailer: {rect: [0, 23, 7, 14], origin: [3, 3], frames: 8}
  leaves: {rect: [0, 37, 12, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 44, 12, 6], origin: [6, 3], frames: 8}
