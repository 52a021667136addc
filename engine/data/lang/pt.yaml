# Portuguese (Brazil). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Português
  menu.done: Pronto
  menu.cancel: Cancelar
  menu.play: Jogar
  menu.paused: Em pausa
  menu.resume: Continuar
  menu.again: Jogar de novo
  menu.main: Menu principal
  menu.quit: Sair
  options.title: Opções
  options.music: Música
  options.sound: Sons
  options.language: Idioma
  options.fullscreen: Tela cheia
  options.effects: Efeitos de brilho
  options.reduced_motion: Menos movimento e clarões
  options.controls: Controles
  controls.page: Página
  controls.reset: Restaurar tudo
  controls.press_key: Aperte uma tecla
  controls.press_button: Aperte um botão
  controls.reserved: "{control} está reservado. Escolha outro."
  controls.swapped: "{control} estava em uso: “{action}” agora fica em {replacement}."
  controls.unbound: "{control} estava em uso e não serve mais para “{action}”."
  action.fullscreen: Tela cheia
  saves.damaged: "Não foi possível ler um arquivo salvo. Ele foi guardado como {file}."
  saves.newer: "{file} é de uma versão mais nova. Ele fica como está, então este jogo não será salvo."
  saves.not_written: "Não foi possível salvar {file}. O disco pode estar cheio ou protegido. Você pode continuar jogando."
  meter.time: "{frame} ms por quadro, {work} ms de trabalho"
  meter.draws: "Chamadas de desenho: {calls}, quads: {quads}"
  launch.failed: O jogo parou por causa de um erro. Os detalhes estão no terminal.
