format: 1
scale: 1
smooth: false
sprites:
  trap: {picture: props/trap.webp, rect: [0, 0, 37, 32], origin: [18.5, 31], frames: 12}
  trap_sprung: {picture: props/trap_sprung.webp, rect: [0, 0, 37, 32], origin: [18.5, 31], frames: 30}
  mote: {picture: props/mote.webp, rect: [0, 0, 9, 9], origin: [4, 4], frames: 8}
