format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 18, 21], origin: [9, 17], frames: 8}
  sprig: {rect: [0, 21, 38, 37], origin: [19, 25], frames: 8}
  fringe: {rect: [0, 58, 13, 25], origin: [5, 7], frames: 8}
  trailer: {rect: [0, 83, 17, 41], origin: [7, 7], frames: 8}
  leaves: {rect: [0, 124, 19, 19], origin: [9, 12], frames: 8}
  hanging-leaves: {rect: [0, 143, 19, 19], origin: [8, 7], frames: 8}
