# Spanish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Da habilidades a un grupo de farolillos andantes para que lleguen a casa los suficientes. Un tranquilo juego de ingenio en once mundos.
  options.hd: Gráficos HD

  title.play: Jugar
  levels.title: Elige un nivel
  levels.locked: Gana más niveles para abrir este.
  levels.best: "Récord: {saved} de {total} en casa. Habilidades usadas: {skills}."
  levels.goal: "Lleva a casa a {needed} de {total}."

  world.forest: Bosque de luna
  world.cave: Cuevas de luz
  world.forge: La Forja
  world.night: Pueblo dormido
  world.desert: Desierto al ocaso
  world.ice: Hielo boreal
  world.jungle: Selva del templo
  world.sky: Islas del alba
  world.autumn: Valle de arces
  world.reef: Arrecife de coral
  world.clockwork: La Relojería

  skill.climb: Trepar
  skill.glide: Planear
  skill.burst: Estallar
  skill.block: Bloquear
  skill.build: Construir
  skill.bash: Perforar
  skill.mine: Picar
  skill.dig: Cavar
  about.climb: Desde ahora trepa por todas las paredes, pero se suelta bajo un saliente.
  about.glide: Desde ahora baja flotando sin peligro desde cualquier altura.
  about.burst: A los tres segundos estalla y deja un cráter. Se pierde, pero no daña a los demás.
  about.block: Se queda quieto y hace que los demás den la vuelta.
  about.build: Pone una escalera de doce ladrillos.
  about.bash: Abre un túnel recto a través de una pared.
  about.mine: Abre un túnel cuesta abajo.
  about.dig: Cava recto hacia abajo.

  state.walk: Camina
  state.fall: Cae
  state.climb: Trepa
  state.pull_up: Trepa
  state.glide: Planea
  state.block: Bloquea
  state.build: Construye
  state.shrug: Sin ladrillos
  state.bash: Perfora
  state.mine: Pica
  state.dig: Cava

  count.out: Fuera
  count.home: En casa
  count.needed: Meta

  action.give: Dar la habilidad
  action.next_lumikin: Lumikin siguiente
  action.previous_lumikin: Lumikin anterior
  action.next_skill: Habilidad siguiente
  action.previous_skill: Habilidad anterior
  action.facing: Preferir a los que miran a un lado
  action.skill_climb: Elegir Trepar
  action.skill_glide: Elegir Planear
  action.skill_burst: Elegir Estallar
  action.skill_block: Elegir Bloquear
  action.skill_build: Elegir Construir
  action.skill_bash: Elegir Perforar
  action.skill_mine: Elegir Picar
  action.skill_dig: Elegir Cavar
  action.pause: Pausa
  action.fast: Más rápido
  action.rewind: Mantén para rebobinar
  action.step_back: Un paso atrás
  action.step_on: Un paso adelante
  action.undo: Deshacer la última orden
  action.restart: Reiniciar
  action.hint: Pista
  action.accept: Aceptar una propuesta
  action.menu: Menú
  action.scroll_left: Mirar a la izquierda
  action.scroll_right: Mirar a la derecha
  action.scroll_up: Mirar arriba
  action.scroll_down: Mirar abajo
  action.zoom_in: Acercar
  action.zoom_out: Alejar
  action.plain: Vista sencilla
  action.turn_left: Girar la vista a la izquierda
  action.turn_right: Girar la vista a la derecha
  tool.timeline: Arrastra para viajar en el tiempo. Los puntos son tus órdenes.
  tool.map: Todo el nivel. Elige un lugar para mirarlo.
  tool.zoom: Zoom

  tip.pause: Puedes dar órdenes en pausa. Con las herramientas de arriba viajas en el tiempo.
  tip.wide: Este nivel es más ancho que la pantalla. Arrástralo o usa el mapa de arriba.
  tip.wide_keys: "Este nivel es más ancho que la pantalla. Recórrelo con {left} y {right}."
  tip.aim: "{previous} y {next} eligen un Lumikin, {skill} cambia la habilidad y {give} se la da."
  tip.lost: Se apagó una luz. Mantén pulsado el botón de rebobinar y prueba de otra forma.
  tip.restart: Has reiniciado. «Deshacer», entre las herramientas de la pausa, recupera el último intento.
  tip.steel: Nada atraviesa el acero.
  tip.oneway: El suelo con flechas solo se puede perforar o picar hacia donde señalan.
  tip.trap: Una trampa atrapa a un Lumikin y luego descansa dos segundos.
  tip.hint: ¿No sabes seguir? El botón de arriba a la izquierda te da una pista.

  offer.watching: Estás mirando. Da una orden cuando quieras para tomar el control.
  offer.take_over: Tomar el control
  offer.won: ¡Ya hay suficientes en casa!
  offer.finish: Terminar
  offer.blockers: Solo quedan bloqueadores.
  offer.end: Terminar nivel
  offer.doomed: Se han perdido demasiados para ganar.
  offer.rewind: Rebobinar
  run.undecided: "Sin decidir: la partida es demasiado larga para jugarla hasta el final."

  hint.none: Mira adónde tiene que ir el grupo y qué le corta el paso.
  hint.skills: "Se puede ganar con: {skills}."
  hint.thinking: Pensando…
  hint.coming: "Ahora viene «{skill}», en el aro. El juego se parará allí para ti."
  hint.now: "Dale ahora «{skill}» al Lumikin del aro."
  hint.followed: Bien. Pide la siguiente jugada o sigue jugando.
  hint.wait: No hace falta nada más. Deja que lleguen a casa.
  hint.rewind: No se encontró cómo ganar desde aquí, pero sí desde antes.
  hint.unknown: Sin decidir. No se encontró a tiempo cómo ganar.
  hint.more: Más ayuda
  hint.next: Siguiente jugada

  pause.title: En pausa
  pause.resume: Seguir jugando
  pause.end: Terminar nivel
  pause.best: Ver mi mejor partida
  pause.solution: Ver la solución
  pause.levels: Niveles

  result.won: ¡Por fin en casa!
  result.all: ¡Todos están en casa!
  result.lost: Esta vez no
  result.watched: Así se puede llegar a casa
  result.count: "En casa: {saved} de {total}. Meta: {needed}."
  result.comfort: Nada se pierde para siempre. Rebobina y prueba de otra forma.
  result.next: Siguiente nivel
  result.watch: Ver otra vez
  result.try: Inténtalo tú
  medal_win: Victoria
  medal_saved: "Llevar a casa: {saved}"
  medal_skills: "Habilidades: hasta {skills}"
  medal_undecided: Sin decidir

  title.own: Mis niveles
  title.editor: Editor
  levels.own: Mis niveles
  levels.campaign: Aventura
  levels.pick: Elige cuál editar
  levels.new: Nivel nuevo
  levels.new_about: Crea un nivel, o suelta el archivo de un nivel en esta ventana para jugarlo.
  levels.folder: Carpeta
  levels.broken: No se puede abrir
  pause.editor: Al editor

  editor.title: Editor
  editor.new_name: Nivel nuevo
  editor.begin: Elige abajo una herramienta y dibuja, o arrastra lo que ya hay.
  editor.draw_it: Arrastra para dibujarlo.
  editor.place_it: Elige su lugar.
  editor.select: Elegir y mover. Vuelve a elegir el mismo lugar para lo que hay detrás.
  editor.rect: Rectángulo
  editor.ellipse: Elipse
  editor.polygon: Forma con esquinas
  editor.curve: Forma suave
  editor.stroke: Línea gruesa, para ramas y tubos
  editor.hatch: Trampilla
  editor.exit: Salida
  editor.trap: Trampa
  editor.pool: Estanque
  editor.scenery: Adorno, solo para mirar
  editor.undo: Deshacer
  editor.redo: Rehacer
  editor.settings: Ajustes del nivel
  editor.check: Comprobar si se puede ganar y buscar un atajo
  editor.play: Probarlo
  editor.menu: Guardar, abrir o salir
  editor.material: De qué está hecho
  editor.skin: Qué aspecto tiene
  editor.behind: Suelo firme, o una pared de fondo solo para mirar
  editor.thinner: Más fino
  editor.thicker: Más grueso
  editor.liquid: De qué está lleno
  editor.facing: Hacia dónde caminan al principio
  editor.kind: Qué muestra
  editor.flip: Reflejar
  editor.duplicate: Duplicar
  editor.lower: Llevar atrás
  editor.raise: Traer adelante
  editor.delete: Borrar
  editor.grid: Ajustar a la cuadrícula
  editor.zoom: Zoom
  editor.won: ¡Has ganado!
  editor.keep: Guardar como solución
  editor.kept: Esa es ahora la solución del nivel.
  editor.save: Guardar
  editor.save_copy: Guardar una copia
  editor.new: Nivel nuevo
  editor.open: Abrir o copiar un nivel
  editor.leave: Salir del editor
  editor.saved: "Guardado como {file}."
  editor.not_saved: "No se guardó: {cause}"
  editor.unsaved: ¿Guardar los cambios?
  editor.discard: Descartar
  editor.overwrite_title: ¿Reemplazar el archivo?
  editor.overwrite: Se escribió a mano o ha cambiado desde que se abrió. Se perderían sus comentarios y sus cambios.
  editor.replace: Reemplazar
  editor.rescue_title: Trabajo sin guardar
  editor.rescue: "Tus cambios en «{name}» no se guardaron."
  editor.restore: Recuperarlos

  check.solution_broken: La solución guardada ya no gana.
  check.record_broken: "La solución guardada «{name}» ya no gana."
  check.running: Buscando…
  check.win: "Se puede ganar. Habilidades usadas: {skills}."
  check.shortcut: "Hay un atajo. Habilidades usadas: {skills}; en tu solución: {own}."
  check.no_shortcut: Tu solución gana, y no se encontró a tiempo ningún atajo.
  check.no_win: Sin decidir. No se encontró a tiempo cómo ganar. Aun así, puede que se pueda.
  check.watch: Verlo

  setting.name: Nombre
  setting.guide: Guía
  setting.hint: Pista
  setting.world: Mundo
  setting.roughen: Suelo irregular
  setting.width: Ancho
  setting.width_blocked: Una trampilla, salida o trampa quedaría fuera del nivel. Muévela antes a la izquierda.
  setting.lumikins: Lumikins
  setting.save: Meta
  setting.interval: Intervalo

  material.air: Aire
  material.earth: Tierra
  material.steel: Acero
  material.oneway-left: Un sentido ←
  material.oneway-right: Un sentido →
  skin.soil: Barro
  skin.rock: Roca
  skin.wood: Madera
  skin.masonry: Ladrillo
  skin.foliage: Hojas
  skin.metal: Hojalata
  layer.solid: Firme
  layer.behind: Fondo
  liquid.water: Agua
  liquid.lava: Lava
  liquid.acid: Ácido
  liquid.tar: Brea
  facing.left: ← Izquierda
  facing.right: Derecha →
  scenery.tree: Árbol
  scenery.bush: Arbusto
  scenery.rock: Roca
  scenery.lamp: Farol
  scenery.post: Poste
  scenery.ruin: Ruina
  scenery.banner: Bandera
  scenery.relic: Reliquia
  action.redo: Rehacer en el editor
  action.delete: Borrar en el editor

  level.first-light.name: Primera luz
  level.first-light.guide: La casa es la puerta que brilla abajo. Elige «Cavar» y luego cualquier Lumikin.
  level.first-light.hint: Un solo pozo en el terraplén basta para todos.
  level.the-fallen-giant.name: El gigante caído
  level.the-fallen-giant.guide: «Perforar» abre un túnel llano. Elígelo, y luego un Lumikin que esté a punto de llegar a la madera.
  level.the-fallen-giant.hint: El tronco está hueco, pero cerrado por los dos extremos.
  level.the-old-mill.name: El viejo molino
  level.the-old-mill.guide: «Construir» pone una escalera. Vuelve a elegir al mismo constructor antes de que pare y la escalera crecerá.
  level.the-old-mill.hint: Una escalera cruza el barranco, pero el molino necesita dos seguidas, desde cerca del farol.
  level.still-water.name: Aguas quietas
  level.still-water.guide: Un bloqueador se queda quieto y hace volver a los demás. Elige «Bloquear» antes de que alguien llegue al borde.
  level.still-water.hint: Dos cornisas terminan sobre el agua, y cada una necesita su bloqueador.
  level.down-like-thistles.name: Como vilanos
  level.down-like-thistles.guide: Las caídas largas son fatales, pero «Planear» dura para siempre. Dáselo a cada Lumikin y luego perfora una salida.
  level.down-like-thistles.hint: Reparte primero «Planear», mientras todos siguen a salvo tras la columna.
  level.the-sealed-tomb.name: La tumba sellada
  level.the-sealed-tomb.guide: «Picar» abre una cuesta abajo hacia donde mira el Lumikin. Nada corta el acero, así que esquívalo.
  level.the-sealed-tomb.hint: Empieza junto al brasero para pasar bajo la puerta, y busca luego dónde el suelo de la galería no es de acero.
  level.behind-the-fall.name: Tras la cascada
  level.behind-the-fall.guide: «Trepar» dura para siempre y sube cualquier pared, pero no un saliente. Perfora hasta una pared mejor.
  level.behind-the-fall.hint: Tras la cascada de arriba hay una chimenea sin obstáculos.
  level.a-short-fuse.name: Mecha corta
  level.a-short-fuse.guide: «Estallar» gasta un Lumikin y abre un agujero tres segundos después. Un bloqueador se queda en el sitio justo.
  level.a-short-fuse.hint: Abre primero el suelo de madera; luego pon un bloqueador junto al muro de ladrillo y hazlo estallar.
  level.the-geode.name: La geoda
  level.the-geode.hint: Sin bloqueadores, un hoyo poco hondo también retiene al grupo, si algo detiene al que cava.
  level.the-back-door.name: La puerta de atrás
  level.the-back-door.hint: La torre solo cede desde el otro lado, y un constructor que toca un techo da la vuelta.
  level.nobody-left-behind.name: Nadie se queda atrás
  level.nobody-left-behind.hint: "Un bloqueador vuelve a andar si pierde el suelo: ponlo donde vaya a pasar un túnel justo debajo."
  level.the-wreck.name: El naufragio
  level.the-wreck.hint: Una caída es más corta si empieza más abajo, y aún más si termina más arriba.
  level.barn-and-bough.name: El granero y la rama
  level.barn-and-bough.hint: Las escaleras necesitan algo donde girar, y un bloqueador puede ponerse en una escalera.
  level.the-high-road.name: El camino alto
  level.the-high-road.hint: Cuenta los huecos antes de salir, y recuerda que una puerta se puede pasar por debajo.
  level.duet.name: Dúo
  level.duet.hint: Ningún grupo puede liberarse solo, y un túnel puede quitarle el suelo a otro.
  level.thin-ice.name: Hielo fino
  level.thin-ice.hint: Una habilidad nueva termina el trabajo anterior, así que no hace falta acabar ningún túnel.
  level.safety-in-numbers.name: La unión hace la fuerza
  level.safety-in-numbers.hint: Una trampa descansa tras cada captura, y cavar un buen rato da tiempo a que todos se junten.
  level.up-to-the-bell.name: Hasta la campana
  level.up-to-the-bell.hint: Un túnel que baja también se puede subir, siempre que el que pica no se vaya antes a casa.
  level.the-idols-brow.name: La frente del ídolo
  level.the-idols-brow.hint: Una escalera que toca una pared hace girar a su constructor, y después a quien trepe por debajo.
  level.a-spark-in-the-dark.name: Una chispa a oscuras
  level.a-spark-in-the-dark.hint: Para perforar hace falta dónde pisar, y una mecha sigue ardiendo durante la caída.
  level.the-winding-shell.name: La caracola
  level.the-winding-shell.hint: Si el que pica se topa con un bloqueador, da la vuelta y sigue picando.
  level.halfway-each.name: Mitad y mitad
  level.halfway-each.hint: Construye desde los dos lados, y deja que termine primero el que puede sobrevivir a la caída.
  level.the-stone-curtain.name: La cortina de piedra
  level.the-stone-curtain.hint: Una escalera que acaba contra una estalactita forma una pared, y una pared se puede perforar.
  level.the-last-hour.name: La última hora
  level.the-last-hour.hint: El grupo tiene que bajar a través de la viga, así que manda a alguien a cruzarla mientras siga ahí.
