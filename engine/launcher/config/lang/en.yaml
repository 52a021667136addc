format: 1
texts:
  launcher.choose: Choose a game
  launcher.description: Games made with Wick, and a launcher to choose among them.
  launcher.none: There are no games here yet.
