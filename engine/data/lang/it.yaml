# Italian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Italiano
  menu.done: Fatto
  menu.cancel: Annulla
  menu.play: Gioca
  menu.paused: In pausa
  menu.resume: Riprendi
  menu.again: Gioca ancora
  menu.main: Menu principale
  menu.quit: Esci
  options.title: Opzioni
  options.music: Musica
  options.sound: Suoni
  options.language: Lingua
  options.fullscreen: Schermo intero
  options.effects: Effetti di luce
  options.reduced_motion: Meno movimento e lampi
  options.controls: Comandi
  controls.page: Pagina
  controls.reset: Ripristina tutto
  controls.press_key: Premi un tasto
  controls.press_button: Premi un pulsante
  controls.reserved: "{control} è riservato. Scegline un altro."
  controls.swapped: "{control} era in uso: «{action}» passa a {replacement}."
  controls.unbound: "{control} era in uso e non vale più per «{action}»."
  action.fullscreen: Schermo intero
  saves.damaged: "Un salvataggio non si può leggere. È stato conservato come {file}."
  saves.newer: "{file} viene da una versione più nuova. Resta com’è, quindi questa partita non sarà salvata."
  saves.not_written: "Impossibile salvare {file}. Forse il disco è pieno o protetto. Puoi continuare a giocare."
  meter.time: "{frame} ms per fotogramma, {work} ms di lavoro"
  meter.draws: "Chiamate di disegno: {calls}, quad: {quads}"
  launch.failed: Il gioco si è fermato per un errore. I dettagli sono nel terminale.
