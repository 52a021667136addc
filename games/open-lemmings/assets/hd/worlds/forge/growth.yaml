format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 16, 9], origin: [8, 4], frames: 8}
  sprig: {rect: [0, 9, 41, 40], origin: [20, 27], frames: 8}
  fringe: {rect: [0, 49, 13, 24], origin: [5, 7], frames: 8}
  trailer: {rect: [0, 73, 19, 44], origin: [8, 7], frames: 8}
  leaves: {rect: [0, 117, 34, 22], origin: [18, 10], frames: 8}
  hanging-leaves: {rect: [0, 139, 33, 19], origin: [17, 7], frames: 8}
