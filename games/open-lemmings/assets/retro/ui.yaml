format: 1
picture: ui.webp
scale: 1
smooth: false
sprites:
  climb: {rect: [0, 0, 28, 28], origin: [14, 14], frames: 1}
  glide: {rect: [0, 28, 28, 28], origin: [14, 14], frames: 1}
  burst: {rect: [0, 56, 28, 28], origin: [14, 14], frames: 1}
  block: {rect: [0, 84, 28, 28], origin: [14, 14], frames: 1}
  build: {rect: [0, 112, 28, 28], origin: [14, 14], frames: 1}
  bash: {rect: [0, 140, 28, 28], origin: [14, 14], frames: 1}
  mine: {rect: [0, 168, 28, 28], origin: [14, 14], frames: 1}
  dig: {rect: [0, 196, 28, 28], origin: [14, 14], frames: 1}
  pause: {rect: [0, 224, 14, 14], origin: [7, 7], frames: 1}
  play: {rect: [0, 238, 14, 14], origin: [7, 7], frames: 1}
  fast: {rect: [0, 252, 14, 14], origin: [7, 7], frames: 1}
  restart: {rect: [0, 266, 14, 14], origin: [7, 7], frames: 1}
  rewind: {rect: [0, 280, 14, 14], origin: [7, 7], frames: 1}
  step_back: {rect: [0, 294, 14, 14], origin: [7, 7], frames: 1}
  step_on: {rect: [0, 308, 14, 14], origin: [7, 7], frames: 1}
  undo: {rect: [0, 322, 14, 14], origin: [7, 7], frames: 1}
  hint: {rect: [0, 336, 14, 14], origin: [7, 7], frames: 1}
  menu: {rect: [0, 350, 14, 14], origin: [7, 7], frames: 1}
  options: {rect: [0, 364, 14, 14], origin: [7, 7], frames: 1}
  back: {rect: [0, 378, 14, 14], origin: [7, 7], frames: 1}
  next: {rect: [0, 392, 14, 14], origin: [7, 7], frames: 1}
  check: {rect: [0, 406, 14, 14], origin: [7, 7], frames: 1}
  cross: {rect: [0, 420, 14, 14], origin: [7, 7], frames: 1}
  lock: {rect: [0, 434, 14, 14], origin: [7, 7], frames: 1}
  out: {rect: [0, 448, 14, 14], origin: [7, 7], frames: 1}
  home: {rect: [0, 462, 14, 14], origin: [7, 7], frames: 1}
  eye: {rect: [0, 476, 14, 14], origin: [7, 7], frames: 1}
  face_left: {rect: [0, 490, 14, 14], origin: [7, 7], frames: 1}
  face_right: {rect: [0, 504, 14, 14], origin: [7, 7], frames: 1}
  face_both: {rect: [0, 518, 14, 14], origin: [7, 7], frames: 1}
  turn_left: {rect: [0, 532, 14, 14], origin: [7, 7], frames: 1}
  turn_right: {rect: [0, 546, 14, 14], origin: [7, 7], frames: 1}
  zoom_in: {rect: [0, 560, 14, 14], origin: [7, 7], frames: 1}
  zoom_out: {rect: [0, 574, 14, 14], origin: [7, 7], frames: 1}
  film: {rect: [0, 588, 14, 14], origin: [7, 7], frames: 1}
  edit: {rect: [0, 602, 14, 14], origin: [7, 7], frames: 1}
  plus: {rect: [0, 616, 14, 14], origin: [7, 7], frames: 1}
  trash: {rect: [0, 630, 14, 14], origin: [7, 7], frames: 1}
  copy: {rect: [0, 644, 14, 14], origin: [7, 7], frames: 1}
  save: {rect: [0, 658, 14, 14], origin: [7, 7], frames: 1}
  search: {rect: [0, 672, 14, 14], origin: [7, 7], frames: 1}
  grid: {rect: [0, 686, 14, 14], origin: [7, 7], frames: 1}
  medal_win: {rect: [0, 700, 18, 18], origin: [9, 9], frames: 1}
  medal_saved: {rect: [0, 718, 18, 18], origin: [9, 9], frames: 1}
  medal_skills: {rect: [0, 736, 18, 18], origin: [9, 9], frames: 1}
  medal_none: {rect: [0, 754, 18, 18], origin: [9, 9], frames: 1}
