format: 1
texts:
  game.title: "New Game"
  game.description: Catch the falling stars before they reach the ground.
  game.score: "Stars: {score}"
  game.best: "Best: {score}"
  game.over: Good night!
  # The actions that have a text can be rebound in the options.
  action.left: Left
  action.right: Right
  action.dash: Dash
  action.pause: Pause
