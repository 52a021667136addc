# Polish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikiny
  game.description: Rozdawaj zdolności gromadce chodzących latarenek, aby dość wiele z nich wróciło do domu. Spokojna łamigłówka w jedenastu światach.
  options.hd: Grafika HD

  title.play: Graj
  levels.title: Wybierz poziom
  levels.locked: Wygraj więcej poziomów, aby otworzyć ten.
  levels.best: "Rekord: {saved} z {total} w domu. Użyte zdolności: {skills}."
  levels.goal: "Zaprowadź do domu {needed} z {total}."

  world.forest: Księżycowy las
  world.cave: Lśniące jaskinie
  world.forge: Kuźnia
  world.night: Śpiące miasto
  world.desert: Pustynia zmroku
  world.ice: Lody zorzy
  world.jungle: Stara dżungla
  world.sky: Wyspy świtu
  world.autumn: Dolina klonów
  world.reef: Rafa koralowa
  world.clockwork: Wielki zegar

  skill.climb: Wspinanie
  skill.glide: Szybowanie
  skill.burst: Wybuch
  skill.block: Blokada
  skill.build: Budowanie
  skill.bash: Przebijanie
  skill.mine: Drążenie
  skill.dig: Kopanie
  about.climb: Odtąd wspina się na każdą ścianę, ale pod nawisem odpada.
  about.glide: Odtąd bezpiecznie szybuje z każdej wysokości.
  about.burst: Po trzech sekundach wybucha i zostawia krater. Przepada, ale innym nic się nie dzieje.
  about.block: Stoi w miejscu i zawraca pozostałych.
  about.build: Układa schody z dwunastu cegieł.
  about.bash: Przebija tunel prosto przez ścianę.
  about.mine: Drąży tunel ukośnie w dół.
  about.dig: Kopie prosto w dół.

  state.walk: Idzie
  state.fall: Spada
  state.climb: Wspina się
  state.pull_up: Wspina się
  state.glide: Szybuje
  state.block: Blokuje
  state.build: Buduje
  state.shrug: Brak cegieł
  state.bash: Przebija
  state.mine: Drąży
  state.dig: Kopie

  count.out: W drodze
  count.home: W domu
  count.needed: Cel

  action.give: Daj zdolność
  action.next_lumikin: Następny Lumikin
  action.previous_lumikin: Poprzedni Lumikin
  action.next_skill: Następna zdolność
  action.previous_skill: Poprzednia zdolność
  action.facing: Wybieraj idących w jedną stronę
  action.skill_climb: "Wybierz: Wspinanie"
  action.skill_glide: "Wybierz: Szybowanie"
  action.skill_burst: "Wybierz: Wybuch"
  action.skill_block: "Wybierz: Blokada"
  action.skill_build: "Wybierz: Budowanie"
  action.skill_bash: "Wybierz: Przebijanie"
  action.skill_mine: "Wybierz: Drążenie"
  action.skill_dig: "Wybierz: Kopanie"
  action.pause: Pauza
  action.fast: Szybciej
  action.rewind: Przytrzymaj, aby cofać czas
  action.step_back: Krok wstecz
  action.step_on: Krok naprzód
  action.undo: Cofnij ostatni rozkaz
  action.restart: Od nowa
  action.hint: Podpowiedź
  action.accept: Przyjmij propozycję
  action.menu: Menu
  action.scroll_left: Spójrz w lewo
  action.scroll_right: Spójrz w prawo
  action.scroll_up: Spójrz w górę
  action.scroll_down: Spójrz w dół
  action.zoom_in: Przybliż
  action.zoom_out: Oddal
  action.plain: Prosty widok
  action.turn_left: Obróć widok w lewo
  action.turn_right: Obróć widok w prawo
  tool.timeline: Przeciągnij, aby podróżować w czasie. Kropki to twoje rozkazy.
  tool.map: Cały poziom. Wybierz miejsce, które chcesz zobaczyć.
  tool.zoom: Powiększenie

  tip.pause: Podczas pauzy też możesz wydawać rozkazy. Narzędzia u góry przesuwają czas.
  tip.wide: Ten poziom jest szerszy niż ekran. Przeciągnij go lub użyj mapy u góry.
  tip.wide_keys: "Ten poziom jest szerszy niż ekran. Rozejrzyj się za pomocą {left} i {right}."
  tip.aim: "{previous} i {next} wybierają Lumikina, {skill} zmienia zdolność, a {give} ją daje."
  tip.lost: Zgasło światełko. Przytrzymaj przycisk cofania czasu i spróbuj inaczej.
  tip.restart: Zaczynasz od nowa. „Cofnij” wśród narzędzi pauzy przywraca poprzednią próbę.
  tip.steel: Przez stal nic się nie przebije.
  tip.oneway: Ziemię ze strzałkami można przebijać i drążyć tylko w ich kierunku.
  tip.trap: Pułapka łapie jednego Lumikina, a potem odpoczywa dwie sekundy.
  tip.hint: Nie wiesz, co dalej? Przycisk w lewym górnym rogu da ci podpowiedź.

  offer.watching: Oglądasz. Wydaj rozkaz w dowolnej chwili, aby przejąć grę.
  offer.take_over: Przejmij
  offer.won: W domu jest ich już dość!
  offer.finish: Zakończ
  offer.blockers: Zostali tylko blokujący.
  offer.end: Zakończ poziom
  offer.doomed: Zbyt wiele przepadło, by wygrać.
  offer.rewind: Cofnij czas
  run.undecided: "Nierozstrzygnięte: rozgrywka jest za długa, by rozegrać ją do końca."

  hint.none: Zobacz, dokąd musi dojść gromadka i co stoi jej na drodze.
  hint.skills: "Do wygranej wystarczy: {skills}."
  hint.thinking: Myślę…
  hint.coming: "Następna zdolność to „{skill}”, przy kółku. Gra się tam dla ciebie zatrzyma."
  hint.now: "Teraz daj Lumikinowi w kółku zdolność „{skill}”."
  hint.followed: Dobrze. Poproś o następny ruch albo graj dalej.
  hint.wait: Nic więcej nie trzeba. Niech idą do domu.
  hint.rewind: Stąd nie znaleziono wygranej, ale z wcześniejszej chwili tak.
  hint.unknown: Nierozstrzygnięte. Nie znaleziono wygranej na czas.
  hint.more: Więcej pomocy
  hint.next: Następny ruch

  pause.title: Pauza
  pause.resume: Graj dalej
  pause.end: Zakończ poziom
  pause.best: Obejrzyj mój rekord
  pause.solution: Obejrzyj rozwiązanie
  pause.levels: Poziomy

  result.won: Nareszcie w domu!
  result.all: Wszyscy są w domu!
  result.lost: Nie tym razem
  result.watched: Oto jedna z dróg do domu
  result.count: "W domu: {saved} z {total}. Cel: {needed}."
  result.comfort: Nic nie przepada na zawsze. Cofnij czas i spróbuj inaczej.
  result.next: Następny poziom
  result.watch: Powtórka
  result.try: Teraz ty
  medal_win: Wygrana
  medal_saved: "Do domu: {saved}"
  medal_skills: "Zdolności: najwyżej {skills}"
  medal_undecided: Nierozstrzygnięte

  title.own: Moje poziomy
  title.editor: Edytor
  levels.own: Moje poziomy
  levels.campaign: Przygoda
  levels.pick: Wybierz poziom do edycji
  levels.new: Nowy poziom
  levels.new_about: Stwórz poziom albo upuść plik poziomu na to okno, aby w niego zagrać.
  levels.folder: Folder
  levels.broken: Nie da się otworzyć
  pause.editor: Do edytora

  editor.title: Edytor
  editor.new_name: Nowy poziom
  editor.begin: Wybierz narzędzie na dole i rysuj albo przeciągaj to, co już tu jest.
  editor.draw_it: Przeciągnij, aby narysować.
  editor.place_it: Wybierz miejsce.
  editor.select: Zaznacz i przesuń. Wybierz to samo miejsce ponownie, aby sięgnąć po to, co z tyłu.
  editor.rect: Prostokąt
  editor.ellipse: Elipsa
  editor.polygon: Kształt z rogami
  editor.curve: Gładki kształt
  editor.stroke: Gruba linia, na gałęzie i rury
  editor.hatch: Właz
  editor.exit: Wyjście
  editor.trap: Pułapka
  editor.pool: Sadzawka
  editor.scenery: Ozdoba, tylko do oglądania
  editor.undo: Cofnij
  editor.redo: Ponów
  editor.settings: Ustawienia poziomu
  editor.check: Sprawdź, czy da się wygrać, i poszukaj skrótu
  editor.play: Wypróbuj
  editor.menu: Zapisz, otwórz lub wyjdź
  editor.material: Z czego jest
  editor.skin: Jak wygląda
  editor.behind: Twardy grunt albo tło, tylko do oglądania
  editor.thinner: Cieniej
  editor.thicker: Grubiej
  editor.liquid: Co ją wypełnia
  editor.facing: W którą stronę idą na początku
  editor.kind: Co przedstawia
  editor.flip: Odbij
  editor.duplicate: Powiel
  editor.lower: Przesuń do tyłu
  editor.raise: Przesuń do przodu
  editor.delete: Usuń
  editor.grid: Przyciągaj do siatki
  editor.zoom: Powiększenie
  editor.won: Wygrana!
  editor.keep: Zachowaj jako rozwiązanie
  editor.kept: To jest teraz rozwiązanie poziomu.
  editor.save: Zapisz
  editor.save_copy: Zapisz kopię
  editor.new: Nowy poziom
  editor.open: Otwórz lub skopiuj poziom
  editor.leave: Wyjdź z edytora
  editor.saved: "Zapisano jako {file}."
  editor.not_saved: "Nie zapisano: {cause}"
  editor.unsaved: Zapisać zmiany?
  editor.discard: Odrzuć
  editor.overwrite_title: Zastąpić plik?
  editor.overwrite: Napisano go ręcznie albo zmienił się od otwarcia. Jego komentarze i zmiany przepadną.
  editor.replace: Zastąp
  editor.rescue_title: Niezapisana praca
  editor.rescue: "Twoje zmiany w poziomie „{name}” nie zostały zapisane."
  editor.restore: Przywróć je

  check.solution_broken: Zapisane rozwiązanie już nie wygrywa.
  check.record_broken: "Zapisane rozwiązanie „{name}” już nie wygrywa."
  check.running: Szukam…
  check.win: "Da się wygrać. Użyte zdolności: {skills}."
  check.shortcut: "Jest skrót. Użyte zdolności: {skills}, u ciebie: {own}."
  check.no_shortcut: Twoje rozwiązanie wygrywa, a skrótu nie znaleziono na czas.
  check.no_win: Nierozstrzygnięte. Nie znaleziono wygranej na czas. Może jednak istnieje.
  check.watch: Obejrzyj

  setting.name: Nazwa
  setting.guide: Instrukcja
  setting.hint: Podpowiedź
  setting.world: Świat
  setting.roughen: Nierówny grunt
  setting.width: Szerokość
  setting.width_blocked: Właz, wyjście lub pułapka znajdzie się poza poziomem. Najpierw przesuń je w lewo.
  setting.lumikins: Lumikiny
  setting.save: Cel
  setting.interval: Odstęp

  material.air: Powietrze
  material.earth: Ziemia
  material.steel: Stal
  material.oneway-left: Tylko w ←
  material.oneway-right: Tylko w →
  skin.soil: Gleba
  skin.rock: Skała
  skin.wood: Drewno
  skin.masonry: Mur
  skin.foliage: Liście
  skin.metal: Blacha
  layer.solid: Grunt
  layer.behind: Tło
  liquid.water: Woda
  liquid.lava: Lawa
  liquid.acid: Kwas
  liquid.tar: Smoła
  facing.left: ← W lewo
  facing.right: W prawo →
  scenery.tree: Drzewo
  scenery.bush: Krzak
  scenery.rock: Skała
  scenery.lamp: Latarnia
  scenery.post: Słup
  scenery.ruin: Ruina
  scenery.banner: Chorągiew
  scenery.relic: Relikt
  action.redo: Ponów w edytorze
  action.delete: Usuń w edytorze

  level.first-light.name: Pierwsze światło
  level.first-light.guide: Dom to świecące drzwi na dole. Wybierz „Kopanie”, a potem dowolnego Lumikina.
  level.first-light.hint: Jeden szyb przez skarpę wystarczy dla wszystkich.
  level.the-fallen-giant.name: Powalony olbrzym
  level.the-fallen-giant.guide: „Przebijanie” robi poziomy tunel. Wybierz je, a potem Lumikina, który zaraz dojdzie do drewna.
  level.the-fallen-giant.hint: Pień jest pusty w środku, ale zamknięty z obu stron.
  level.the-old-mill.name: Stary młyn
  level.the-old-mill.guide: „Budowanie” stawia schody. Wybierz tego samego budowniczego, zanim skończy, a schody się wydłużą.
  level.the-old-mill.hint: Jedne schody wystarczą nad jarem, ale do młyna trzeba dwóch z rzędu, zaczętych przy latarni.
  level.still-water.name: Cicha woda
  level.still-water.guide: Blokujący stoi w miejscu i zawraca innych. Wybierz „Blokadę”, zanim ktoś dojdzie do krawędzi.
  level.still-water.hint: Dwie półki kończą się nad wodą i każda potrzebuje własnego blokującego.
  level.down-like-thistles.name: Jak dmuchawce
  level.down-like-thistles.guide: Długi upadek źle się kończy, ale „Szybowanie” zostaje na zawsze. Daj je każdemu, a potem przebij wyjście.
  level.down-like-thistles.hint: Najpierw rozdaj „Szybowanie”, póki wszyscy są bezpieczni za filarem.
  level.the-sealed-tomb.name: Zamknięty grobowiec
  level.the-sealed-tomb.guide: „Drążenie” prowadzi ukośnie w dół, tam, gdzie patrzy Lumikin. Stali nic nie ruszy, więc celuj obok.
  level.the-sealed-tomb.hint: Zacznij przy palenisku, by przejść pod drzwiami, a potem znajdź, gdzie podłoga korytarza nie jest ze stali.
  level.behind-the-fall.name: Za wodospadem
  level.behind-the-fall.guide: „Wspinanie” zostaje na zawsze i pokona każdą ścianę, ale nie nawis. Przebij drogę do lepszej ściany.
  level.behind-the-fall.hint: Za górnym wodospadem jest komin, w którym nic nie przeszkadza.
  level.a-short-fuse.name: Krótki lont
  level.a-short-fuse.guide: „Wybuch” kosztuje Lumikina i po trzech sekundach robi dziurę. Blokujący zostanie przy tym na miejscu.
  level.a-short-fuse.hint: Najpierw otwórz drewnianą podłogę, potem postaw blokującego przy ceglanym murze i daj mu „Wybuch”.
  level.the-geode.name: Geoda
  level.the-geode.hint: Bez blokującego gromadkę zatrzyma też płytki dołek, jeśli coś przerwie kopanie.
  level.the-back-door.name: Tylne drzwi
  level.the-back-door.hint: Wieża ustąpi tylko z drugiej strony, a budowniczy, który trafi na dach, zawraca.
  level.nobody-left-behind.name: Nikt nie zostaje
  level.nobody-left-behind.hint: Blokujący rusza, gdy straci grunt, więc postaw go tam, gdzie tuż pod nim przejdzie tunel.
  level.the-wreck.name: Wrak
  level.the-wreck.hint: Upadek jest krótszy, gdy zaczyna się niżej, a jeszcze krótszy, gdy kończy się wyżej.
  level.barn-and-bough.name: Stodoła i konar
  level.barn-and-bough.hint: Schody muszą mieć na czym zawrócić, a blokujący może stać na schodach.
  level.the-high-road.name: Górna droga
  level.the-high-road.hint: Policz przepaście, zanim ruszysz, i pamiętaj, że pod bramą też da się przejść.
  level.duet.name: Duet
  level.duet.hint: Żadna gromadka nie uwolni się sama, a tunel może zabrać podłogę komuś innemu.
  level.thin-ice.name: Cienki lód
  level.thin-ice.hint: Nowa zdolność kończy starą pracę, więc żadnego tunelu nie trzeba kończyć.
  level.safety-in-numbers.name: W grupie raźniej
  level.safety-in-numbers.hint: Pułapka odpoczywa po każdej zdobyczy, a długie kopanie daje wszystkim czas, by dołączyć.
  level.up-to-the-bell.name: W górę, do dzwonu
  level.up-to-the-bell.hint: Tunelem drążonym w dół można wejść na górę, o ile drążący nie pójdzie wcześniej do domu.
  level.the-idols-brow.name: Czoło posągu
  level.the-idols-brow.hint: Schody, które dotykają ściany, zawracają budowniczego, a potem każdego, kto wspina się pod nimi.
  level.a-spark-in-the-dark.name: Iskra w ciemności
  level.a-spark-in-the-dark.hint: Do przebijania trzeba mieć na czym stanąć, a lont pali się także podczas spadania.
  level.the-winding-shell.name: Kręta muszla
  level.the-winding-shell.hint: Drążący, który spotka blokującego, zawraca i drąży dalej.
  level.halfway-each.name: Po połowie
  level.halfway-each.hint: Buduj z obu stron i pozwól skończyć najpierw temu, kto przetrwa upadek.
  level.the-stone-curtain.name: Kamienna kurtyna
  level.the-stone-curtain.hint: Schody kończące się na stalaktycie tworzą ścianę, a ścianę można przebić.
  level.the-last-hour.name: Ostatnia godzina
  level.the-last-hour.hint: Gromadka musi zejść przez drewnianą belkę, więc wyślij kogoś po niej, póki jeszcze jest.
