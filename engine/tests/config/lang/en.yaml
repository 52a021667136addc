format: 1
texts:
  first: First
  second: Second
  third: Third
  score: "{name} has {points} points"
  action.jump: Jump
  action.duck: Duck
  options.shiny: Shiny
