# Portuguese (Brazil). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Cobrinha
  snake.description: Coma as frutas brilhantes e cresça, cada vez mais rápido. As bordas levam ao outro lado, então o único obstáculo é você.
  snake.score: Pontos
  snake.best: Recorde
  snake.start: Vire ou deslize para começar
  snake.bitten: Ai!
  snake.won: O jardim está cheio!
  snake.result: "Pontos: {score}"
  snake.record: "Novo recorde: {score}"
  action.up: Cima
  action.down: Baixo
  action.left: Esquerda
  action.right: Direita
  action.pause: Pausa
