# Spanish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Español
  menu.done: Listo
  menu.cancel: Cancelar
  menu.play: Jugar
  menu.paused: En pausa
  menu.resume: Seguir
  menu.again: Jugar otra vez
  menu.main: Menú principal
  menu.quit: Salir
  options.title: Opciones
  options.music: Música
  options.sound: Sonidos
  options.language: Idioma
  options.fullscreen: Pantalla completa
  options.effects: Efectos de brillo
  options.reduced_motion: Menos movimiento y destellos
  options.controls: Controles
  controls.page: Página
  controls.reset: Restablecer todo
  controls.press_key: Pulsa una tecla
  controls.press_button: Pulsa un botón
  controls.reserved: "{control} está reservado. Elige otro."
  controls.swapped: "{control} ya se usaba: «{action}» pasa a {replacement}."
  controls.unbound: "{control} ya se usaba y deja de servir para «{action}»."
  action.fullscreen: Pantalla completa
  saves.damaged: "No se pudo leer un archivo guardado. Se ha conservado como {file}."
  saves.newer: "{file} es de una versión más nueva. Se deja como está, así que esta partida no se guardará."
  saves.not_written: "No se pudo guardar {file}. Puede que el disco esté lleno o protegido. Puedes seguir jugando."
  meter.time: "{frame} ms por imagen, {work} ms de trabajo"
  meter.draws: "Llamadas de dibujo: {calls}, quads: {quads}"
  launch.failed: El juego se cerró por un error. Los detalles están en la terminal.
