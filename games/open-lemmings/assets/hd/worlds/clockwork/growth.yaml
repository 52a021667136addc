format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 12, 12], origin: [6, 5], frames: 8}
  sprig: {rect: [0, 12, 24, 26], origin: [12, 22], frames: 8}
  fringe: {rect: [0, 38, 9, 16], origin: [3, 4], frames: 8}
  trailer: {rect: [0, 54, 19, 39], origin: [8, 5], frames: 8}
  leaves: {rect: [0, 93, 33, 24], origin: [17, 12], frames: 8}
  hanging-leaves: {rect: [0, 117, 32, 18], origin: [15, 7], frames: 8}
