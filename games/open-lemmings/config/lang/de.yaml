# German. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Gib wandernden Laternen Fähigkeiten und bring sie nach Hause. Ein sanftes Knobelspiel in elf Welten.
  options.hd: HD-Grafik

  title.play: Spielen
  levels.title: Wähle ein Level
  levels.locked: Gewinne mehr Level, um dieses zu öffnen.
  levels.best: "Rekord: {saved} von {total} zu Hause. Benutzte Fähigkeiten: {skills}."
  levels.goal: "Bring {needed} von {total} nach Hause."

  world.forest: Mondwald
  world.cave: Leuchthöhlen
  world.forge: Die Schmiede
  world.night: Schlafende Stadt
  world.desert: Abendwüste
  world.ice: Polarlicht-Eis
  world.jungle: Tempelurwald
  world.sky: Morgeninseln
  world.autumn: Ahorntal
  world.reef: Korallenriff
  world.clockwork: Das Uhrwerk

  skill.climb: Klettern
  skill.glide: Gleiten
  skill.burst: Platzen
  skill.block: Blocken
  skill.build: Bauen
  skill.bash: Bohren
  skill.mine: Hacken
  skill.dig: Graben
  about.climb: Es erklimmt ab jetzt jede Wand, lässt aber unter einem Überhang los.
  about.glide: Es schwebt ab jetzt aus jeder Höhe sicher hinab.
  about.burst: Nach drei Sekunden platzt es und hinterlässt einen Krater. Es geht verloren, aber den anderen passiert nichts.
  about.block: Es bleibt stehen und lässt die anderen umkehren.
  about.build: Es baut eine Treppe aus zwölf Steinen.
  about.bash: Es bohrt geradeaus einen Tunnel durch eine Wand.
  about.mine: Es hackt einen Tunnel schräg nach unten.
  about.dig: Es gräbt senkrecht nach unten.

  state.walk: Läuft
  state.fall: Fällt
  state.climb: Klettert
  state.pull_up: Klettert
  state.glide: Gleitet
  state.block: Blockt
  state.build: Baut
  state.shrug: Keine Steine mehr
  state.bash: Bohrt
  state.mine: Hackt
  state.dig: Gräbt

  count.out: Draußen
  count.home: Daheim
  count.needed: Nötig

  action.give: Fähigkeit geben
  action.next_lumikin: Nächstes Lumikin
  action.previous_lumikin: Voriges Lumikin
  action.next_skill: Nächste Fähigkeit
  action.previous_skill: Vorige Fähigkeit
  action.facing: Eine Blickrichtung bevorzugen
  action.skill_climb: Klettern wählen
  action.skill_glide: Gleiten wählen
  action.skill_burst: Platzen wählen
  action.skill_block: Blocken wählen
  action.skill_build: Bauen wählen
  action.skill_bash: Bohren wählen
  action.skill_mine: Hacken wählen
  action.skill_dig: Graben wählen
  action.pause: Pause
  action.fast: Schneller
  action.rewind: Zum Zurückspulen halten
  action.step_back: Ein Schritt zurück
  action.step_on: Ein Schritt vor
  action.undo: Letzten Befehl zurücknehmen
  action.restart: Neustart
  action.hint: Tipp
  action.accept: Angebot annehmen
  action.menu: Menü
  action.scroll_left: Nach links schauen
  action.scroll_right: Nach rechts schauen
  action.scroll_up: Nach oben schauen
  action.scroll_down: Nach unten schauen
  action.zoom_in: Vergrößern
  action.zoom_out: Verkleinern
  action.plain: Schlichte Ansicht
  action.turn_left: Ansicht nach links drehen
  action.turn_right: Ansicht nach rechts drehen
  tool.timeline: Zieh, um durch die Zeit zu reisen. Die Punkte sind deine Befehle.
  tool.map: Das ganze Level. Wähle eine Stelle, die du sehen willst.
  tool.zoom: Zoom

  tip.pause: Du kannst auch in der Pause Befehle geben. Mit den Werkzeugen oben reist du durch die Zeit.
  tip.wide: Dieses Level ist breiter als der Bildschirm. Zieh daran oder nutze die Karte oben.
  tip.wide_keys: "Dieses Level ist breiter als der Bildschirm. Schau dich mit {left} und {right} um."
  tip.aim: "{previous} und {next} wählen ein Lumikin, {skill} wechselt die Fähigkeit und {give} gibt sie ihm."
  tip.lost: Ein Licht ist erloschen. Halte den Rückspulknopf gedrückt und versuch es anders.
  tip.restart: Neu gestartet. Der Knopf zum Zurücknehmen, oben in der Pause, holt den letzten Versuch zurück.
  tip.steel: Durch Stahl kommt nichts hindurch.
  tip.oneway: Boden mit Pfeilen lässt sich nur in Pfeilrichtung bohren oder hacken.
  tip.trap: Eine Falle schnappt ein Lumikin und ruht dann zwei Sekunden.
  tip.hint: Kommst du nicht weiter? Der Knopf oben links gibt dir einen Tipp.

  offer.watching: Du schaust zu. Gib jederzeit einen Befehl, um zu übernehmen.
  offer.take_over: Übernehmen
  offer.won: Genug sind zu Hause!
  offer.finish: Abschließen
  offer.blockers: Es sind nur noch Blocker übrig.
  offer.end: Level beenden
  offer.doomed: Zu viele sind verloren, um zu gewinnen.
  offer.rewind: Zurückspulen
  run.undecided: "Ungeklärt: Der Lauf ist zu lang, um ihn zu Ende zu spielen."

  hint.none: Schau, wohin die Schar muss und was ihr im Weg ist.
  hint.skills: "Ein Weg zum Sieg braucht: {skills}."
  hint.thinking: Ich überlege…
  hint.coming: "Als Nächstes kommt „{skill}“, beim Ring. Dort hält das Spiel für dich an."
  hint.now: "Gib jetzt dem Lumikin im Ring „{skill}“."
  hint.followed: Gut. Frag nach dem nächsten Zug oder spiel weiter.
  hint.wait: Mehr ist nicht nötig. Lass sie nach Hause laufen.
  hint.rewind: Von hier aus fand sich kein Sieg, aber von einer früheren Stelle.
  hint.unknown: Ungeklärt. In der Zeit fand sich kein Sieg.
  hint.more: Mehr Hilfe
  hint.next: Nächster Zug

  pause.title: Pause
  pause.resume: Weiterspielen
  pause.end: Level beenden
  pause.best: Besten Sieg ansehen
  pause.solution: Lösung ansehen
  pause.levels: Levelwahl

  result.won: Endlich zu Hause!
  result.all: Alle sind zu Hause!
  result.lost: Diesmal nicht
  result.watched: Das ist ein Weg nach Hause
  result.count: "Zu Hause: {saved} von {total}. Nötig: {needed}."
  result.comfort: Nichts ist für immer verloren. Spul zurück und versuch es anders.
  result.next: Nächstes Level
  result.watch: Ansehen
  result.try: Selbst versuchen
  medal_win: Sieg
  medal_saved: "Nach Hause: {saved}"
  medal_skills: "Fähigkeiten: bis zu {skills}"
  medal_undecided: Ungeklärt

  title.own: Meine Level
  title.editor: Editor
  levels.own: Meine Level
  levels.campaign: Abenteuer
  levels.pick: Welches willst du bearbeiten?
  levels.new: Neues Level
  levels.new_about: Bau ein Level oder zieh eine Level-Datei in dieses Fenster, um sie zu spielen.
  levels.folder: Ordner
  levels.broken: Lässt sich nicht öffnen
  pause.editor: Zum Editor

  editor.title: Editor
  editor.new_name: Neues Level
  editor.begin: Wähle unten ein Werkzeug und zeichne, oder verschiebe, was schon da ist.
  editor.draw_it: Zieh, um es zu zeichnen.
  editor.place_it: Wähle seinen Platz.
  editor.select: Auswählen und verschieben. Wähle dieselbe Stelle noch einmal für das, was dahinter liegt.
  editor.rect: Rechteck
  editor.ellipse: Ellipse
  editor.polygon: Form mit Ecken
  editor.curve: Runde Form
  editor.stroke: Dicke Linie, für Äste und Rohre
  editor.hatch: Luke
  editor.exit: Ausgang
  editor.trap: Falle
  editor.pool: Becken
  editor.scenery: Deko, nur zum Anschauen
  editor.undo: Zurücknehmen
  editor.redo: Wiederholen
  editor.settings: Level-Einstellungen
  editor.check: Prüfen, ob es zu gewinnen ist, und eine Abkürzung suchen
  editor.play: Ausprobieren
  editor.menu: Speichern, öffnen oder verlassen
  editor.material: Woraus es besteht
  editor.skin: Wie es aussieht
  editor.behind: Fester Boden oder eine Rückwand, nur zum Anschauen
  editor.thinner: Dünner
  editor.thicker: Dicker
  editor.liquid: Was darin ist
  editor.facing: Wohin sie zuerst laufen
  editor.kind: Was es zeigt
  editor.flip: Spiegeln
  editor.duplicate: Verdoppeln
  editor.lower: Nach hinten
  editor.raise: Nach vorn
  editor.delete: Löschen
  editor.grid: Am Raster ausrichten
  editor.zoom: Zoom
  editor.won: Gewonnen!
  editor.keep: Als Lösung behalten
  editor.kept: Das ist jetzt die Lösung des Levels.
  editor.save: Speichern
  editor.save_copy: Als Kopie speichern
  editor.new: Neues Level
  editor.open: Level öffnen oder kopieren
  editor.leave: Editor verlassen
  editor.saved: "Gespeichert als {file}."
  editor.not_saved: "Nicht gespeichert: {cause}"
  editor.unsaved: Erst speichern?
  editor.discard: Verwerfen
  editor.overwrite_title: Datei ersetzen?
  editor.overwrite: Sie wurde von Hand geschrieben oder seit dem Öffnen geändert. Ihre Kommentare und Änderungen gingen verloren.
  editor.replace: Ersetzen
  editor.rescue_title: Nicht gespeichert
  editor.rescue: "Deine Änderungen an „{name}“ wurden nicht gespeichert."
  editor.restore: Zurückholen

  check.solution_broken: Die gespeicherte Lösung gewinnt nicht mehr.
  check.record_broken: "Die gespeicherte Lösung „{name}“ gewinnt nicht mehr."
  check.running: Ich suche…
  check.win: "Es ist zu gewinnen. Benutzte Fähigkeiten: {skills}."
  check.shortcut: "Es gibt eine Abkürzung. Benutzte Fähigkeiten: {skills}, bei dir: {own}."
  check.no_shortcut: Deine Lösung gewinnt, und in der Zeit fand sich keine Abkürzung.
  check.no_win: Ungeklärt. In der Zeit fand sich kein Sieg. Vielleicht gibt es trotzdem einen.
  check.watch: Ansehen

  setting.name: Name
  setting.guide: Anleitung
  setting.hint: Tipp
  setting.world: Welt
  setting.roughen: Rauer Boden
  setting.width: Breite
  setting.width_blocked: Eine Luke, ein Ausgang oder eine Falle läge außerhalb des Levels. Schiebe sie erst nach links.
  setting.lumikins: Lumikins
  setting.save: Nötig
  setting.interval: Abstand in Takten

  material.air: Luft
  material.earth: Erde
  material.steel: Stahl
  material.oneway-left: Einbahn ←
  material.oneway-right: Einbahn →
  skin.soil: Lehm
  skin.rock: Fels
  skin.wood: Holz
  skin.masonry: Mauer
  skin.foliage: Laub
  skin.metal: Blech
  layer.solid: Fest
  layer.behind: Rückwand
  liquid.water: Wasser
  liquid.lava: Lava
  liquid.acid: Säure
  liquid.tar: Teer
  facing.left: ← Links
  facing.right: Rechts →
  scenery.tree: Baum
  scenery.bush: Busch
  scenery.rock: Fels
  scenery.lamp: Laterne
  scenery.post: Pfosten
  scenery.ruin: Ruine
  scenery.banner: Fahne
  scenery.relic: Relikt
  action.redo: Im Editor wiederholen
  action.delete: Im Editor löschen

  level.first-light.name: Erstes Licht
  level.first-light.guide: Das Zuhause ist die leuchtende Tür unten. Wähle „Graben“ und dann irgendein Lumikin.
  level.first-light.hint: Ein Schacht durch die Böschung reicht für alle.
  level.the-fallen-giant.name: Der gefallene Riese
  level.the-fallen-giant.guide: „Bohren“ macht einen waagerechten Tunnel. Wähle es und dann ein Lumikin kurz vor dem Holz.
  level.the-fallen-giant.hint: Der Stamm ist hohl, aber an beiden Enden zu.
  level.the-old-mill.name: Die alte Mühle
  level.the-old-mill.guide: „Bauen“ legt eine Treppe. Wähle dasselbe Lumikin noch einmal, bevor es aufhört, und sie wird länger.
  level.the-old-mill.hint: Eine Treppe reicht über den Graben, aber zur Mühle braucht es zwei am Stück, ab der Laterne.
  level.still-water.name: Stilles Wasser
  level.still-water.guide: Ein Blocker steht still und schickt die anderen zurück. Wähle „Blocken“, bevor jemand an eine Kante kommt.
  level.still-water.hint: Zwei Simse enden über dem Wasser, und jeder braucht seinen eigenen Blocker.
  level.down-like-thistles.name: Wie Pusteblumen
  level.down-like-thistles.guide: Tiefe Stürze enden böse, doch „Gleiten“ hält für immer. Gib es jedem Lumikin und bohr dann einen Ausweg.
  level.down-like-thistles.hint: Verteile zuerst „Gleiten“, solange alle noch sicher hinter der Säule sind.
  level.the-sealed-tomb.name: Die versiegelte Gruft
  level.the-sealed-tomb.guide: „Hacken“ führt schräg hinab, in Blickrichtung des Lumikins. Stahl hält jedem Werkzeug stand, also ziel daran vorbei.
  level.the-sealed-tomb.hint: Fang bei der Feuerschale an, um unter der Tür durchzukommen. Such dann, wo der Boden des Gangs nicht aus Stahl ist.
  level.behind-the-fall.name: Hinter dem Wasserfall
  level.behind-the-fall.guide: „Klettern“ hält für immer und schafft jede Wand, aber keinen Überhang. Bohr einen Weg zu einer besseren Wand.
  level.behind-the-fall.hint: Hinter dem oberen Wasserfall liegt ein Kamin, in dem nichts im Weg ist.
  level.a-short-fuse.name: Kurze Lunte
  level.a-short-fuse.guide: „Platzen“ kostet ein Lumikin und sprengt drei Sekunden später ein Loch. Ein Blocker bleibt dabei an seinem Platz.
  level.a-short-fuse.hint: Öffne zuerst den Holzboden. Stell dann einen Blocker an die Ziegelwand und lass ihn platzen.
  level.the-geode.name: Die Geode
  level.the-geode.hint: Ohne Blocker hält auch ein flaches Loch die Schar fest, wenn etwas das Graben stoppt.
  level.the-back-door.name: Die Hintertür
  level.the-back-door.hint: Der Turm gibt nur von der anderen Seite nach, und wer beim Bauen an ein Dach stößt, kehrt um.
  level.nobody-left-behind.name: Niemand bleibt zurück
  level.nobody-left-behind.hint: Ein Blocker läuft weiter, wenn sein Boden weg ist. Stell ihn dorthin, wo gleich darunter ein Tunnel entsteht.
  level.the-wreck.name: Das Wrack
  level.the-wreck.hint: Ein Sturz wird kürzer, wenn er tiefer beginnt, und noch kürzer, wenn er höher endet.
  level.barn-and-bough.name: Scheune und Ast
  level.barn-and-bough.hint: Treppen brauchen etwas zum Umkehren, und ein Blocker kann auf einer Treppe stehen.
  level.the-high-road.name: Der Höhenweg
  level.the-high-road.hint: "Zähl die Lücken, bevor du losgehst, und denk daran: Unter einem Tor kommt man auch durch."
  level.duet.name: Duett
  level.duet.hint: Keine Schar kann sich selbst befreien, und ein Tunnel kann anderen den Boden wegnehmen.
  level.thin-ice.name: Dünnes Eis
  level.thin-ice.hint: Eine neue Fähigkeit beendet die alte Arbeit. Kein Tunnel muss also fertig werden.
  level.safety-in-numbers.name: Gemeinsam sicher
  level.safety-in-numbers.hint: Eine Falle muss nach jedem Fang ruhen, und langes Graben gibt allen Zeit zum Aufholen.
  level.up-to-the-bell.name: Hinauf zur Glocke
  level.up-to-the-bell.hint: Einen Tunnel nach unten kann man auch hinauflaufen, solange das hackende Lumikin nicht vorher heimgeht.
  level.the-idols-brow.name: Die Stirn des Götzen
  level.the-idols-brow.hint: Eine Treppe, die eine Wand berührt, lässt ihren Erbauer umkehren, und später jeden, der darunter hochklettert.
  level.a-spark-in-the-dark.name: Ein Funke im Dunkeln
  level.a-spark-in-the-dark.hint: Zum Bohren braucht man einen Platz zum Stehen, und eine Lunte brennt auch im Fallen weiter.
  level.the-winding-shell.name: Das Schneckenhaus
  level.the-winding-shell.hint: Wer beim Hacken auf einen Blocker trifft, kehrt um und hackt weiter.
  level.halfway-each.name: Auf halbem Weg
  level.halfway-each.hint: Überbrücke die Lücke von beiden Seiten, und lass den zuerst fertig werden, der den Sturz übersteht.
  level.the-stone-curtain.name: Der steinerne Vorhang
  level.the-stone-curtain.hint: Eine Treppe, die an einem Tropfstein endet, bildet eine Wand, und eine Wand lässt sich durchbohren.
  level.the-last-hour.name: Die letzte Stunde
  level.the-last-hour.hint: Die Schar muss durch den Holzbalken hinab. Schick also jemanden hinüber, solange er noch da ist.
