wick_add_game(new-game)
