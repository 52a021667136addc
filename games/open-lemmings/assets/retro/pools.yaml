format: 1
scale: 1
smooth: false
sprites:
  water: {picture: pools/water.webp, rect: [0, 0, 64, 30], origin: [0, 2], frames: 12}
  lava: {picture: pools/lava.webp, rect: [0, 0, 64, 30], origin: [0, 2], frames: 12}
  acid: {picture: pools/acid.webp, rect: [0, 0, 64, 30], origin: [0, 2], frames: 12}
  tar: {picture: pools/tar.webp, rect: [0, 0, 64, 30], origin: [0, 2], frames: 12}
