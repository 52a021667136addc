# French. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikins
  game.description: Donne des talents à une troupe de petites lanternes pour en ramener assez à la maison. Un doux jeu de réflexion en onze mondes.
  options.hd: Images HD

  title.play: Jouer
  levels.title: Choisis un niveau
  levels.locked: Gagne d’autres niveaux pour ouvrir celui-ci.
  levels.best: "Record : {saved} sur {total} à la maison. Talents utilisés : {skills}."
  levels.goal: "Ramènes-en {needed} sur {total} à la maison."

  world.forest: Forêt de lune
  world.cave: Grottes luisantes
  world.forge: La Forge
  world.night: Ville endormie
  world.desert: Désert du soir
  world.ice: Glaces boréales
  world.jungle: Jungle du temple
  world.sky: Îles de l’aube
  world.autumn: Val des érables
  world.reef: Récif de corail
  world.clockwork: L’Horlogerie

  skill.climb: Grimper
  skill.glide: Planer
  skill.burst: Éclater
  skill.block: Bloquer
  skill.build: Bâtir
  skill.bash: Percer
  skill.mine: Piocher
  skill.dig: Creuser
  about.climb: Il grimpe désormais à tous les murs, mais lâche prise sous un surplomb.
  about.glide: Il descend désormais en douceur, de n’importe quelle hauteur.
  about.burst: Après trois secondes, il éclate et laisse un cratère. Il est perdu, mais les autres n’ont rien.
  about.block: Il reste sur place et fait faire demi-tour aux autres.
  about.build: Il pose un escalier de douze briques.
  about.bash: Il perce un tunnel tout droit dans un mur.
  about.mine: Il pioche un tunnel en pente, vers le bas.
  about.dig: Il creuse tout droit vers le bas.

  state.walk: Marche
  state.fall: Tombe
  state.climb: Grimpe
  state.pull_up: Grimpe
  state.glide: Plane
  state.block: Bloque
  state.build: Bâtit
  state.shrug: Plus de briques
  state.bash: Perce
  state.mine: Pioche
  state.dig: Creuse

  count.out: Dehors
  count.home: Rentrés
  count.needed: Objectif

  action.give: Donner le talent
  action.next_lumikin: Lumikin suivant
  action.previous_lumikin: Lumikin précédent
  action.next_skill: Talent suivant
  action.previous_skill: Talent précédent
  action.facing: Préférer un sens de marche
  action.skill_climb: Choisir Grimper
  action.skill_glide: Choisir Planer
  action.skill_burst: Choisir Éclater
  action.skill_block: Choisir Bloquer
  action.skill_build: Choisir Bâtir
  action.skill_bash: Choisir Percer
  action.skill_mine: Choisir Piocher
  action.skill_dig: Choisir Creuser
  action.pause: Pause
  action.fast: Accélérer
  action.rewind: Maintenir pour rembobiner
  action.step_back: Un pas en arrière
  action.step_on: Un pas en avant
  action.undo: Annuler le dernier ordre
  action.restart: Recommencer
  action.hint: Indice
  action.accept: Accepter une proposition
  action.menu: Menu
  action.scroll_left: Regarder à gauche
  action.scroll_right: Regarder à droite
  action.scroll_up: Regarder en haut
  action.scroll_down: Regarder en bas
  action.zoom_in: Zoom avant
  action.zoom_out: Zoom arrière
  action.plain: Vue simple
  action.turn_left: Tourner la vue à gauche
  action.turn_right: Tourner la vue à droite
  tool.timeline: Fais glisser pour voyager dans le temps. Les points sont tes ordres.
  tool.map: Tout le niveau. Choisis un endroit à regarder.
  tool.zoom: Zoom

  tip.pause: Tu peux donner des ordres pendant la pause. Les outils du haut font voyager dans le temps.
  tip.wide: Ce niveau est plus large que l’écran. Fais-le glisser, ou utilise la carte en haut.
  tip.wide_keys: "Ce niveau est plus large que l’écran. Explore-le avec {left} et {right}."
  tip.aim: "{previous} et {next} choisissent un Lumikin, {skill} change de talent et {give} le donne."
  tip.lost: Une lumière s’est éteinte. Maintiens le bouton pour rembobiner et essaie autrement.
  tip.restart: C’est reparti. « Annuler », parmi les outils de la pause, ramène ton dernier essai.
  tip.steel: Rien ne traverse l’acier.
  tip.oneway: Le sol à flèches ne se perce et ne se pioche que dans le sens des flèches.
  tip.trap: Un piège attrape un Lumikin, puis se repose deux secondes.
  tip.hint: Besoin d’aide ? Le bouton en haut à gauche donne un indice.

  offer.watching: Tu regardes. Donne un ordre quand tu veux pour prendre la main.
  offer.take_over: Prendre la main
  offer.won: Il y en a assez à la maison !
  offer.finish: Terminer
  offer.blockers: Il ne reste que des bloqueurs.
  offer.end: Finir le niveau
  offer.doomed: Trop de Lumikins sont perdus pour gagner.
  offer.rewind: Rembobiner
  run.undecided: "Indéterminé : la partie est trop longue pour être jouée jusqu’au bout."

  hint.none: Regarde où la troupe doit aller, et ce qui lui barre la route.
  hint.skills: "On peut gagner avec : {skills}."
  hint.thinking: Je réfléchis…
  hint.coming: "Ensuite vient « {skill} », à l’anneau. Le jeu s’y arrêtera pour toi."
  hint.now: "Donne maintenant « {skill} » au Lumikin dans l’anneau."
  hint.followed: Bien. Demande le coup suivant, ou continue.
  hint.wait: Il n’y a plus rien à faire. Laisse-les rentrer.
  hint.rewind: Aucune victoire trouvée d’ici, mais il y en a une en revenant en arrière.
  hint.unknown: Indéterminé. Aucune victoire trouvée à temps.
  hint.more: Plus d’aide
  hint.next: Coup suivant

  pause.title: Pause
  pause.resume: Continuer
  pause.end: Finir le niveau
  pause.best: Voir mon record
  pause.solution: Voir la solution
  pause.levels: Niveaux

  result.won: Enfin à la maison !
  result.all: Tout le monde est rentré !
  result.lost: Pas cette fois
  result.watched: Voilà une façon de rentrer
  result.count: "À la maison : {saved} sur {total}. Objectif : {needed}."
  result.comfort: Rien n’est perdu pour de bon. Rembobine et essaie autrement.
  result.next: Niveau suivant
  result.watch: Revoir
  result.try: À toi d’essayer
  medal_win: Victoire
  medal_saved: "À ramener : {saved}"
  medal_skills: "Talents : {skills} au plus"
  medal_undecided: Indéterminé

  title.own: Mes niveaux
  title.editor: Éditeur
  levels.own: Mes niveaux
  levels.campaign: Aventure
  levels.pick: Choisis lequel modifier
  levels.new: Nouveau niveau
  levels.new_about: Crée un niveau, ou dépose un fichier de niveau sur cette fenêtre pour y jouer.
  levels.folder: Dossier
  levels.broken: Impossible à ouvrir
  pause.editor: Vers l’éditeur

  editor.title: Éditeur
  editor.new_name: Nouveau niveau
  editor.begin: Choisis un outil en bas et dessine, ou déplace ce qui est déjà là.
  editor.draw_it: Fais glisser pour le dessiner.
  editor.place_it: Choisis sa place.
  editor.select: Choisir et déplacer. Choisis encore le même endroit pour ce qui est derrière.
  editor.rect: Rectangle
  editor.ellipse: Ellipse
  editor.polygon: Forme à angles
  editor.curve: Forme arrondie
  editor.stroke: Trait épais, pour les branches et les tuyaux
  editor.hatch: Trappe
  editor.exit: Sortie
  editor.trap: Piège
  editor.pool: Bassin
  editor.scenery: Décor, juste pour les yeux
  editor.undo: Annuler
  editor.redo: Rétablir
  editor.settings: Réglages du niveau
  editor.check: Vérifier qu’on peut gagner, et chercher un raccourci
  editor.play: L’essayer
  editor.menu: Enregistrer, ouvrir ou quitter
  editor.material: Sa matière
  editor.skin: Son aspect
  editor.behind: Sol solide, ou mur de fond juste pour les yeux
  editor.thinner: Plus fin
  editor.thicker: Plus épais
  editor.liquid: Ce qui le remplit
  editor.facing: Le sens dans lequel ils partent
  editor.kind: Ce qu’il montre
  editor.flip: Miroir
  editor.duplicate: Dupliquer
  editor.lower: Mettre derrière
  editor.raise: Mettre devant
  editor.delete: Supprimer
  editor.grid: Aligner sur la grille
  editor.zoom: Zoom
  editor.won: Tu as gagné !
  editor.keep: Garder comme solution
  editor.kept: C’est maintenant la solution du niveau.
  editor.save: Enregistrer
  editor.save_copy: Enregistrer une copie
  editor.new: Nouveau niveau
  editor.open: Ouvrir ou copier un niveau
  editor.leave: Quitter l’éditeur
  editor.saved: "Enregistré sous {file}."
  editor.not_saved: "Non enregistré : {cause}"
  editor.unsaved: Enregistrer ?
  editor.discard: Abandonner
  editor.overwrite_title: Remplacer le fichier ?
  editor.overwrite: Il a été écrit à la main, ou a changé depuis son ouverture. Ses commentaires et ses changements seraient perdus.
  editor.replace: Remplacer
  editor.rescue_title: Travail non enregistré
  editor.rescue: "Tes changements dans « {name} » n’ont pas été enregistrés."
  editor.restore: Les récupérer

  check.solution_broken: La solution gardée ne gagne plus.
  check.record_broken: "La solution gardée « {name} » ne gagne plus."
  check.running: Je cherche…
  check.win: "On peut gagner. Talents utilisés : {skills}."
  check.shortcut: "Il y a un raccourci. Talents utilisés : {skills}, contre {own} pour toi."
  check.no_shortcut: Ta solution gagne, et aucun raccourci n’a été trouvé à temps.
  check.no_win: Indéterminé. Aucune victoire trouvée à temps. Il y en a peut-être une quand même.
  check.watch: Regarder

  setting.name: Nom
  setting.guide: Consigne
  setting.hint: Indice
  setting.world: Monde
  setting.roughen: Sol irrégulier
  setting.width: Largeur
  setting.width_blocked: Une trappe, une sortie ou un piège serait hors du niveau. Déplace-le d’abord vers la gauche.
  setting.lumikins: Lumikins
  setting.save: Objectif
  setting.interval: Intervalle

  material.air: Air
  material.earth: Terre
  material.steel: Acier
  material.oneway-left: Sens unique ←
  material.oneway-right: Sens unique →
  skin.soil: Terreau
  skin.rock: Roche
  skin.wood: Bois
  skin.masonry: Briques
  skin.foliage: Feuilles
  skin.metal: Tôle
  layer.solid: Solide
  layer.behind: Mur de fond
  liquid.water: Eau
  liquid.lava: Lave
  liquid.acid: Acide
  liquid.tar: Goudron
  facing.left: ← Gauche
  facing.right: Droite →
  scenery.tree: Arbre
  scenery.bush: Buisson
  scenery.rock: Rocher
  scenery.lamp: Lampe
  scenery.post: Poteau
  scenery.ruin: Ruine
  scenery.banner: Bannière
  scenery.relic: Relique
  action.redo: Rétablir dans l’éditeur
  action.delete: Supprimer dans l’éditeur

  level.first-light.name: Première lueur
  level.first-light.guide: La maison, c’est la porte qui brille en bas. Choisis « Creuser », puis n’importe quel Lumikin.
  level.first-light.hint: Un seul puits dans le talus suffit pour tout le monde.
  level.the-fallen-giant.name: Le géant tombé
  level.the-fallen-giant.guide: « Percer » ouvre un tunnel à plat. Choisis-le, puis un Lumikin qui arrive près du bois.
  level.the-fallen-giant.hint: Le tronc est creux, mais fermé aux deux bouts.
  level.the-old-mill.name: Le vieux moulin
  level.the-old-mill.guide: « Bâtir » pose un escalier. Choisis encore le même bâtisseur avant qu’il s’arrête, et l’escalier s’allonge.
  level.the-old-mill.hint: Un escalier franchit le ravin, mais il en faut deux de suite pour le moulin, en partant de la lampe.
  level.still-water.name: L’eau qui dort
  level.still-water.guide: Un bloqueur reste sur place et renvoie les autres. Choisis « Bloquer » avant que quelqu’un arrive au bord.
  level.still-water.hint: Deux corniches finissent au-dessus de l’eau, et chacune a besoin de son bloqueur.
  level.down-like-thistles.name: Comme des pissenlits
  level.down-like-thistles.guide: Les grandes chutes sont fatales, mais « Planer » dure toujours. Donne-le à chaque Lumikin, puis perce une sortie.
  level.down-like-thistles.hint: Distribue d’abord « Planer », tant que tous sont à l’abri derrière le pilier.
  level.the-sealed-tomb.name: Le tombeau scellé
  level.the-sealed-tomb.guide: "« Piocher » ouvre une pente vers le bas, devant le Lumikin. Aucun outil n’entame l’acier : vise à côté."
  level.the-sealed-tomb.hint: Commence près du brasero pour passer sous la porte, puis cherche où le sol de la galerie n’est pas en acier.
  level.behind-the-fall.name: Derrière la cascade
  level.behind-the-fall.guide: « Grimper » dure toujours et franchit tous les murs, mais pas les surplombs. Perce jusqu’à un meilleur mur.
  level.behind-the-fall.hint: Derrière la cascade du haut, il y a une cheminée où rien ne gêne.
  level.a-short-fuse.name: Mèche courte
  level.a-short-fuse.guide: « Éclater » coûte un Lumikin et ouvre un trou trois secondes plus tard. Un bloqueur, lui, reste bien en place.
  level.a-short-fuse.hint: Ouvre d’abord le plancher, puis place un bloqueur contre le mur de briques et fais-le éclater.
  level.the-geode.name: La géode
  level.the-geode.hint: Sans bloqueur, un petit trou retient aussi bien la troupe, si quelque chose arrête celui qui creuse.
  level.the-back-door.name: La porte de derrière
  level.the-back-door.hint: La tour ne cède que de l’autre côté, et un bâtisseur qui touche un toit fait demi-tour.
  level.nobody-left-behind.name: On n’oublie personne
  level.nobody-left-behind.hint: "Un bloqueur repart quand son sol disparaît : place-le là où un tunnel passera juste dessous."
  level.the-wreck.name: L’épave
  level.the-wreck.hint: Une chute est plus courte si elle part de plus bas, et encore plus si elle finit plus haut.
  level.barn-and-bough.name: La grange et la branche
  level.barn-and-bough.hint: Un escalier a besoin d’un obstacle pour tourner, et un bloqueur peut se tenir sur un escalier.
  level.the-high-road.name: Le chemin d’en haut
  level.the-high-road.hint: Compte les trous avant de partir, et n’oublie pas qu’on peut passer sous une porte.
  level.duet.name: Duo
  level.duet.hint: Aucune troupe ne peut se libérer seule, et un tunnel peut ôter le sol sous les pieds d’un autre.
  level.thin-ice.name: Glace fragile
  level.thin-ice.hint: "Un nouveau talent arrête le travail en cours : pas besoin de finir les tunnels."
  level.safety-in-numbers.name: L’union fait la force
  level.safety-in-numbers.hint: Un piège se repose après chaque prise, et creuser longtemps laisse à tous le temps d’arriver.
  level.up-to-the-bell.name: Jusqu’à la cloche
  level.up-to-the-bell.hint: Un tunnel qui descend peut aussi se remonter, tant que celui qui pioche ne rentre pas avant.
  level.the-idols-brow.name: Le front de l’idole
  level.the-idols-brow.hint: Un escalier qui touche un mur fait tourner son bâtisseur, puis tous ceux qui grimpent par-dessous.
  level.a-spark-in-the-dark.name: Étincelle dans le noir
  level.a-spark-in-the-dark.hint: Pour percer, il faut un endroit où se tenir, et une mèche brûle encore pendant une chute.
  level.the-winding-shell.name: Le coquillage
  level.the-winding-shell.hint: Celui qui pioche et rencontre un bloqueur fait demi-tour et continue de piocher.
  level.halfway-each.name: Chacun sa moitié
  level.halfway-each.hint: Bâtis depuis les deux bords, et laisse finir en premier celui qui peut survivre à la chute.
  level.the-stone-curtain.name: Le rideau de pierre
  level.the-stone-curtain.hint: Un escalier qui finit contre une stalactite forme un mur, et un mur, ça se perce.
  level.the-last-hour.name: La dernière heure
  level.the-last-hour.hint: "La troupe doit descendre à travers la poutre : envoie quelqu’un de l’autre côté tant qu’elle est là."
