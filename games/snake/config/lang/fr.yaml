# French. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Serpent
  snake.description: "Mange les fruits lumineux et grandis, toujours plus vite. Les bords mènent de l’autre côté : ton seul obstacle, c’est toi."
  snake.score: Score
  snake.best: Record
  snake.start: Tourne ou glisse le doigt pour commencer
  snake.bitten: Aïe !
  snake.won: Le jardin est plein !
  snake.result: "Score : {score}"
  snake.record: "Nouveau record : {score}"
  action.up: Haut
  action.down: Bas
  action.left: Gauche
  action.right: Droite
  action.pause: Pause
