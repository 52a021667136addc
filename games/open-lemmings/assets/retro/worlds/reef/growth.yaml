format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 5, 9], origin: [3, 7], frames: 8}
  sprig: {rect: [0, 9, 6, 8], origin: [3, 6], frames: 8}
  fringe: {rect: [0, 17, 5, 10], origin: [2, 3], frames: 8}
  trailer: {rect: [0, 27, 7, 12], origin: [3, 2], frames: 8}
  leaves: {rect: [0, 39, 10, 8], origin: [5, 4], frames: 8}
  hanging-leaves: {rect: [0, 47, 12, 6], origin: [6, 3], frames: 8}
