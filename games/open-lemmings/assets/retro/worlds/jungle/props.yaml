format: 1
picture: props.webp
scale: 1
smooth: false
sprites:
  trap: {rect: [0, 0, 37, 32], origin: [18.5, 31], frames: 12}
  trap_sprung: {rect: [0, 32, 37, 32], origin: [18.5, 31], frames: 30}
  mote: {rect: [0, 64, 9, 9], origin: [4, 4], frames: 8}
