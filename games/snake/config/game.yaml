format: 1
title: snake.title
description: snake.description
picture: assets/picture.webp
icon: assets/icon.svg
view: [480, 270]
shots:
  title: {scene: TitleScene, frames: 40}
