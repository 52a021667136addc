format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 17, 17], origin: [9, 8], frames: 8}
  sprig: {rect: [0, 17, 27, 27], origin: [12, 23], frames: 8}
  fringe: {rect: [0, 44, 23, 23], origin: [13, 5], frames: 8}
  trailer: {rect: [0, 67, 31, 37], origin: [16, 4], frames: 8}
  leaves: {rect: [0, 104, 33, 22], origin: [16, 11], frames: 8}
  hanging-leaves: {rect: [0, 126, 34, 17], origin: [17, 7], frames: 8}
