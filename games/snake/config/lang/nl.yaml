# Dutch. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Snake
  snake.description: Eet het gloeiende fruit en groei, steeds sneller. Aan de rand kom je aan de andere kant uit, dus alleen jijzelf zit je in de weg.
  snake.score: Score
  snake.best: Record
  snake.start: Stuur of veeg om te beginnen
  snake.bitten: Au!
  snake.won: De tuin is vol!
  snake.result: "Score: {score}"
  snake.record: "Nieuw record: {score}"
  action.up: Omhoog
  action.down: Omlaag
  action.left: Links
  action.right: Rechts
  action.pause: Pauze
