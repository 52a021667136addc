# Dutch. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Geef talenten aan een groep lopende lantaarntjes, zodat er genoeg thuiskomen. Een rustig puzzelspel in elf werelden.
  options.hd: HD-beeld

  title.play: Spelen
  levels.title: Kies een level
  levels.locked: Win meer levels om dit te openen.
  levels.best: "Record: {saved} van de {total} thuis. Gebruikte talenten: {skills}."
  levels.goal: "Breng er {needed} van de {total} thuis."

  world.forest: Maanbos
  world.cave: Gloeigrotten
  world.forge: De Smidse
  world.night: Slapende stad
  world.desert: Avondwoestijn
  world.ice: Poollichtijs
  world.jungle: Tempeljungle
  world.sky: Ochtendeilanden
  world.autumn: Esdoorndal
  world.reef: Koraalrif
  world.clockwork: Het Uurwerk

  skill.climb: Klimmen
  skill.glide: Zweven
  skill.burst: Knallen
  skill.block: Blokkeren
  skill.build: Bouwen
  skill.bash: Boren
  skill.mine: Hakken
  skill.dig: Graven
  about.climb: Hij beklimt voortaan elke muur, maar laat los onder een overhang.
  about.glide: Hij zweeft voortaan van elke hoogte veilig omlaag.
  about.burst: Na drie seconden knalt hij en laat een krater achter. Hij is verloren, maar de anderen blijven heel.
  about.block: Hij staat stil en laat de anderen omkeren.
  about.build: Hij bouwt een trap van twaalf stenen.
  about.bash: Hij boort een tunnel recht door een muur.
  about.mine: Hij hakt een tunnel schuin omlaag.
  about.dig: Hij graaft recht omlaag.

  state.walk: Loopt
  state.fall: Valt
  state.climb: Klimt
  state.pull_up: Klimt
  state.glide: Zweeft
  state.block: Blokkeert
  state.build: Bouwt
  state.shrug: Stenen op
  state.bash: Boort
  state.mine: Hakt
  state.dig: Graaft

  count.out: Buiten
  count.home: Thuis
  count.needed: Nodig

  action.give: Talent geven
  action.next_lumikin: Volgende Lumikin
  action.previous_lumikin: Vorige Lumikin
  action.next_skill: Volgend talent
  action.previous_skill: Vorig talent
  action.facing: Voorkeur voor één looprichting
  action.skill_climb: Klimmen kiezen
  action.skill_glide: Zweven kiezen
  action.skill_burst: Knallen kiezen
  action.skill_block: Blokkeren kiezen
  action.skill_build: Bouwen kiezen
  action.skill_bash: Boren kiezen
  action.skill_mine: Hakken kiezen
  action.skill_dig: Graven kiezen
  action.pause: Pauze
  action.fast: Sneller
  action.rewind: Vasthouden om terug te spoelen
  action.step_back: Eén stap terug
  action.step_on: Eén stap verder
  action.undo: Laatste opdracht terugnemen
  action.restart: Opnieuw
  action.hint: Hint
  action.accept: Voorstel aannemen
  action.menu: Menu
  action.scroll_left: Naar links kijken
  action.scroll_right: Naar rechts kijken
  action.scroll_up: Omhoog kijken
  action.scroll_down: Omlaag kijken
  action.zoom_in: Inzoomen
  action.zoom_out: Uitzoomen
  action.plain: Eenvoudig beeld
  action.turn_left: Beeld naar links draaien
  action.turn_right: Beeld naar rechts draaien
  tool.timeline: Sleep om door de tijd te reizen. De stippen zijn je opdrachten.
  tool.map: Het hele level. Kies een plek om te bekijken.
  tool.zoom: Zoom

  tip.pause: Je kunt ook in de pauze opdrachten geven. Met de knoppen bovenaan reis je door de tijd.
  tip.wide: Dit level is breder dan het scherm. Versleep het, of gebruik de kaart bovenaan.
  tip.wide_keys: "Dit level is breder dan het scherm. Kijk rond met {left} en {right}."
  tip.aim: "{previous} en {next} kiezen een Lumikin, {skill} wisselt van talent en {give} geeft het."
  tip.lost: Er is een lichtje gedoofd. Houd de terugspoelknop vast en probeer het anders.
  tip.restart: Opnieuw begonnen. Met de terugneemknop, bovenaan in de pauze, haal je je vorige poging terug.
  tip.steel: Niets komt door staal heen.
  tip.oneway: In grond met pijlen kun je alleen met de pijlen mee boren of hakken.
  tip.trap: Een val pakt één Lumikin en rust dan twee seconden.
  tip.hint: Zit je vast? De knop linksboven geeft een hint.

  offer.watching: Je kijkt mee. Geef een opdracht wanneer je wilt om het over te nemen.
  offer.take_over: Overnemen
  offer.won: Er zijn er genoeg thuis!
  offer.finish: Afronden
  offer.blockers: Er zijn alleen nog blokkeerders.
  offer.end: Level stoppen
  offer.doomed: Er zijn er te veel verloren om te winnen.
  offer.rewind: Terugspoelen
  run.undecided: "Onbeslist: het spel duurt te lang om uit te spelen."

  hint.none: Kijk waar de groep heen moet, en wat er in de weg zit.
  hint.skills: "Je kunt winnen met: {skills}."
  hint.thinking: Even denken…
  hint.coming: "Hierna komt ‘{skill}’, bij de ring. Daar stopt het spel voor je."
  hint.now: "Geef nu ‘{skill}’ aan de Lumikin in de ring."
  hint.followed: Goed zo. Vraag de volgende zet, of speel verder.
  hint.wait: Meer is niet nodig. Laat ze naar huis lopen.
  hint.rewind: Vanaf hier is geen winst gevonden, maar vanaf eerder wel.
  hint.unknown: Onbeslist. Er is niet op tijd een winst gevonden.
  hint.more: Meer hulp
  hint.next: Volgende zet

  pause.title: Pauze
  pause.resume: Verder spelen
  pause.end: Level stoppen
  pause.best: Mijn record bekijken
  pause.solution: Oplossing bekijken
  pause.levels: Levels

  result.won: Eindelijk thuis!
  result.all: Iedereen is thuis!
  result.lost: Deze keer niet
  result.watched: Zo kun je thuiskomen
  result.count: "Thuis: {saved} van de {total}. Nodig: {needed}."
  result.comfort: Niets is voorgoed verloren. Spoel terug en probeer het anders.
  result.next: Volgend level
  result.watch: Terugkijken
  result.try: Probeer het zelf
  medal_win: Winst
  medal_saved: "Thuisbrengen: {saved}"
  medal_skills: "Talenten: hooguit {skills}"
  medal_undecided: Onbeslist

  title.own: Mijn levels
  title.editor: Editor
  levels.own: Mijn levels
  levels.campaign: Avontuur
  levels.pick: Kies er een om te bewerken
  levels.new: Nieuw level
  levels.new_about: Maak een level, of sleep een levelbestand naar dit venster om het te spelen.
  levels.folder: Map
  levels.broken: Gaat niet open
  pause.editor: Naar de editor

  editor.title: Editor
  editor.new_name: Nieuw level
  editor.begin: Kies onderaan gereedschap en teken, of versleep wat er al staat.
  editor.draw_it: Sleep om het te tekenen.
  editor.place_it: Kies de plek.
  editor.select: Kiezen en verplaatsen. Kies dezelfde plek nog eens voor wat erachter ligt.
  editor.rect: Rechthoek
  editor.ellipse: Ellips
  editor.polygon: Vorm met hoeken
  editor.curve: Ronde vorm
  editor.stroke: Dikke lijn, voor takken en buizen
  editor.hatch: Luik
  editor.exit: Uitgang
  editor.trap: Val
  editor.pool: Poel
  editor.scenery: Versiering, alleen om naar te kijken
  editor.undo: Terugnemen
  editor.redo: Opnieuw doen
  editor.settings: Levelinstellingen
  editor.check: Kijken of het te winnen is, en een kortere weg zoeken
  editor.play: Uitproberen
  editor.menu: Opslaan, openen of weggaan
  editor.material: Waar het van gemaakt is
  editor.skin: Hoe het eruitziet
  editor.behind: Vaste grond, of een achterwand om naar te kijken
  editor.thinner: Dunner
  editor.thicker: Dikker
  editor.liquid: Wat erin zit
  editor.facing: Welke kant ze eerst op lopen
  editor.kind: Wat het laat zien
  editor.flip: Spiegelen
  editor.duplicate: Verdubbelen
  editor.lower: Naar achteren
  editor.raise: Naar voren
  editor.delete: Wissen
  editor.grid: Uitlijnen op het raster
  editor.zoom: Zoom
  editor.won: Gewonnen!
  editor.keep: Als oplossing bewaren
  editor.kept: Dat is nu de oplossing van het level.
  editor.save: Opslaan
  editor.save_copy: Als kopie opslaan
  editor.new: Nieuw level
  editor.open: Level openen of kopiëren
  editor.leave: Editor verlaten
  editor.saved: "Opgeslagen als {file}."
  editor.not_saved: "Niet opgeslagen: {cause}"
  editor.unsaved: Eerst opslaan?
  editor.discard: Weggooien
  editor.overwrite_title: Bestand vervangen?
  editor.overwrite: Het is met de hand geschreven, of veranderd na het openen. De opmerkingen en wijzigingen erin gaan dan verloren.
  editor.replace: Vervangen
  editor.rescue_title: Niet opgeslagen
  editor.rescue: "Je wijzigingen in ‘{name}’ zijn niet opgeslagen."
  editor.restore: Terughalen

  check.solution_broken: De bewaarde oplossing wint niet meer.
  check.record_broken: "De bewaarde oplossing “{name}” wint niet meer."
  check.running: Aan het zoeken…
  check.win: "Het is te winnen. Gebruikte talenten: {skills}."
  check.shortcut: "Er is een kortere weg. Gebruikte talenten: {skills}, bij jou: {own}."
  check.no_shortcut: Je oplossing wint, en er is niet op tijd een kortere weg gevonden.
  check.no_win: Onbeslist. Er is niet op tijd een winst gevonden. Misschien is die er toch.
  check.watch: Bekijken

  setting.name: Naam
  setting.guide: Uitleg
  setting.hint: Hint
  setting.world: Wereld
  setting.roughen: Ruwe grond
  setting.width: Breedte
  setting.width_blocked: Een luik, uitgang of val zou buiten het level vallen. Schuif die eerst naar links.
  setting.lumikins: Lumikins
  setting.save: Nodig
  setting.interval: Tussentijd

  material.air: Lucht
  material.earth: Aarde
  material.steel: Staal
  material.oneway-left: Eén richting ←
  material.oneway-right: Eén richting →
  skin.soil: Klei
  skin.rock: Rots
  skin.wood: Hout
  skin.masonry: Baksteen
  skin.foliage: Bladeren
  skin.metal: Blik
  layer.solid: Vast
  layer.behind: Achterwand
  liquid.water: Water
  liquid.lava: Lava
  liquid.acid: Zuur
  liquid.tar: Teer
  facing.left: ← Links
  facing.right: Rechts →
  scenery.tree: Boom
  scenery.bush: Struik
  scenery.rock: Rots
  scenery.lamp: Lamp
  scenery.post: Paal
  scenery.ruin: Ruïne
  scenery.banner: Vaandel
  scenery.relic: Reliek
  action.redo: Opnieuw doen in de editor
  action.delete: Wissen in de editor

  level.first-light.name: Het eerste licht
  level.first-light.guide: Thuis is de gloeiende deur beneden. Kies ‘Graven’ en dan een Lumikin.
  level.first-light.hint: Eén schacht door de wal is genoeg voor iedereen.
  level.the-fallen-giant.name: De gevallen reus
  level.the-fallen-giant.guide: ‘Boren’ maakt een vlakke tunnel. Kies het, en dan een Lumikin die bijna bij het hout is.
  level.the-fallen-giant.hint: De stam is hol, maar zit aan beide kanten dicht.
  level.the-old-mill.name: De oude molen
  level.the-old-mill.guide: ‘Bouwen’ maakt een trap. Kies dezelfde bouwer nog eens voor hij stopt, dan wordt de trap langer.
  level.the-old-mill.hint: Eén trap haalt de geul, maar voor de molen heb je er twee achter elkaar nodig, vanaf de lamp.
  level.still-water.name: Stil water
  level.still-water.guide: Een blokkeerder staat stil en stuurt de anderen terug. Kies ‘Blokkeren’ voor iemand bij een rand is.
  level.still-water.hint: Twee richels eindigen boven het water, en elk heeft een eigen blokkeerder nodig.
  level.down-like-thistles.name: Als pluisjes omlaag
  level.down-like-thistles.guide: Diep vallen loopt slecht af, maar ‘Zweven’ blijft voorgoed. Geef het aan elke Lumikin en boor dan een uitweg.
  level.down-like-thistles.hint: Deel eerst ‘Zweven’ uit, zolang iedereen nog veilig achter de pilaar is.
  level.the-sealed-tomb.name: De verzegelde tombe
  level.the-sealed-tomb.guide: ‘Hakken’ gaat schuin omlaag, de kant op die de Lumikin kijkt. Niets komt door staal, dus mik ernaast.
  level.the-sealed-tomb.hint: Begin bij de vuurkorf om onder de deur door te gaan. Zoek dan waar de vloer van de gang niet van staal is.
  level.behind-the-fall.name: Achter de waterval
  level.behind-the-fall.guide: ‘Klimmen’ blijft voorgoed en kan elke muur aan, maar geen overhang. Boor een weg naar een betere muur.
  level.behind-the-fall.hint: Achter de bovenste waterval is een schacht waar niets in de weg zit.
  level.a-short-fuse.name: Een kort lontje
  level.a-short-fuse.guide: ‘Knallen’ kost een Lumikin en slaat na drie seconden een gat. Een blokkeerder blijft daarbij op zijn plek.
  level.a-short-fuse.hint: Open eerst de houten vloer. Zet dan een blokkeerder tegen de stenen muur en laat die knallen.
  level.the-geode.name: De geode
  level.the-geode.hint: Zonder blokkeerder houdt een ondiepe kuil de groep ook vast, als iets de graver stopt.
  level.the-back-door.name: De achterdeur
  level.the-back-door.hint: De toren geeft alleen van de andere kant mee, en een bouwer die een dak raakt, keert om.
  level.nobody-left-behind.name: Niemand blijft achter
  level.nobody-left-behind.hint: Een blokkeerder loopt weer als zijn grond weg is. Zet hem dus waar vlak onder hem een tunnel komt.
  level.the-wreck.name: Het wrak
  level.the-wreck.hint: Een val wordt korter als hij lager begint, en nog korter als hij hoger eindigt.
  level.barn-and-bough.name: Schuur en tak
  level.barn-and-bough.hint: Een trap heeft iets nodig om bij te keren, en een blokkeerder kan op een trap staan.
  level.the-high-road.name: De hoge weg
  level.the-high-road.hint: Tel de gaten voor je vertrekt, en bedenk dat je ook onder een poort door kunt.
  level.duet.name: Duet
  level.duet.hint: Geen van beide groepen kan zichzelf bevrijden, en een tunnel kan de vloer van een ander weghalen.
  level.thin-ice.name: Dun ijs
  level.thin-ice.hint: Een nieuw talent stopt het oude werk, dus geen tunnel hoeft af.
  level.safety-in-numbers.name: Samen sterk
  level.safety-in-numbers.hint: Een val moet na elke vangst rusten, en lang graven geeft iedereen tijd om bij te komen.
  level.up-to-the-bell.name: Op naar de klok
  level.up-to-the-bell.hint: Door een tunnel omlaag kun je ook omhoog lopen, zolang de hakker niet eerst naar huis gaat.
  level.the-idols-brow.name: Het stenen voorhoofd
  level.the-idols-brow.hint: Een trap die een muur raakt, laat de bouwer omkeren, en later iedereen die eronder omhoog klimt.
  level.a-spark-in-the-dark.name: Een vonk in het donker
  level.a-spark-in-the-dark.hint: Wie boort, moet ergens kunnen staan, en een lont brandt door tijdens het vallen.
  level.the-winding-shell.name: Het slakkenhuis
  level.the-winding-shell.hint: Een hakker die een blokkeerder tegenkomt, keert om en hakt verder.
  level.halfway-each.name: Ieder de helft
  level.halfway-each.hint: Bouw van twee kanten, en laat degene die de val overleeft als eerste klaar zijn.
  level.the-stone-curtain.name: Het stenen gordijn
  level.the-stone-curtain.hint: Een trap die tegen een druipsteen eindigt, vormt een muur, en door een muur kun je boren.
  level.the-last-hour.name: Het laatste uur
  level.the-last-hour.hint: De groep moet door de houten balk omlaag, dus stuur er iemand overheen zolang die er nog is.
