# Dutch. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Nederlands
  menu.done: Klaar
  menu.cancel: Annuleren
  menu.play: Spelen
  menu.paused: Pauze
  menu.resume: Verder
  menu.again: Nog een keer
  menu.main: Hoofdmenu
  menu.quit: Afsluiten
  options.title: Opties
  options.music: Muziek
  options.sound: Geluiden
  options.language: Taal
  options.fullscreen: Volledig scherm
  options.effects: Gloei-effecten
  options.reduced_motion: Minder beweging en flitsen
  options.controls: Besturing
  controls.page: Pagina
  controls.reset: Alles herstellen
  controls.press_key: Druk op een toets
  controls.press_button: Druk op een knop
  controls.reserved: "{control} is gereserveerd. Kies iets anders."
  controls.swapped: "{control} was in gebruik: “{action}” zit nu op {replacement}."
  controls.unbound: "{control} was in gebruik en geldt niet meer voor “{action}”."
  action.fullscreen: Volledig scherm
  saves.damaged: "Een opgeslagen bestand was niet te lezen. Het is bewaard als {file}."
  saves.newer: "{file} komt uit een nieuwere versie. Het blijft zoals het is, dus dit spel wordt niet opgeslagen."
  saves.not_written: "{file} kon niet worden opgeslagen. Misschien is de schijf vol of beveiligd. Je kunt verder spelen."
  meter.time: "{frame} ms per beeld, {work} ms werk"
  meter.draws: "Tekenopdrachten: {calls}, vlakken: {quads}"
  launch.failed: Het spel is gestopt door een fout. De details staan in de terminal.
