# French. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Français
  menu.done: Terminé
  menu.cancel: Annuler
  menu.play: Jouer
  menu.paused: Pause
  menu.resume: Reprendre
  menu.again: Rejouer
  menu.main: Menu principal
  menu.quit: Quitter
  options.title: Options
  options.music: Musique
  options.sound: Sons
  options.language: Langue
  options.fullscreen: Plein écran
  options.effects: Effets lumineux
  options.reduced_motion: Moins de mouvements et de flashs
  options.controls: Commandes
  controls.page: Page
  controls.reset: Tout rétablir
  controls.press_key: Appuie sur une touche
  controls.press_button: Appuie sur un bouton
  controls.reserved: "{control} est réservé. Choisis autre chose."
  controls.swapped: "{control} était pris : « {action} » passe sur {replacement}."
  controls.unbound: "{control} était pris et ne sert plus pour « {action} »."
  action.fullscreen: Plein écran
  saves.damaged: "Une sauvegarde n’a pas pu être lue. Elle a été gardée sous le nom {file}."
  saves.newer: "{file} vient d’une version plus récente. On n’y touche pas : cette partie ne sera donc pas enregistrée."
  saves.not_written: "Impossible d’enregistrer {file}. Le disque est peut-être plein ou protégé. Tu peux continuer à jouer."
  meter.time: "{frame} ms par image, {work} ms de calcul"
  meter.draws: "Appels de dessin : {calls}, quads : {quads}"
  launch.failed: Le jeu s’est arrêté sur une erreur. Les détails sont dans le terminal.
