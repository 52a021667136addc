format: 1
picture: props.webp
scale: 1
smooth: false
sprites:
  hatch: {rect: [0, 0, 41, 52], origin: [20.5, 48], frames: 10}
  chain: {rect: [0, 52, 5, 8], origin: [2.5, 8], frames: 1}
  exit: {rect: [0, 60, 41, 39], origin: [20.5, 38], frames: 16}
  cursor: {rect: [0, 99, 15, 15], origin: [7.5, 7.5], frames: 1}
  cursor_over: {rect: [0, 114, 19, 20], origin: [9.5, 10], frames: 1}
  spark: {rect: [0, 134, 7, 7], origin: [3.5, 3.5], frames: 4}
  crumb: {rect: [0, 141, 5, 5], origin: [2.5, 2.5], frames: 3}
  puff: {rect: [0, 146, 16, 16], origin: [8, 8], frames: 8}
  wisp: {rect: [0, 162, 11, 13], origin: [5.5, 6.5], frames: 8}
