format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 22, 18], origin: [11, 14], frames: 8}
  sprig: {rect: [0, 18, 28, 28], origin: [14, 24], frames: 8}
  fringe: {rect: [0, 46, 25, 22], origin: [14, 5], frames: 8}
  trailer: {rect: [0, 68, 27, 37], origin: [14, 4], frames: 8}
  leaves: {rect: [0, 105, 34, 21], origin: [17, 9], frames: 8}
  hanging-leaves: {rect: [0, 126, 33, 18], origin: [17, 7], frames: 8}
