format: 1
scale: 3
smooth: true
sprites:
  water: {picture: pools/water.webp, rect: [0, 0, 192, 90], origin: [0, 6], frames: 12}
  lava: {picture: pools/lava.webp, rect: [0, 0, 192, 90], origin: [0, 6], frames: 12}
  acid: {picture: pools/acid.webp, rect: [0, 0, 192, 90], origin: [0, 6], frames: 12}
  tar: {picture: pools/tar.webp, rect: [0, 0, 192, 90], origin: [0, 6], frames: 12}
