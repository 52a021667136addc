# Spanish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Serpiente
  snake.description: Come la fruta brillante y crece, cada vez más rápido. Los bordes llevan al otro lado, así que tu único obstáculo eres tú.
  snake.score: Puntos
  snake.best: Récord
  snake.start: Gira o desliza para empezar
  snake.bitten: ¡Ay!
  snake.won: ¡El jardín está lleno!
  snake.result: "Puntos: {score}"
  snake.record: "Nuevo récord: {score}"
  action.up: Arriba
  action.down: Abajo
  action.left: Izquierda
  action.right: Derecha
  action.pause: Pausa
