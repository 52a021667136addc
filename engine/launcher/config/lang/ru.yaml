# Russian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Выбери игру
  launcher.description: Игры, сделанные на Wick, и меню для их выбора.
  launcher.none: Здесь пока нет игр.
