# Ukrainian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Українська
  menu.done: Готово
  menu.cancel: Скасувати
  menu.play: Грати
  menu.paused: Пауза
  menu.resume: Продовжити
  menu.again: Ще раз
  menu.main: Головне меню
  menu.quit: Вийти
  options.title: Налаштування
  options.music: Музика
  options.sound: Звуки
  options.language: Мова
  options.fullscreen: На весь екран
  options.effects: Сяйво
  options.reduced_motion: Менше руху та спалахів
  options.controls: Керування
  controls.page: Сторінка
  controls.reset: Скинути все
  controls.press_key: Натисни клавішу
  controls.press_button: Натисни кнопку
  controls.reserved: "Кнопку {control} зарезервовано. Вибери іншу."
  controls.swapped: "Кнопка {control} була зайнята: «{action}» тепер на {replacement}."
  controls.unbound: "Кнопка {control} була зайнята й більше не діє для «{action}»."
  action.fullscreen: На весь екран
  saves.damaged: "Не вдалося прочитати збереження. Його залишено під назвою {file}."
  saves.newer: "Файл {file} — з новішої версії. Він залишиться як є, тому ця гра не збережеться."
  saves.not_written: "Не вдалося зберегти {file}. Можливо, диск заповнений або захищений від запису. Можна грати далі."
  meter.time: "{frame} мс на кадр, {work} мс роботи"
  meter.draws: "Виклики малювання: {calls}, квади: {quads}"
  launch.failed: Гра зупинилася через помилку. Подробиці — у терміналі.
