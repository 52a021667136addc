format: 1
picture: props.webp
scale: 3
smooth: true
sprites:
  hatch: {rect: [0, 0, 123, 156], origin: [61.5, 144], frames: 10}
  chain: {rect: [0, 156, 15, 24], origin: [7.5, 24], frames: 1}
  exit: {rect: [0, 180, 123, 117], origin: [61.5, 114], frames: 16}
  cursor: {rect: [0, 297, 45, 45], origin: [22.5, 22.5], frames: 1}
  cursor_over: {rect: [0, 342, 57, 60], origin: [28.5, 30], frames: 1}
  spark: {rect: [0, 402, 21, 21], origin: [10.5, 10.5], frames: 4}
  crumb: {rect: [0, 423, 15, 15], origin: [7.5, 7.5], frames: 3}
  puff: {rect: [0, 438, 48, 48], origin: [24, 24], frames: 8}
  wisp: {rect: [0, 486, 33, 39], origin: [16.5, 19.5], frames: 8}
