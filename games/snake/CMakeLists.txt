wick_add_game(snake)
