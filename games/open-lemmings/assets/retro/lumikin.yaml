format: 1
scale: 1
smooth: false
sprites:
  walk: {picture: lumikin/walk.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  walk_climber: {picture: lumikin/walk_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  walk_glider: {picture: lumikin/walk_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  walk_blink: {picture: lumikin/walk_blink.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  fall: {picture: lumikin/fall.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  fall_climber: {picture: lumikin/fall_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  fall_glider: {picture: lumikin/fall_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  climb: {picture: lumikin/climb.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  climb_climber: {picture: lumikin/climb_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  climb_glider: {picture: lumikin/climb_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  pull_up: {picture: lumikin/pull_up.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  pull_up_climber: {picture: lumikin/pull_up_climber.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  pull_up_glider: {picture: lumikin/pull_up_glider.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  glide: {picture: lumikin/glide.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  glide_climber: {picture: lumikin/glide_climber.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  glide_glider: {picture: lumikin/glide_glider.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
  glide_open: {picture: lumikin/glide_open.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 6}
  glide_open_climber: {picture: lumikin/glide_open_climber.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 6}
  glide_open_glider: {picture: lumikin/glide_open_glider.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 6}
  block: {picture: lumikin/block.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 16}
  block_climber: {picture: lumikin/block_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 16}
  block_glider: {picture: lumikin/block_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 16}
  build: {picture: lumikin/build.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  build_climber: {picture: lumikin/build_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  build_glider: {picture: lumikin/build_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  shrug: {picture: lumikin/shrug.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 10}
  shrug_climber: {picture: lumikin/shrug_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 10}
  shrug_glider: {picture: lumikin/shrug_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 10}
  bash: {picture: lumikin/bash.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  bash_climber: {picture: lumikin/bash_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  bash_glider: {picture: lumikin/bash_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  mine: {picture: lumikin/mine.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  mine_climber: {picture: lumikin/mine_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  mine_glider: {picture: lumikin/mine_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  dig: {picture: lumikin/dig.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  dig_climber: {picture: lumikin/dig_climber.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  dig_glider: {picture: lumikin/dig_glider.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 8}
  burst: {picture: lumikin/burst.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 12}
  splat: {picture: lumikin/splat.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  drown: {picture: lumikin/drown.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 12}
  trapped: {picture: lumikin/trapped.webp, rect: [0, 0, 33, 27], origin: [16.5, 21], frames: 10}
  home: {picture: lumikin/home.webp, rect: [0, 0, 33, 38], origin: [16.5, 27], frames: 8}
