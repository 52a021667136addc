format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 5, 6], origin: [2, 4], frames: 8}
  sprig: {rect: [0, 6, 7, 10], origin: [3, 8], frames: 8}
  fringe: {rect: [0, 16, 8, 8], origin: [5, 2], frames: 8}
  trailer: {rect: [0, 24, 7, 13], origin: [3, 2], frames: 8}
  leaves: {rect: [0, 37, 12, 8], origin: [6, 4], frames: 8}
  hanging-leaves: {rect: [0, 45, 11, 6], origin: [5, 3], frames: 8}
