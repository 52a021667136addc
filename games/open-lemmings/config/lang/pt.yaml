# Portuguese (Brazil). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Dê habilidades a uma turma de lanternas andantes e ajude-as a chegar em casa. Um quebra-cabeça tranquilo em onze mundos.
  options.hd: Imagens em HD

  title.play: Jogar
  levels.title: Escolha uma fase
  levels.locked: Vença mais fases para abrir esta.
  levels.best: "Recorde: {saved} de {total} em casa. Habilidades usadas: {skills}."
  levels.goal: "Leve {needed} de {total} para casa."

  world.forest: Floresta ao luar
  world.cave: Grutas de luz
  world.forge: A Forja
  world.night: Vila adormecida
  world.desert: Deserto poente
  world.ice: Gelo da aurora
  world.jungle: Selva do templo
  world.sky: Ilhas da alvorada
  world.autumn: Vale dos bordos
  world.reef: Recife de coral
  world.clockwork: A Relojoaria

  skill.climb: Escalar
  skill.glide: Planar
  skill.burst: Estourar
  skill.block: Bloquear
  skill.build: Construir
  skill.bash: Furar
  skill.mine: Minerar
  skill.dig: Cavar
  about.climb: De agora em diante ele escala toda parede, mas se solta sob uma saliência.
  about.glide: De agora em diante ele desce flutuando de qualquer altura.
  about.burst: Depois de três segundos ele estoura e deixa uma cratera. Ele se perde, mas ninguém mais se machuca.
  about.block: Ele fica parado e faz os outros darem meia-volta.
  about.build: Ele faz uma escada de doze tijolos.
  about.bash: Ele abre um túnel reto através de uma parede.
  about.mine: Ele abre um túnel em descida.
  about.dig: Ele cava direto para baixo.

  state.walk: Andando
  state.fall: Caindo
  state.climb: Escalando
  state.pull_up: Escalando
  state.glide: Planando
  state.block: Bloqueando
  state.build: Construindo
  state.shrug: Sem tijolos
  state.bash: Furando
  state.mine: Minerando
  state.dig: Cavando

  count.out: Fora
  count.home: Em casa
  count.needed: Meta

  action.give: Dar a habilidade
  action.next_lumikin: Próximo Lumikin
  action.previous_lumikin: Lumikin anterior
  action.next_skill: Próxima habilidade
  action.previous_skill: Habilidade anterior
  action.facing: Preferir quem olha para um lado
  action.skill_climb: Escolher Escalar
  action.skill_glide: Escolher Planar
  action.skill_burst: Escolher Estourar
  action.skill_block: Escolher Bloquear
  action.skill_build: Escolher Construir
  action.skill_bash: Escolher Furar
  action.skill_mine: Escolher Minerar
  action.skill_dig: Escolher Cavar
  action.pause: Pausa
  action.fast: Mais rápido
  action.rewind: Segure para rebobinar
  action.step_back: Um passo para trás
  action.step_on: Um passo à frente
  action.undo: Desfazer a última ordem
  action.restart: Recomeçar
  action.hint: Dica
  action.accept: Aceitar uma sugestão
  action.menu: Menu
  action.scroll_left: Olhar para a esquerda
  action.scroll_right: Olhar para a direita
  action.scroll_up: Olhar para cima
  action.scroll_down: Olhar para baixo
  action.zoom_in: Aproximar
  action.zoom_out: Afastar
  action.plain: Visão simples
  action.turn_left: Girar a visão para a esquerda
  action.turn_right: Girar a visão para a direita
  tool.timeline: Arraste para viajar no tempo. Os pontos são as suas ordens.
  tool.map: A fase inteira. Escolha um lugar para olhar.
  tool.zoom: Zoom

  tip.pause: Você pode dar ordens durante a pausa. Com as ferramentas do alto, você viaja no tempo.
  tip.wide: Esta fase é mais larga que a tela. Arraste-a, ou use o mapa no alto.
  tip.wide_keys: "Esta fase é mais larga que a tela. Olhe em volta com {left} e {right}."
  tip.aim: "{previous} e {next} escolhem um Lumikin, {skill} troca a habilidade e {give} a entrega."
  tip.lost: Uma luz se apagou. Segure o botão de rebobinar e tente de outro jeito.
  tip.restart: Você recomeçou. “Desfazer”, entre as ferramentas da pausa, traz de volta a última tentativa.
  tip.steel: Nada atravessa o aço.
  tip.oneway: O chão com setas só pode ser furado ou minerado no sentido delas.
  tip.trap: Uma armadilha pega um Lumikin e depois descansa por dois segundos.
  tip.hint: Empacou? O botão no alto, à esquerda, dá uma dica.

  offer.watching: Você está assistindo. Dê uma ordem quando quiser para assumir.
  offer.take_over: Assumir
  offer.won: Já tem o bastante em casa!
  offer.finish: Concluir
  offer.blockers: Só restam bloqueadores.
  offer.end: Encerrar a fase
  offer.doomed: Muitos se perderam, e não dá mais para vencer.
  offer.rewind: Rebobinar
  run.undecided: "Indefinido: a partida é longa demais para jogar até o fim."

  hint.none: Veja aonde a turma precisa ir e o que está no caminho.
  hint.skills: "Dá para vencer com: {skills}."
  hint.thinking: Pensando…
  hint.coming: "Depois vem “{skill}”, no anel. O jogo vai parar ali para você."
  hint.now: "Agora dê “{skill}” ao Lumikin no anel."
  hint.followed: Muito bem. Peça a próxima jogada, ou continue.
  hint.wait: Não precisa de mais nada. Deixe que eles andem até em casa.
  hint.rewind: Não achei uma vitória a partir daqui, mas há uma a partir de antes.
  hint.unknown: Indefinido. Não achei uma vitória a tempo.
  hint.more: Mais ajuda
  hint.next: Próxima jogada

  pause.title: Em pausa
  pause.resume: Continuar
  pause.end: Encerrar a fase
  pause.best: Ver meu recorde
  pause.solution: Ver a solução
  pause.levels: Fases

  result.won: Enfim em casa!
  result.all: Todos estão em casa!
  result.lost: Não foi desta vez
  result.watched: Esse é um caminho para casa
  result.count: "Em casa: {saved} de {total}. Meta: {needed}."
  result.comfort: Nada se perde para sempre. Rebobine e tente de outro jeito.
  result.next: Próxima fase
  result.watch: Ver de novo
  result.try: Tente você
  medal_win: Vitória
  medal_saved: "Levar para casa: {saved}"
  medal_skills: "Habilidades: até {skills}"
  medal_undecided: Indefinido

  title.own: Minhas fases
  title.editor: Editor
  levels.own: Minhas fases
  levels.campaign: Aventura
  levels.pick: Escolha qual editar
  levels.new: Nova fase
  levels.new_about: Crie uma fase, ou solte o arquivo de uma fase nesta janela para jogar.
  levels.folder: Pasta
  levels.broken: Não dá para abrir
  pause.editor: Ao editor

  editor.title: Editor
  editor.new_name: Nova fase
  editor.begin: Escolha uma ferramenta abaixo e desenhe, ou arraste o que já está aqui.
  editor.draw_it: Arraste para desenhar.
  editor.place_it: Escolha o lugar.
  editor.select: Escolher e mover. Escolha o mesmo lugar de novo para pegar o que está atrás.
  editor.rect: Retângulo
  editor.ellipse: Elipse
  editor.polygon: Forma com cantos
  editor.curve: Forma suave
  editor.stroke: Linha grossa, para galhos e canos
  editor.hatch: Alçapão
  editor.exit: Saída
  editor.trap: Armadilha
  editor.pool: Poça
  editor.scenery: Enfeite, só para olhar
  editor.undo: Desfazer
  editor.redo: Refazer
  editor.settings: Ajustes da fase
  editor.check: Ver se dá para vencer e procurar um atalho
  editor.play: Testar
  editor.menu: Salvar, abrir ou sair
  editor.material: Do que é feito
  editor.skin: Como é a aparência
  editor.behind: Chão firme, ou uma parede de fundo só para olhar
  editor.thinner: Mais fino
  editor.thicker: Mais grosso
  editor.liquid: O que tem dentro
  editor.facing: Para onde eles andam no começo
  editor.kind: O que mostra
  editor.flip: Espelhar
  editor.duplicate: Duplicar
  editor.lower: Mandar para trás
  editor.raise: Trazer para a frente
  editor.delete: Apagar
  editor.grid: Alinhar à grade
  editor.zoom: Zoom
  editor.won: Você venceu!
  editor.keep: Guardar como solução
  editor.kept: Agora essa é a solução da fase.
  editor.save: Salvar
  editor.save_copy: Salvar uma cópia
  editor.new: Nova fase
  editor.open: Abrir ou copiar uma fase
  editor.leave: Sair do editor
  editor.saved: "Salvo como {file}."
  editor.not_saved: "Não foi salvo: {cause}"
  editor.unsaved: Salvar as mudanças?
  editor.discard: Descartar
  editor.overwrite_title: Substituir o arquivo?
  editor.overwrite: Ele foi escrito à mão, ou mudou depois de aberto. Os comentários e as mudanças dele seriam perdidos.
  editor.replace: Substituir
  editor.rescue_title: Trabalho não salvo
  editor.rescue: "Suas mudanças em “{name}” não foram salvas."
  editor.restore: Recuperar

  check.solution_broken: A solução guardada não vence mais.
  check.record_broken: "A solução guardada “{name}” não vence mais."
  check.running: Procurando…
  check.win: "Dá para vencer. Habilidades usadas: {skills}."
  check.shortcut: "Existe um atalho. Habilidades usadas: {skills}; na sua solução: {own}."
  check.no_shortcut: Sua solução vence, e não achei nenhum atalho a tempo.
  check.no_win: Indefinido. Não achei uma vitória a tempo. Mesmo assim, pode haver uma.
  check.watch: Assistir

  setting.name: Nome
  setting.guide: Instrução
  setting.hint: Dica
  setting.world: Mundo
  setting.roughen: Chão irregular
  setting.width: Largura
  setting.width_blocked: Um alçapão, saída ou armadilha ficaria fora da fase. Mova-o antes para a esquerda.
  setting.lumikins: Lumikins
  setting.save: Meta
  setting.interval: Intervalo

  material.air: Ar
  material.earth: Terra
  material.steel: Aço
  material.oneway-left: Mão única ←
  material.oneway-right: Mão única →
  skin.soil: Barro
  skin.rock: Rocha
  skin.wood: Madeira
  skin.masonry: Tijolos
  skin.foliage: Folhas
  skin.metal: Lata
  layer.solid: Firme
  layer.behind: Fundo
  liquid.water: Água
  liquid.lava: Lava
  liquid.acid: Ácido
  liquid.tar: Piche
  facing.left: ← Esquerda
  facing.right: Direita →
  scenery.tree: Árvore
  scenery.bush: Arbusto
  scenery.rock: Rocha
  scenery.lamp: Lampião
  scenery.post: Poste
  scenery.ruin: Ruína
  scenery.banner: Bandeira
  scenery.relic: Relíquia
  action.redo: Refazer no editor
  action.delete: Apagar no editor

  level.first-light.name: Primeira luz
  level.first-light.guide: A casa é a porta que brilha lá embaixo. Escolha “Cavar” e depois qualquer Lumikin.
  level.first-light.hint: Um só poço no barranco basta para todos.
  level.the-fallen-giant.name: O gigante caído
  level.the-fallen-giant.guide: “Furar” abre um túnel reto. Escolha essa habilidade e depois um Lumikin quase chegando na madeira.
  level.the-fallen-giant.hint: O tronco é oco, mas está fechado nas duas pontas.
  level.the-old-mill.name: O velho moinho
  level.the-old-mill.guide: “Construir” faz uma escada. Escolha o mesmo construtor de novo antes que ele pare, e a escada cresce.
  level.the-old-mill.hint: Uma escada cruza a vala, mas o moinho pede duas seguidas, começando perto do lampião.
  level.still-water.name: Águas calmas
  level.still-water.guide: Um bloqueador fica parado e manda os outros de volta. Escolha “Bloquear” antes que alguém chegue à beira.
  level.still-water.hint: Duas beiradas terminam sobre a água, e cada uma precisa do seu bloqueador.
  level.down-like-thistles.name: Como dentes-de-leão
  level.down-like-thistles.guide: Quedas longas são fatais, mas “Planar” dura para sempre. Dê a cada Lumikin e depois fure uma saída.
  level.down-like-thistles.hint: Distribua “Planar” primeiro, enquanto todos estão seguros atrás da coluna.
  level.the-sealed-tomb.name: A tumba selada
  level.the-sealed-tomb.guide: “Minerar” abre uma descida para onde o Lumikin olha. Nada corta o aço, então desvie dele.
  level.the-sealed-tomb.hint: Comece perto do braseiro para passar sob a porta, e depois ache onde o piso da galeria não é de aço.
  level.behind-the-fall.name: Atrás da cachoeira
  level.behind-the-fall.guide: “Escalar” dura para sempre e vence qualquer parede, mas não uma saliência. Fure até uma parede melhor.
  level.behind-the-fall.hint: Atrás da cachoeira de cima há uma chaminé sem nada no caminho.
  level.a-short-fuse.name: Pavio curto
  level.a-short-fuse.guide: “Estourar” gasta um Lumikin e abre um buraco três segundos depois. Um bloqueador fica no lugar certo.
  level.a-short-fuse.hint: Abra primeiro o piso de madeira; depois ponha um bloqueador junto ao muro de tijolos e estoure-o.
  level.the-geode.name: O geodo
  level.the-geode.hint: Sem bloqueador, um buraco raso também segura a turma, se algo parar quem está cavando.
  level.the-back-door.name: A porta dos fundos
  level.the-back-door.hint: A torre só cede pelo outro lado, e um construtor que bate num teto dá meia-volta.
  level.nobody-left-behind.name: Ninguém fica para trás
  level.nobody-left-behind.hint: "Um bloqueador volta a andar quando perde o chão: ponha-o onde um túnel vai passar logo abaixo."
  level.the-wreck.name: O naufrágio
  level.the-wreck.hint: Uma queda fica menor se começa mais embaixo, e menor ainda se termina mais em cima.
  level.barn-and-bough.name: O celeiro e o galho
  level.barn-and-bough.hint: Uma escada precisa de algo para virar, e um bloqueador pode ficar numa escada.
  level.the-high-road.name: O caminho do alto
  level.the-high-road.hint: Conte os vãos antes de partir, e lembre que dá para passar por baixo de um portão.
  level.duet.name: Dueto
  level.duet.hint: Nenhuma turma se solta sozinha, e um túnel pode tirar o chão de outra pessoa.
  level.thin-ice.name: Gelo fino
  level.thin-ice.hint: Uma habilidade nova encerra o trabalho anterior, então nenhum túnel precisa ir até o fim.
  level.safety-in-numbers.name: A união faz a força
  level.safety-in-numbers.hint: Uma armadilha descansa após cada captura, e cavar bastante dá tempo para todos se juntarem.
  level.up-to-the-bell.name: Até o sino
  level.up-to-the-bell.hint: Um túnel que desce também serve para subir, desde que quem minera não vá para casa antes.
  level.the-idols-brow.name: A testa do ídolo
  level.the-idols-brow.hint: Uma escada que toca a parede faz o construtor virar, e depois quem escalar por baixo dela.
  level.a-spark-in-the-dark.name: Uma faísca no escuro
  level.a-spark-in-the-dark.hint: Para furar é preciso ter onde pisar, e o pavio continua queimando durante a queda.
  level.the-winding-shell.name: A concha em espiral
  level.the-winding-shell.hint: Quem está minerando e encontra um bloqueador dá meia-volta e continua minerando.
  level.halfway-each.name: Meio a meio
  level.halfway-each.hint: Construa dos dois lados, e deixe terminar primeiro quem aguenta a queda.
  level.the-stone-curtain.name: A cortina de pedra
  level.the-stone-curtain.hint: Uma escada que termina numa estalactite forma uma parede, e uma parede pode ser furada.
  level.the-last-hour.name: A última hora
  level.the-last-hour.hint: A turma precisa descer através da viga, então mande alguém cruzá-la enquanto ela ainda está lá.
