# Italian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Dai abilità a un gruppo di lanterne che camminano, per portarne a casa abbastanza. Un dolce rompicapo in undici mondi.
  options.hd: Grafica HD

  title.play: Gioca
  levels.title: Scegli un livello
  levels.locked: Vinci altri livelli per aprire questo.
  levels.best: "Record: {saved} su {total} a casa. Abilità usate: {skills}."
  levels.goal: "Portane a casa {needed} su {total}."

  world.forest: Bosco di luna
  world.cave: Grotte lucenti
  world.forge: La Fucina
  world.night: Città assopita
  world.desert: Deserto di sera
  world.ice: Ghiacci boreali
  world.jungle: Giungla sacra
  world.sky: Isole dell’alba
  world.autumn: Valle degli aceri
  world.reef: Barriera corallina
  world.clockwork: L’Orologio

  skill.climb: Scala
  skill.glide: Plana
  skill.burst: Scoppia
  skill.block: Blocca
  skill.build: Costruisci
  skill.bash: Fora
  skill.mine: Piccona
  skill.dig: Scava
  about.climb: D’ora in poi scala ogni muro, ma molla la presa sotto una sporgenza.
  about.glide: D’ora in poi scende piano piano da qualsiasi altezza.
  about.burst: Dopo tre secondi scoppia e lascia un cratere. È perso, ma gli altri non si fanno male.
  about.block: Sta fermo e fa tornare indietro gli altri.
  about.build: Posa una scala di dodici mattoni.
  about.bash: Fora un tunnel dritto attraverso un muro.
  about.mine: Apre un tunnel in discesa.
  about.dig: Scava dritto verso il basso.

  state.walk: Cammina
  state.fall: Cade
  state.climb: Si arrampica
  state.pull_up: Si arrampica
  state.glide: Plana
  state.block: Blocca
  state.build: Costruisce
  state.shrug: Mattoni finiti
  state.bash: Fora
  state.mine: Piccona
  state.dig: Scava

  count.out: Fuori
  count.home: A casa
  count.needed: Servono

  action.give: Dai l’abilità
  action.next_lumikin: Lumikin successivo
  action.previous_lumikin: Lumikin precedente
  action.next_skill: Abilità successiva
  action.previous_skill: Abilità precedente
  action.facing: Preferisci chi va in un verso
  action.skill_climb: Scegli «Scala»
  action.skill_glide: Scegli «Plana»
  action.skill_burst: Scegli «Scoppia»
  action.skill_block: Scegli «Blocca»
  action.skill_build: Scegli «Costruisci»
  action.skill_bash: Scegli «Fora»
  action.skill_mine: Scegli «Piccona»
  action.skill_dig: Scegli «Scava»
  action.pause: Pausa
  action.fast: Più veloce
  action.rewind: Tieni premuto per riavvolgere
  action.step_back: Un passo indietro
  action.step_on: Un passo avanti
  action.undo: Annulla l’ultimo ordine
  action.restart: Ricomincia
  action.hint: Indizio
  action.accept: Accetta una proposta
  action.menu: Menu
  action.scroll_left: Guarda a sinistra
  action.scroll_right: Guarda a destra
  action.scroll_up: Guarda su
  action.scroll_down: Guarda giù
  action.zoom_in: Ingrandisci
  action.zoom_out: Rimpicciolisci
  action.plain: Vista semplice
  action.turn_left: Gira la vista a sinistra
  action.turn_right: Gira la vista a destra
  tool.timeline: Trascina per viaggiare nel tempo. I puntini sono i tuoi ordini.
  tool.map: Tutto il livello. Scegli un punto da guardare.
  tool.zoom: Zoom

  tip.pause: Puoi dare ordini anche in pausa. Con gli strumenti in alto viaggi nel tempo.
  tip.wide: Questo livello è più largo dello schermo. Trascinalo, o usa la mappa in alto.
  tip.wide_keys: "Questo livello è più largo dello schermo. Guardati intorno con {left} e {right}."
  tip.aim: "{previous} e {next} scelgono un Lumikin, {skill} cambia abilità e {give} la assegna."
  tip.lost: Una luce si è spenta. Tieni premuto il pulsante per riavvolgere e prova in un altro modo.
  tip.restart: Hai ricominciato. «Annulla», tra gli strumenti della pausa, riporta l’ultimo tentativo.
  tip.steel: Niente passa attraverso l’acciaio.
  tip.oneway: Il terreno con le frecce si può forare o picconare solo nel loro verso.
  tip.trap: Una trappola prende un Lumikin, poi riposa per due secondi.
  tip.hint: Non sai come fare? Il pulsante in alto a sinistra ti dà un indizio.

  offer.watching: Stai guardando. Dai un ordine quando vuoi per prendere il comando.
  offer.take_over: Prendi il comando
  offer.won: A casa ce ne sono abbastanza!
  offer.finish: Concludi
  offer.blockers: Restano solo i bloccatori.
  offer.end: Termina il livello
  offer.doomed: Se ne sono persi troppi per vincere.
  offer.rewind: Riavvolgi
  run.undecided: "Indeterminato: la partita è troppo lunga per giocarla fino alla fine."

  hint.none: Guarda dove deve andare il gruppo, e che cosa sbarra la strada.
  hint.skills: "Si può vincere con: {skills}."
  hint.thinking: Ci penso…
  hint.coming: "Poi tocca a «{skill}», nel cerchio. Il gioco si fermerà lì per te."
  hint.now: "Ora dai «{skill}» al Lumikin nel cerchio."
  hint.followed: Bene. Chiedi la prossima mossa, o continua.
  hint.wait: Non serve altro. Lasciali andare a casa.
  hint.rewind: Da qui non ho trovato una vittoria, ma da più indietro sì.
  hint.unknown: Indeterminato. Non ho trovato una vittoria in tempo.
  hint.more: Altro aiuto
  hint.next: Prossima mossa

  pause.title: In pausa
  pause.resume: Continua
  pause.end: Termina il livello
  pause.best: Guarda il mio record
  pause.solution: Guarda la soluzione
  pause.levels: Livelli

  result.won: Finalmente a casa!
  result.all: Sono tutti a casa!
  result.lost: Non stavolta
  result.watched: Ecco una strada per casa
  result.count: "A casa: {saved} su {total}. Obiettivo: {needed}."
  result.comfort: Niente è perso per sempre. Riavvolgi e prova in un altro modo.
  result.next: Prossimo livello
  result.watch: Rivedi
  result.try: Prova tu
  medal_win: Vittoria
  medal_saved: "Porta a casa: {saved}"
  medal_skills: "Abilità: al massimo {skills}"
  medal_undecided: Indeterminato

  title.own: I miei livelli
  title.editor: Editor
  levels.own: I miei livelli
  levels.campaign: Avventura
  levels.pick: Scegli quale modificare
  levels.new: Nuovo livello
  levels.new_about: Crea un livello, o trascina il file di un livello in questa finestra per giocarlo.
  levels.folder: Cartella
  levels.broken: Non si può aprire
  pause.editor: All’editor

  editor.title: Editor
  editor.new_name: Nuovo livello
  editor.begin: Scegli uno strumento in basso e disegna, o trascina quello che c’è già.
  editor.draw_it: Trascina per disegnarlo.
  editor.place_it: Scegli il suo posto.
  editor.select: Scegli e sposta. Scegli di nuovo lo stesso punto per ciò che sta dietro.
  editor.rect: Rettangolo
  editor.ellipse: Ellisse
  editor.polygon: Forma con angoli
  editor.curve: Forma morbida
  editor.stroke: Linea spessa, per rami e tubi
  editor.hatch: Botola
  editor.exit: Uscita
  editor.trap: Trappola
  editor.pool: Pozza
  editor.scenery: Decorazione, solo da guardare
  editor.undo: Annulla
  editor.redo: Ripeti
  editor.settings: Impostazioni del livello
  editor.check: Controlla se si può vincere e cerca una scorciatoia
  editor.play: Provalo
  editor.menu: Salva, apri o esci
  editor.material: Di che cosa è fatto
  editor.skin: Che aspetto ha
  editor.behind: Terreno solido, o uno sfondo solo da guardare
  editor.thinner: Più sottile
  editor.thicker: Più spesso
  editor.liquid: Che cosa contiene
  editor.facing: Da che parte vanno all’inizio
  editor.kind: Che cosa mostra
  editor.flip: Specchia
  editor.duplicate: Duplica
  editor.lower: Porta dietro
  editor.raise: Porta davanti
  editor.delete: Elimina
  editor.grid: Allinea alla griglia
  editor.zoom: Zoom
  editor.won: Hai vinto!
  editor.keep: Tieni come soluzione
  editor.kept: Ora è questa la soluzione del livello.
  editor.save: Salva
  editor.save_copy: Salva una copia
  editor.new: Nuovo livello
  editor.open: Apri o copia un livello
  editor.leave: Esci dall’editor
  editor.saved: "Salvato come {file}."
  editor.not_saved: "Non salvato: {cause}"
  editor.unsaved: Salvare le modifiche?
  editor.discard: Scarta
  editor.overwrite_title: Sostituire il file?
  editor.overwrite: È stato scritto a mano, o è cambiato dopo l’apertura. I suoi commenti e le sue modifiche andrebbero persi.
  editor.replace: Sostituisci
  editor.rescue_title: Lavoro non salvato
  editor.rescue: "Le tue modifiche a «{name}» non sono state salvate."
  editor.restore: Recuperale

  check.solution_broken: La soluzione salvata non vince più.
  check.record_broken: "La soluzione salvata «{name}» non vince più."
  check.running: Sto cercando…
  check.win: "Si può vincere. Abilità usate: {skills}."
  check.shortcut: "C’è una scorciatoia. Abilità usate: {skills}; nella tua soluzione: {own}."
  check.no_shortcut: La tua soluzione vince, e non ho trovato scorciatoie in tempo.
  check.no_win: Indeterminato. Non ho trovato una vittoria in tempo. Potrebbe esserci lo stesso.
  check.watch: Guarda

  setting.name: Nome
  setting.guide: Guida
  setting.hint: Indizio
  setting.world: Mondo
  setting.roughen: Terreno irregolare
  setting.width: Larghezza
  setting.width_blocked: Una botola, un’uscita o una trappola resterebbe fuori dal livello. Prima spostala a sinistra.
  setting.lumikins: Lumikins
  setting.save: Obiettivo
  setting.interval: Intervallo

  material.air: Aria
  material.earth: Terra
  material.steel: Acciaio
  material.oneway-left: Senso unico ←
  material.oneway-right: Senso unico →
  skin.soil: Terriccio
  skin.rock: Roccia
  skin.wood: Legno
  skin.masonry: Mattoni
  skin.foliage: Foglie
  skin.metal: Latta
  layer.solid: Solido
  layer.behind: Sfondo
  liquid.water: Acqua
  liquid.lava: Lava
  liquid.acid: Acido
  liquid.tar: Pece
  facing.left: ← Sinistra
  facing.right: Destra →
  scenery.tree: Albero
  scenery.bush: Cespuglio
  scenery.rock: Roccia
  scenery.lamp: Lampione
  scenery.post: Palo
  scenery.ruin: Rovina
  scenery.banner: Bandiera
  scenery.relic: Reliquia
  action.redo: Ripeti nell’editor
  action.delete: Elimina nell’editor

  level.first-light.name: Prima luce
  level.first-light.guide: La casa è la porta che brilla in basso. Scegli «Scava», poi un Lumikin qualsiasi.
  level.first-light.hint: Un solo pozzo nell’argine basta per tutti.
  level.the-fallen-giant.name: Il gigante caduto
  level.the-fallen-giant.guide: «Fora» apre un tunnel in piano. Sceglilo, poi scegli un Lumikin che sta per arrivare al legno.
  level.the-fallen-giant.hint: Il tronco è cavo, ma è chiuso alle due estremità.
  level.the-old-mill.name: Il vecchio mulino
  level.the-old-mill.guide: «Costruisci» posa una scala. Scegli di nuovo lo stesso costruttore prima che si fermi, e la scala si allunga.
  level.the-old-mill.hint: Una scala supera il fosso, ma per il mulino ne servono due di fila, partendo dal lampione.
  level.still-water.name: Acque calme
  level.still-water.guide: Un bloccatore sta fermo e rimanda indietro gli altri. Scegli «Blocca» prima che qualcuno arrivi al bordo.
  level.still-water.hint: Due sporgenze finiscono sull’acqua, e ognuna vuole il suo bloccatore.
  level.down-like-thistles.name: Come soffioni
  level.down-like-thistles.guide: Le cadute lunghe sono fatali, ma «Plana» dura per sempre. Dallo a ogni Lumikin, poi fora una via d’uscita.
  level.down-like-thistles.hint: Prima distribuisci «Plana», finché sono tutti al sicuro dietro la colonna.
  level.the-sealed-tomb.name: La tomba sigillata
  level.the-sealed-tomb.guide: «Piccona» apre una discesa dove guarda il Lumikin. Niente taglia l’acciaio, quindi evitalo.
  level.the-sealed-tomb.hint: Parti vicino al braciere per passare sotto la porta, poi cerca dove il pavimento della galleria non è d’acciaio.
  level.behind-the-fall.name: Dietro la cascata
  level.behind-the-fall.guide: «Scala» dura per sempre e supera ogni muro, ma non una sporgenza. Fora fino a un muro migliore.
  level.behind-the-fall.hint: Dietro la cascata in alto c’è un camino senza ostacoli.
  level.a-short-fuse.name: Miccia corta
  level.a-short-fuse.guide: «Scoppia» costa un Lumikin e apre un buco dopo tre secondi. Un bloccatore resta fermo al posto giusto.
  level.a-short-fuse.hint: Apri prima il pavimento di legno, poi metti un bloccatore contro il muro di mattoni e fallo scoppiare.
  level.the-geode.name: Il geode
  level.the-geode.hint: Senza bloccatori, anche una piccola buca trattiene il gruppo, se qualcosa ferma chi scava.
  level.the-back-door.name: La porta sul retro
  level.the-back-door.hint: La torre cede solo dall’altro lato, e un costruttore che tocca un tetto si gira.
  level.nobody-left-behind.name: Nessuno resta indietro
  level.nobody-left-behind.hint: "Un bloccatore riparte se perde il terreno: mettilo dove un tunnel passerà proprio sotto."
  level.the-wreck.name: Il relitto
  level.the-wreck.hint: Una caduta è più corta se comincia più in basso, e ancora di più se finisce più in alto.
  level.barn-and-bough.name: Il fienile e il ramo
  level.barn-and-bough.hint: Per girare, una scala ha bisogno di un ostacolo, e un bloccatore può stare su una scala.
  level.the-high-road.name: La via alta
  level.the-high-road.hint: Conta i vuoti prima di partire, e ricorda che si può passare sotto un cancello.
  level.duet.name: Duetto
  level.duet.hint: Nessun gruppo può liberarsi da solo, e un tunnel può togliere il pavimento a qualcun altro.
  level.thin-ice.name: Ghiaccio sottile
  level.thin-ice.hint: Una nuova abilità interrompe il lavoro di prima, quindi non serve finire i tunnel.
  level.safety-in-numbers.name: L’unione fa la forza
  level.safety-in-numbers.hint: Una trappola riposa dopo ogni cattura, e un lungo scavo dà a tutti il tempo di arrivare.
  level.up-to-the-bell.name: Su fino alla campana
  level.up-to-the-bell.hint: Un tunnel in discesa si può anche risalire, purché chi piccona non vada a casa prima.
  level.the-idols-brow.name: La fronte dell’idolo
  level.the-idols-brow.hint: Una scala che tocca un muro fa girare il suo costruttore, e poi chiunque si arrampichi da sotto.
  level.a-spark-in-the-dark.name: Una scintilla nel buio
  level.a-spark-in-the-dark.hint: Per forare serve un punto d’appoggio, e una miccia brucia anche durante una caduta.
  level.the-winding-shell.name: La conchiglia
  level.the-winding-shell.hint: Chi piccona e incontra un bloccatore si gira e continua a picconare.
  level.halfway-each.name: Metà per uno
  level.halfway-each.hint: Costruisci dai due lati, e fai finire per primo chi può sopravvivere alla caduta.
  level.the-stone-curtain.name: Il sipario di pietra
  level.the-stone-curtain.hint: Una scala che finisce contro una stalattite forma un muro, e un muro si può forare.
  level.the-last-hour.name: L’ultima ora
  level.the-last-hour.hint: Il gruppo deve scendere attraverso la trave, quindi manda qualcuno dall’altra parte finché c’è ancora.
