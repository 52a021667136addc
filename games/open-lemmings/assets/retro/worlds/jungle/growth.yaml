format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 5, 6], origin: [2, 4], frames: 8}
  sprig: {rect: [0, 6, 10, 10], origin: [5, 8], frames: 8}
  fringe: {rect: [0, 16, 7, 7], origin: [5, 2], frames: 8}
  trailer: {rect: [0, 23, 7, 13], origin: [3, 2], frames: 8}
  leaves: {rect: [0, 36, 12, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 43, 11, 6], origin: [6, 3], frames: 8}
