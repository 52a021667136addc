# The actions that every game has. A game's config/input.yaml adds to these, or replaces them.
format: 1
actions:
  up: {keys: [Up, W], pad: [dpup, lefty-]}
  down: {keys: [Down, S], pad: [dpdown, lefty+]}
  left: {keys: [Left, A], pad: [dpleft, leftx-]}
  right: {keys: [Right, D], pad: [dpright, leftx+]}
  confirm: {keys: [Return, Space, Keypad Enter], pad: [a]}
  back: {keys: [Escape], pad: [b], mouse: [x1]}
  pause: {keys: [Escape, P], pad: [start]}
  fullscreen: {keys: [F11]} # Alt+Enter also triggers it
  meter: {keys: [F3]}
  # Text entry
  enter: {keys: [Return, Keypad Enter]}
  erase: {keys: [Backspace], pad: [x]}
