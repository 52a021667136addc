# Korean. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: 게임을 골라요
  launcher.description: Wick으로 만든 게임들과, 그중에서 고를 수 있는 실행기예요.
  launcher.none: 아직 게임이 없어요.
