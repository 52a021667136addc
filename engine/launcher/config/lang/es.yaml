# Spanish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Elige un juego
  launcher.description: Juegos hechos con Wick, y un lanzador para elegirlos.
  launcher.none: Aquí todavía no hay juegos.
