format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 4, 5], origin: [2, 2], frames: 8}
  sprig: {rect: [0, 5, 10, 10], origin: [5, 8], frames: 8}
  fringe: {rect: [0, 15, 5, 7], origin: [2, 2], frames: 8}
  trailer: {rect: [0, 22, 7, 14], origin: [3, 2], frames: 8}
  leaves: {rect: [0, 36, 12, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 43, 12, 6], origin: [6, 3], frames: 8}
