format: 1
picture: growth.webp
scale: 1
smooth: false
sprites:
  tuft: {rect: [0, 0, 7, 7], origin: [3, 5], frames: 8}
  sprig: {rect: [0, 7, 9, 9], origin: [4, 7], frames: 8}
  fringe: {rect: [0, 16, 5, 10], origin: [2, 3], frames: 8}
  trailer: {rect: [0, 26, 7, 13], origin: [3, 3], frames: 8}
  leaves: {rect: [0, 39, 8, 8], origin: [4, 5], frames: 8}
  hanging-leaves: {rect: [0, 47, 7, 7], origin: [3, 3], frames: 8}
