format: 1
picture: growth.webp
scale: 3
smooth: true
sprites:
  tuft: {rect: [0, 0, 23, 18], origin: [12, 14], frames: 8}
  sprig: {rect: [0, 18, 14, 29], origin: [5, 25], frames: 8}
  fringe: {rect: [0, 47, 37, 37], origin: [22, 4], frames: 8}
  trailer: {rect: [0, 84, 23, 41], origin: [10, 5], frames: 8}
  leaves: {rect: [0, 125, 32, 22], origin: [17, 11], frames: 8}
  hanging-leaves: {rect: [0, 147, 31, 18], origin: [15, 7], frames: 8}
