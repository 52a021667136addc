# Chinese (simplified). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: 选一个游戏
  launcher.description: 用 Wick 制作的游戏，以及用来挑选它们的启动器。
  launcher.none: 这里还没有游戏。
