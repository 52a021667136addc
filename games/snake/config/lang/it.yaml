# Italian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Serpente
  snake.description: Mangia i frutti luminosi e cresci, sempre più veloce. I bordi portano dall’altra parte, così l’unico ostacolo sei tu.
  snake.score: Punti
  snake.best: Record
  snake.start: Gira o scorri per iniziare
  snake.bitten: Ahi!
  snake.won: Il giardino è pieno!
  snake.result: "Punti: {score}"
  snake.record: "Nuovo record: {score}"
  action.up: Su
  action.down: Giù
  action.left: Sinistra
  action.right: Destra
  action.pause: Pausa
