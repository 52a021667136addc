format: 1
picture: props.webp
scale: 3
smooth: true
sprites:
  trap: {rect: [0, 0, 99, 90], origin: [49.5, 87], frames: 12}
  trap_sprung: {rect: [0, 90, 99, 90], origin: [49.5, 87], frames: 30}
  mote: {rect: [0, 180, 27, 27], origin: [12, 12], frames: 8}
