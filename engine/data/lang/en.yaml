format: 1
texts:
  language.name: English
  menu.done: Done
  menu.cancel: Cancel
  menu.play: Play
  menu.paused: Paused
  menu.resume: Resume
  menu.again: Play again
  menu.main: Main menu
  menu.quit: Quit
  options.title: Options
  options.music: Music
  options.sound: Sounds
  options.language: Language
  options.fullscreen: Full screen
  options.effects: Glow effects
  options.reduced_motion: Less motion and flashing
  options.controls: Controls
  controls.page: Page
  controls.reset: Reset all
  controls.press_key: Press a key
  controls.press_button: Press a button
  controls.reserved: "{control} is reserved. Choose another."
  controls.swapped: "{control} was in use: “{action}” is now on {replacement}."
  controls.unbound: "{control} was in use: “{action}” no longer has it."
  action.fullscreen: Full screen
  saves.damaged: "A saved file could not be read. It has been kept as {file}."
  saves.newer: "{file} is from a newer version. It is left as it is, so this game will not be saved."
  saves.not_written: "{file} could not be saved. The disk may be full or read-only. You can play on."
  meter.time: "{frame} ms a frame, {work} ms of work"
  meter.draws: "{calls} draw calls, {quads} quads"
  launch.failed: The game stopped with an error. The terminal has the details.
