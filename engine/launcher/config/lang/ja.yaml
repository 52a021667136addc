# Japanese. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: ゲームをえらぼう
  launcher.description: Wickで作ったゲームと、それをえらぶランチャー。
  launcher.none: ゲームはまだないよ。
