# Polish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Polski
  menu.done: Gotowe
  menu.cancel: Anuluj
  menu.play: Graj
  menu.paused: Pauza
  menu.resume: Wznów
  menu.again: Zagraj jeszcze raz
  menu.main: Menu główne
  menu.quit: Wyjdź
  options.title: Opcje
  options.music: Muzyka
  options.sound: Dźwięki
  options.language: Język
  options.fullscreen: Pełny ekran
  options.effects: Efekty blasku
  options.reduced_motion: Mniej ruchu i błysków
  options.controls: Sterowanie
  controls.page: Strona
  controls.reset: Przywróć wszystko
  controls.press_key: Naciśnij klawisz
  controls.press_button: Naciśnij przycisk
  controls.reserved: "{control} jest zarezerwowany. Wybierz inny."
  controls.swapped: "{control} był zajęty: „{action}” jest teraz pod {replacement}."
  controls.unbound: "{control} był zajęty i nie działa już dla „{action}”."
  action.fullscreen: Pełny ekran
  saves.damaged: "Nie udało się odczytać zapisu. Zachowano go jako {file}."
  saves.newer: "Plik {file} pochodzi z nowszej wersji. Zostaje bez zmian, więc ta gra nie będzie zapisana."
  saves.not_written: "Nie udało się zapisać pliku {file}. Dysk może być pełny lub chroniony. Możesz grać dalej."
  meter.time: "{frame} ms na klatkę, {work} ms pracy"
  meter.draws: "Wywołania rysowania: {calls}, czworokąty: {quads}"
  launch.failed: Gra zakończyła się błędem. Szczegóły są w terminalu.
