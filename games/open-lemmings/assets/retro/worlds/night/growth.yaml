format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 9, 7], origin: [4, 5], frames: 8}
  sprig: {rect: [0, 7, 6, 10], origin: [2, 8], frames: 8}
  fringe: {rect: [0, 17, 7, 13], origin: [3, 2], frames: 8}
  trailer: {rect: [0, 30, 5, 13], origin: [2, 2], frames: 8}
  leaves: {rect: [0, 43, 11, 7], origin: [6, 3], frames: 8}
  hanging-leaves: {rect: [0, 50, 11, 6], origin: [5, 3], frames: 8}
