hidden: true # from the launcher; a game of your own needs no such file
