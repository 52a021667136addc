format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 12, 24], origin: [7, 19], frames: 8}
  sprig: {rect: [0, 24, 34, 38], origin: [17, 29], frames: 8}
  fringe: {rect: [0, 62, 13, 25], origin: [5, 7], frames: 8}
  trailer: {rect: [0, 87, 34, 33], origin: [18, 4], frames: 8}
  leaves: {rect: [0, 120, 30, 22], origin: [15, 11], frames: 8}
  hanging-leaves: {rect: [0, 142, 34, 18], origin: [17, 7], frames: 8}
