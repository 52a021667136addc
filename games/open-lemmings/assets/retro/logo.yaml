format: 1
picture: logo.webp
scale: 1
smooth: false
sprites:
  logo: {rect: [0, 0, 244, 74], origin: [122, 37], frames: 1}
