format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 7, 6], origin: [3, 4], frames: 8}
  sprig: {rect: [0, 6, 7, 9], origin: [3, 7], frames: 8}
  fringe: {rect: [0, 15, 5, 10], origin: [2, 3], frames: 8}
  trailer: {rect: [0, 25, 8, 9], origin: [6, 2], frames: 8}
  leaves: {rect: [0, 34, 12, 8], origin: [6, 4], frames: 8}
  hanging-leaves: {rect: [0, 42, 12, 6], origin: [6, 3], frames: 8}
