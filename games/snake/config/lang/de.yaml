# German. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Snake
  snake.description: "Friss leuchtende Früchte, wachse und werde schneller. Die Ränder führen zur anderen Seite: Im Weg bist nur du selbst."
  snake.score: Punkte
  snake.best: Rekord
  snake.start: Lenke oder wische, um zu starten
  snake.bitten: Autsch!
  snake.won: Der Garten ist voll!
  snake.result: "Punkte: {score}"
  snake.record: "Neuer Rekord: {score}"
  action.up: Hoch
  action.down: Runter
  action.left: Links
  action.right: Rechts
  action.pause: Pause
