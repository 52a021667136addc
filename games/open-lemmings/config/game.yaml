format: 1
title: game.title
description: game.description
picture: config/card.webp # cut from a shot of level 1
icon: assets/icon.webp
view: [480, 270]
shots:
  title: {frames: 120}
  levels: {scene: LevelScene, language: ja, frames: 30}
  # Without force3d, the arrows that turn the view would be greyed on one back end only.
  play: {scene: PlayScene, params: {level: 3, auto: true, tick: 500, force3d: true}, frames: 20, size: [720, 405]}
  retro: {scene: PlayScene, params: {level: 9, auto: true, tick: 700, hd: false, force3d: true}, frames: 20}
  result: {scene: ResultScene, language: de, frames: 120}
  editor: {scene: EditorScene, params: {level: 1}, frames: 20}
  turned-left: {scene: PlayScene, params: {level: 1, auto: true, tick: 400, angle: -45}, frames: 20, needs_gl: true}
  turned-right: {scene: PlayScene, params: {level: 3, auto: true, tick: 500, angle: 45, hd: false}, frames: 20, needs_gl: true}
