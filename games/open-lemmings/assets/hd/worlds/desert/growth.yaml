format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 21, 17], origin: [10, 13], frames: 8}
  sprig: {rect: [0, 17, 15, 25], origin: [6, 20], frames: 8}
  fringe: {rect: [0, 42, 13, 25], origin: [5, 7], frames: 8}
  trailer: {rect: [0, 67, 26, 23], origin: [16, 6], frames: 8}
  leaves: {rect: [0, 90, 33, 23], origin: [17, 12], frames: 8}
  hanging-leaves: {rect: [0, 113, 34, 18], origin: [17, 7], frames: 8}
