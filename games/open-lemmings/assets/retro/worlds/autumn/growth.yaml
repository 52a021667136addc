format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 6, 5], origin: [3, 3], frames: 8}
  sprig: {rect: [0, 5, 7, 8], origin: [3, 6], frames: 8}
  fringe: {rect: [0, 13, 8, 9], origin: [5, 2], frames: 8}
  trailer: {rect: [0, 22, 7, 13], origin: [3, 2], frames: 8}
  leaves: {rect: [0, 35, 12, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 42, 12, 6], origin: [6, 3], frames: 8}
