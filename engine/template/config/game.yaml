format: 1
hidden: true
title: game.title
description: game.description
picture: assets/picture.webp
view: [480, 270]
shots:
  play: {scene: PlayScene, frames: 200}
