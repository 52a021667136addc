format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 20, 17], origin: [10, 6], frames: 8}
  sprig: {rect: [0, 17, 14, 28], origin: [5, 24], frames: 8}
  fringe: {rect: [0, 45, 22, 18], origin: [11, 7], frames: 8}
  trailer: {rect: [0, 63, 23, 42], origin: [10, 5], frames: 8}
  leaves: {rect: [0, 105, 33, 24], origin: [17, 12], frames: 8}
  hanging-leaves: {rect: [0, 129, 30, 18], origin: [15, 7], frames: 8}
