# Ukrainian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Обери гру
  launcher.description: Ігри, створені на Wick, і меню, щоб їх обирати.
  launcher.none: Тут іще немає ігор.
