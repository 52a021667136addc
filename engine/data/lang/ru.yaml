# Russian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Русский
  menu.done: Готово
  menu.cancel: Отмена
  menu.play: Играть
  menu.paused: Пауза
  menu.resume: Продолжить
  menu.again: Ещё раз
  menu.main: Главное меню
  menu.quit: Выйти
  options.title: Настройки
  options.music: Музыка
  options.sound: Звуки
  options.language: Язык
  options.fullscreen: Во весь экран
  options.effects: Свечение
  options.reduced_motion: Меньше движения и вспышек
  options.controls: Управление
  controls.page: Страница
  controls.reset: Сбросить всё
  controls.press_key: Нажми клавишу
  controls.press_button: Нажми кнопку
  controls.reserved: "Кнопка {control} зарезервирована. Выбери другую."
  controls.swapped: "Кнопка {control} была занята: «{action}» теперь на {replacement}."
  controls.unbound: "Кнопка {control} была занята и больше не работает для «{action}»."
  action.fullscreen: Во весь экран
  saves.damaged: "Не удалось прочитать сохранение. Оно оставлено под именем {file}."
  saves.newer: "Файл {file} — из более новой версии. Он останется как есть, поэтому эта игра не сохранится."
  saves.not_written: "Не удалось сохранить {file}. Возможно, диск заполнен или защищён от записи. Можно играть дальше."
  meter.time: "{frame} мс на кадр, {work} мс работы"
  meter.draws: "Вызовы отрисовки: {calls}, квады: {quads}"
  launch.failed: Игра остановилась из-за ошибки. Подробности — в терминале.
