wick_add_game(launcher)
