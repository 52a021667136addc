# Every game also has up, down, left, right, confirm, back and pause.
format: 1
actions:
  dash: {keys: [Space], pad: [a]}
