# Portuguese (Brazil). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Escolha um jogo
  launcher.description: Jogos feitos com o Wick, e um menu para escolher entre eles.
  launcher.none: Ainda não há jogos aqui.
