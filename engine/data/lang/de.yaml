# German. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Deutsch
  menu.done: Fertig
  menu.cancel: Abbrechen
  menu.play: Spielen
  menu.paused: Pause
  menu.resume: Weiter
  menu.again: Noch einmal
  menu.main: Hauptmenü
  menu.quit: Beenden
  options.title: Optionen
  options.music: Musik
  options.sound: Geräusche
  options.language: Sprache
  options.fullscreen: Vollbild
  options.effects: Leuchteffekte
  options.reduced_motion: Weniger Bewegung und Blitze
  options.controls: Steuerung
  controls.page: Seite
  controls.reset: Zurücksetzen
  controls.press_key: Drück eine Taste
  controls.press_button: Drück einen Knopf
  controls.reserved: "{control} ist reserviert. Wähl etwas anderes."
  controls.swapped: "{control} war belegt: „{action}“ liegt jetzt auf {replacement}."
  controls.unbound: "{control} war belegt und gilt nicht mehr für „{action}“."
  action.fullscreen: Vollbild
  saves.damaged: "Eine gespeicherte Datei war nicht lesbar. Sie wurde als {file} aufbewahrt."
  saves.newer: "{file} stammt aus einer neueren Version. Die Datei bleibt, wie sie ist, darum wird dieses Spiel nicht gespeichert."
  saves.not_written: "{file} ließ sich nicht speichern. Vielleicht ist der Speicher voll oder schreibgeschützt. Du kannst weiterspielen."
  meter.time: "{frame} ms pro Bild, {work} ms Arbeit"
  meter.draws: "Zeichenaufrufe: {calls}, Vierecke: {quads}"
  launch.failed: Das Spiel wurde mit einem Fehler beendet. Näheres steht im Terminal.
