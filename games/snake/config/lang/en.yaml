format: 1
texts:
  snake.title: Snake
  snake.description: Eat the glowing fruit and grow, ever faster. The edges lead round to the other side, so the only thing in your way is you.
  snake.score: Score
  snake.best: Best
  snake.start: Steer or swipe to start
  snake.bitten: Ouch!
  snake.won: The garden is full!
  snake.result: "Score: {score}"
  snake.record: "A new best: {score}"
  action.up: Up
  action.down: Down
  action.left: Left
  action.right: Right
  action.pause: Pause
