# Ukrainian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Змійка
  snake.description: Їж сяйливі фрукти, рости й повзи дедалі швидше. Краї ведуть на інший бік, тож заважає тобі лише твій хвіст.
  snake.score: Рахунок
  snake.best: Рекорд
  snake.start: Поверни або проведи пальцем, щоб почати
  snake.bitten: Ой!
  snake.won: Сад заповнено!
  snake.result: "Рахунок: {score}"
  snake.record: "Новий рекорд: {score}"
  action.up: Угору
  action.down: Униз
  action.left: Ліворуч
  action.right: Праворуч
  action.pause: Пауза
