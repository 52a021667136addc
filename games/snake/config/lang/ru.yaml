# Russian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Змейка
  snake.description: Ешь светящиеся фрукты, расти и ползи всё быстрее. Края ведут на другую сторону, так что мешает тебе только твой хвост.
  snake.score: Счёт
  snake.best: Рекорд
  snake.start: Поверни или проведи пальцем, чтобы начать
  snake.bitten: Ой!
  snake.won: Сад заполнен!
  snake.result: "Счёт: {score}"
  snake.record: "Новый рекорд: {score}"
  action.up: Вверх
  action.down: Вниз
  action.left: Влево
  action.right: Вправо
  action.pause: Пауза
