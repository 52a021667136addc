format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 22, 17], origin: [11, 6], frames: 8}
  sprig: {rect: [0, 17, 41, 38], origin: [21, 26], frames: 8}
  fringe: {rect: [0, 55, 11, 27], origin: [4, 7], frames: 8}
  trailer: {rect: [0, 82, 13, 41], origin: [5, 7], frames: 8}
  leaves: {rect: [0, 123, 30, 23], origin: [16, 12], frames: 8}
  hanging-leaves: {rect: [0, 146, 34, 18], origin: [17, 7], frames: 8}
