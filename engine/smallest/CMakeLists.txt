wick_add_game(smallest)
