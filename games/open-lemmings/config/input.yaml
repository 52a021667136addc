format: 1
actions:
  give: {keys: [Return, Keypad Enter], pad: [a]}
  next_lumikin: {keys: [X, Tab], pad: [dpright]}
  previous_lumikin: {keys: [Z], pad: [dpleft]}
  next_skill: {keys: [E], pad: [rightshoulder]}
  previous_skill: {keys: [Q], pad: [leftshoulder]}
  facing: {keys: [C], mouse: [right]}
  aim_left: {pad: [leftx-]}
  aim_right: {pad: [leftx+]}
  aim_up: {pad: [lefty-]}
  aim_down: {pad: [lefty+]}

  skill_climb: {keys: ["1"]}
  skill_glide: {keys: ["2"]}
  skill_burst: {keys: ["3"]}
  skill_block: {keys: ["4"]}
  skill_build: {keys: ["5"]}
  skill_bash: {keys: ["6"]}
  skill_mine: {keys: ["7"]}
  skill_dig: {keys: ["8"]}

  pause: {keys: [Space, P], pad: [x], mouse: [middle]}
  fast: {keys: [F], pad: [rightstick]}
  rewind: {keys: [Backspace], pad: [b]}
  step_back: {keys: [B], pad: [dpdown]}
  step_on: {keys: [N], pad: [dpup]}
  undo: {keys: [U], pad: [leftstick]}
  restart: {keys: [R]}
  hint: {keys: [H], pad: [y]}
  accept: {keys: [G], pad: [back]}
  menu: {keys: [Escape], pad: [start]}

  scroll_left: {keys: [Left, A], pad: [rightx-]}
  scroll_right: {keys: [Right, D], pad: [rightx+]}
  scroll_up: {keys: [Up, W]}
  scroll_down: {keys: [Down, S]}
  wheel_scrolls: {keys: [Left Shift, Right Shift]}
  zoom_in: {keys: ["=", Keypad +], pad: [righty-]}
  zoom_out: {keys: ["-", Keypad -], pad: [righty+]}
  plain: {keys: [V]}
  turn_left: {keys: ["[", ","], pad: [lefttrigger]}
  turn_right: {keys: ["]", "."], pad: [righttrigger]}

  next_page: {keys: [PageDown], pad: [rightshoulder]}
  previous_page: {keys: [PageUp], pad: [leftshoulder]}
  redo: {keys: [Y]}
  delete: {keys: [Delete]}
