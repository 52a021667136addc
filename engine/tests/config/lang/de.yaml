format: 1
texts:
  language.name: Deutsch
  first: Erstens
  second: Zweitens
  third: Drittens
  score: "Punkte von {name}: {points}"
  action.jump: Springen
  action.duck: Ducken
  options.shiny: Glanz
