format: 1
picture: ui.webp
scale: 3
smooth: true
sprites:
  climb: {rect: [0, 0, 84, 84], origin: [42, 42], frames: 1}
  glide: {rect: [0, 84, 84, 84], origin: [42, 42], frames: 1}
  burst: {rect: [0, 168, 84, 84], origin: [42, 42], frames: 1}
  block: {rect: [0, 252, 84, 84], origin: [42, 42], frames: 1}
  build: {rect: [0, 336, 84, 84], origin: [42, 42], frames: 1}
  bash: {rect: [0, 420, 84, 84], origin: [42, 42], frames: 1}
  mine: {rect: [0, 504, 84, 84], origin: [42, 42], frames: 1}
  dig: {rect: [0, 588, 84, 84], origin: [42, 42], frames: 1}
  pause: {rect: [0, 672, 42, 42], origin: [21, 21], frames: 1}
  play: {rect: [0, 714, 42, 42], origin: [21, 21], frames: 1}
  fast: {rect: [0, 756, 42, 42], origin: [21, 21], frames: 1}
  restart: {rect: [0, 798, 42, 42], origin: [21, 21], frames: 1}
  rewind: {rect: [0, 840, 42, 42], origin: [21, 21], frames: 1}
  step_back: {rect: [0, 882, 42, 42], origin: [21, 21], frames: 1}
  step_on: {rect: [0, 924, 42, 42], origin: [21, 21], frames: 1}
  undo: {rect: [0, 966, 42, 42], origin: [21, 21], frames: 1}
  hint: {rect: [0, 1008, 42, 42], origin: [21, 21], frames: 1}
  menu: {rect: [0, 1050, 42, 42], origin: [21, 21], frames: 1}
  options: {rect: [0, 1092, 42, 42], origin: [21, 21], frames: 1}
  back: {rect: [0, 1134, 42, 42], origin: [21, 21], frames: 1}
  next: {rect: [0, 1176, 42, 42], origin: [21, 21], frames: 1}
  check: {rect: [0, 1218, 42, 42], origin: [21, 21], frames: 1}
  cross: {rect: [0, 1260, 42, 42], origin: [21, 21], frames: 1}
  lock: {rect: [0, 1302, 42, 42], origin: [21, 21], frames: 1}
  out: {rect: [0, 1344, 42, 42], origin: [21, 21], frames: 1}
  home: {rect: [0, 1386, 42, 42], origin: [21, 21], frames: 1}
  eye: {rect: [0, 1428, 42, 42], origin: [21, 21], frames: 1}
  face_left: {rect: [0, 1470, 42, 42], origin: [21, 21], frames: 1}
  face_right: {rect: [0, 1512, 42, 42], origin: [21, 21], frames: 1}
  face_both: {rect: [0, 1554, 42, 42], origin: [21, 21], frames: 1}
  turn_left: {rect: [0, 1596, 42, 42], origin: [21, 21], frames: 1}
  turn_right: {rect: [0, 1638, 42, 42], origin: [21, 21], frames: 1}
  zoom_in: {rect: [0, 1680, 42, 42], origin: [21, 21], frames: 1}
  zoom_out: {rect: [0, 1722, 42, 42], origin: [21, 21], frames: 1}
  film: {rect: [0, 1764, 42, 42], origin: [21, 21], frames: 1}
  edit: {rect: [0, 1806, 42, 42], origin: [21, 21], frames: 1}
  plus: {rect: [0, 1848, 42, 42], origin: [21, 21], frames: 1}
  trash: {rect: [0, 1890, 42, 42], origin: [21, 21], frames: 1}
  copy: {rect: [0, 1932, 42, 42], origin: [21, 21], frames: 1}
  save: {rect: [0, 1974, 42, 42], origin: [21, 21], frames: 1}
  search: {rect: [0, 2016, 42, 42], origin: [21, 21], frames: 1}
  grid: {rect: [0, 2058, 42, 42], origin: [21, 21], frames: 1}
  medal_win: {rect: [0, 2100, 54, 54], origin: [27, 27], frames: 1}
  medal_saved: {rect: [0, 2154, 54, 54], origin: [27, 27], frames: 1}
  medal_skills: {rect: [0, 2208, 54, 54], origin: [27, 27], frames: 1}
  medal_none: {rect: [0, 2262, 54, 54], origin: [27, 27], frames: 1}
