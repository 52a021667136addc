# French. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Choisis un jeu
  launcher.description: Des jeux faits avec Wick, et un lanceur pour les choisir.
  launcher.none: Il n’y a pas encore de jeu ici.
