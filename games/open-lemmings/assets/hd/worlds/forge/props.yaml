format: 1
scale: 3
smooth: true
sprites:
  trap: {picture: props/trap.webp, rect: [0, 0, 111, 96], origin: [55.5, 93], frames: 12}
  trap_sprung: {picture: props/trap_sprung.webp, rect: [0, 0, 111, 96], origin: [55.5, 93], frames: 30}
  mote: {picture: props/mote.webp, rect: [0, 0, 27, 27], origin: [12, 12], frames: 8}
