format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 22, 18], origin: [11, 14], frames: 8}
  sprig: {rect: [0, 18, 36, 33], origin: [18, 29], frames: 8}
  fringe: {rect: [0, 51, 22, 24], origin: [13, 6], frames: 8}
  trailer: {rect: [0, 75, 36, 37], origin: [14, 4], frames: 8}
  leaves: {rect: [0, 112, 34, 23], origin: [17, 11], frames: 8}
  hanging-leaves: {rect: [0, 135, 32, 18], origin: [15, 7], frames: 8}
