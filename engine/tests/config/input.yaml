format: 1
actions:
  jump: {keys: [J], pad: [x, righttrigger], mouse: [right]}
  duck: {keys: [K], pad: [y]}
