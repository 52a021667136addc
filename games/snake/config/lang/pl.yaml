# Polish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Wąż
  snake.description: Zjadaj świecące owoce i rośnij, coraz szybciej. Krawędzie prowadzą na drugą stronę, więc uważaj tylko na własny ogon.
  snake.score: Wynik
  snake.best: Rekord
  snake.start: Skręć lub przesuń palcem, aby zacząć
  snake.bitten: Auć!
  snake.won: Ogród jest pełny!
  snake.result: "Wynik: {score}"
  snake.record: "Nowy rekord: {score}"
  action.up: W górę
  action.down: W dół
  action.left: W lewo
  action.right: W prawo
  action.pause: Pauza
