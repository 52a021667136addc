format: 1
picture: logo.webp
scale: 3
smooth: true
sprites:
  logo: {rect: [0, 0, 732, 222], origin: [366, 111], frames: 1}
