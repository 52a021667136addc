format: 1
picture: lumikin.webp
scale: 3
smooth: true
sprites:
  walk: {rect: [0, 0, 99, 81], origin: [49.5, 63], frames: 16}
  walk_climber: {rect: [0, 81, 99, 81], origin: [49.5, 63], frames: 16}
  walk_glider: {rect: [0, 162, 99, 81], origin: [49.5, 63], frames: 16}
  walk_blink: {rect: [0, 243, 99, 81], origin: [49.5, 63], frames: 16}
  fall: {rect: [0, 324, 99, 81], origin: [49.5, 63], frames: 12}
  fall_climber: {rect: [0, 405, 99, 81], origin: [49.5, 63], frames: 12}
  fall_glider: {rect: [0, 486, 99, 81], origin: [49.5, 63], frames: 12}
  climb: {rect: [0, 567, 99, 81], origin: [49.5, 63], frames: 16}
  climb_climber: {rect: [0, 648, 99, 81], origin: [49.5, 63], frames: 16}
  climb_glider: {rect: [0, 729, 99, 81], origin: [49.5, 63], frames: 16}
  pull_up: {rect: [0, 810, 99, 114], origin: [49.5, 81], frames: 8}
  pull_up_climber: {rect: [0, 924, 99, 114], origin: [49.5, 81], frames: 8}
  pull_up_glider: {rect: [0, 1038, 99, 114], origin: [49.5, 81], frames: 8}
  glide: {rect: [0, 1152, 99, 114], origin: [49.5, 81], frames: 16}
  glide_climber: {rect: [0, 1266, 99, 114], origin: [49.5, 81], frames: 16}
  glide_glider: {rect: [0, 1380, 99, 114], origin: [49.5, 81], frames: 16}
  glide_open: {rect: [0, 1494, 99, 114], origin: [49.5, 81], frames: 6}
  glide_open_climber: {rect: [0, 1608, 99, 114], origin: [49.5, 81], frames: 6}
  glide_open_glider: {rect: [0, 1722, 99, 114], origin: [49.5, 81], frames: 6}
  block: {rect: [0, 1836, 99, 81], origin: [49.5, 63], frames: 16}
  block_climber: {rect: [0, 1917, 99, 81], origin: [49.5, 63], frames: 16}
  block_glider: {rect: [0, 1998, 99, 81], origin: [49.5, 63], frames: 16}
  build: {rect: [0, 2079, 99, 81], origin: [49.5, 63], frames: 16}
  build_climber: {rect: [0, 2160, 99, 81], origin: [49.5, 63], frames: 16}
  build_glider: {rect: [0, 2241, 99, 81], origin: [49.5, 63], frames: 16}
  shrug: {rect: [0, 2322, 99, 81], origin: [49.5, 63], frames: 10}
  shrug_climber: {rect: [0, 2403, 99, 81], origin: [49.5, 63], frames: 10}
  shrug_glider: {rect: [0, 2484, 99, 81], origin: [49.5, 63], frames: 10}
  bash: {rect: [0, 2565, 99, 81], origin: [49.5, 63], frames: 12}
  bash_climber: {rect: [0, 2646, 99, 81], origin: [49.5, 63], frames: 12}
  bash_glider: {rect: [0, 2727, 99, 81], origin: [49.5, 63], frames: 12}
  mine: {rect: [0, 2808, 99, 81], origin: [49.5, 63], frames: 12}
  mine_climber: {rect: [0, 2889, 99, 81], origin: [49.5, 63], frames: 12}
  mine_glider: {rect: [0, 2970, 99, 81], origin: [49.5, 63], frames: 12}
  dig: {rect: [0, 3051, 99, 81], origin: [49.5, 63], frames: 16}
  dig_climber: {rect: [0, 3132, 99, 81], origin: [49.5, 63], frames: 16}
  dig_glider: {rect: [0, 3213, 99, 81], origin: [49.5, 63], frames: 16}
  burst: {rect: [0, 3294, 99, 114], origin: [49.5, 81], frames: 12}
  splat: {rect: [0, 3408, 99, 81], origin: [49.5, 63], frames: 12}
  drown: {rect: [0, 3489, 99, 81], origin: [49.5, 63], frames: 12}
  trapped: {rect: [0, 3570, 99, 81], origin: [49.5, 63], frames: 10}
  home: {rect: [0, 3651, 99, 114], origin: [49.5, 81], frames: 16}
