# Ukrainian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Люмікіни
  game.description: Роздавай уміння ліхтарикам-мандрівникам і допоможи їм дістатися додому. Лагідна головоломка в одинадцяти світах.
  options.hd: HD-графіка

  title.play: Грати
  levels.title: Обери рівень
  levels.locked: Пройди більше рівнів, щоб відкрити цей.
  levels.best: "Рекорд: удома {saved} із {total}. Витрачено вмінь: {skills}."
  levels.goal: "Приведи додому {needed} із {total}."

  world.forest: Місячний ліс
  world.cave: Сяйливі печери
  world.forge: Кузня
  world.night: Сонне місто
  world.desert: Вечірня пустеля
  world.ice: Полярна крига
  world.jungle: Храм джунглів
  world.sky: Острови зорі
  world.autumn: Кленова долина
  world.reef: Кораловий риф
  world.clockwork: Вежа годинника

  skill.climb: Лазити
  skill.glide: Ширяти
  skill.burst: Вибух
  skill.block: Вартувати
  skill.build: Будувати
  skill.bash: Пробивати
  skill.mine: Рубати
  skill.dig: Копати
  about.climb: Відтепер він вилазить на кожну стіну, але зривається під виступом.
  about.glide: Відтепер він плавно спускається з будь-якої висоти.
  about.burst: За три секунди він вибухає й залишає вирву. Він зникає, але інші лишаються цілі.
  about.block: Він стоїть на місці й розвертає інших.
  about.build: Він будує сходи з дванадцяти цеглин.
  about.bash: Він пробиває тунель просто крізь стіну.
  about.mine: Він рубає тунель навскіс униз.
  about.dig: Він копає просто вниз.

  state.walk: Іде
  state.fall: Падає
  state.climb: Лізе
  state.pull_up: Лізе
  state.glide: Ширяє
  state.block: Вартує
  state.build: Будує
  state.shrug: Немає цеглин
  state.bash: Пробиває
  state.mine: Рубає
  state.dig: Копає

  count.out: У дорозі
  count.home: Удома
  count.needed: Треба

  action.give: Дати вміння
  action.next_lumikin: Наступний люмікін
  action.previous_lumikin: Попередній люмікін
  action.next_skill: Наступне вміння
  action.previous_skill: Попереднє вміння
  action.facing: Обирати тих, хто йде в один бік
  action.skill_climb: Обрати «Лазити»
  action.skill_glide: Обрати «Ширяти»
  action.skill_burst: Обрати «Вибух»
  action.skill_block: Обрати «Вартувати»
  action.skill_build: Обрати «Будувати»
  action.skill_bash: Обрати «Пробивати»
  action.skill_mine: Обрати «Рубати»
  action.skill_dig: Обрати «Копати»
  action.pause: Пауза
  action.fast: Швидше
  action.rewind: Утримуй, щоб відмотати
  action.step_back: Крок назад
  action.step_on: Крок уперед
  action.undo: Скасувати останній наказ
  action.restart: Спочатку
  action.hint: Підказка
  action.accept: Прийняти пропозицію
  action.menu: Меню
  action.scroll_left: Глянути ліворуч
  action.scroll_right: Глянути праворуч
  action.scroll_up: Глянути вгору
  action.scroll_down: Глянути вниз
  action.zoom_in: Наблизити
  action.zoom_out: Віддалити
  action.plain: Простий вигляд
  action.turn_left: Повернути огляд ліворуч
  action.turn_right: Повернути огляд праворуч
  tool.timeline: Тягни, щоб рухатися в часі. Крапки — це твої накази.
  tool.map: Увесь рівень. Обери, куди подивитися.
  tool.zoom: Масштаб

  tip.pause: Накази можна давати й на паузі. Кнопки вгорі рухають час.
  tip.wide: Цей рівень ширший за екран. Потягни його або скористайся мапою вгорі.
  tip.wide_keys: "Цей рівень ширший за екран. Роздивися за допомогою {left} і {right}."
  tip.aim: "{previous} і {next} обирають люмікіна, {skill} змінює вміння, а {give} дає його."
  tip.lost: Вогник згас. Утримуй кнопку перемотування і спробуй інакше.
  tip.restart: Починаємо спочатку. Кнопка скасування, яку видно на паузі, поверне минулу спробу.
  tip.steel: Сталь нічим не пробити.
  tip.oneway: Землю зі стрілками можна пробивати й рубати лише за стрілками.
  tip.trap: Пастка хапає одного люмікіна, а потім дві секунди відпочиває.
  tip.hint: Не виходить? Кнопка вгорі ліворуч дасть підказку.

  offer.watching: Ти дивишся запис. Дай наказ будь-якої миті, щоб грати далі.
  offer.take_over: Грати далі
  offer.won: Удома вже досить!
  offer.finish: Завершити
  offer.blockers: Лишилися тільки вартові.
  offer.end: Закінчити рівень
  offer.doomed: Втрат забагато для перемоги.
  offer.rewind: Відмотати
  run.undecided: "Не визначено: партія задовга, щоб дограти її до кінця."

  hint.none: Подивися, куди всім треба дістатися і що їм заважає.
  hint.skills: "Для перемоги вистачить ось чого: {skills}."
  hint.thinking: Думаю…
  hint.coming: "Далі — «{skill}», там, де кільце. Гра сама там зупиниться."
  hint.now: "Тепер дай уміння «{skill}» люмікінові в кільці."
  hint.followed: Добре. Спитай про наступний хід або грай далі.
  hint.wait: Більше нічого не треба. Нехай ідуть додому.
  hint.rewind: Звідси перемоги не знайшлося, але вона є, якщо повернутися назад.
  hint.unknown: Не визначено. За цей час перемоги не знайшлося.
  hint.more: Ще підказка
  hint.next: Наступний хід

  pause.title: Пауза
  pause.resume: Грати далі
  pause.end: Закінчити рівень
  pause.best: Дивитися мій рекорд
  pause.solution: Дивитися розв’язок
  pause.levels: Рівні

  result.won: Нарешті вдома!
  result.all: Усі вдома!
  result.lost: Не цього разу
  result.watched: Ось один зі шляхів додому
  result.count: "Удома: {saved} із {total}. Треба: {needed}."
  result.comfort: Ніщо не зникає назавжди. Відмотай назад і спробуй інакше.
  result.next: Наступний рівень
  result.watch: Повтор
  result.try: Тепер ти
  medal_win: Перемога
  medal_saved: "Привести додому: {saved}"
  medal_skills: "Умінь: щонайбільше {skills}"
  medal_undecided: Не визначено

  title.own: Мої рівні
  title.editor: Редактор
  levels.own: Мої рівні
  levels.campaign: Пригода
  levels.pick: Який рівень змінити?
  levels.new: Новий рівень
  levels.new_about: Створи рівень або перетягни файл рівня в це вікно, щоб зіграти.
  levels.folder: Тека
  levels.broken: Не відкривається
  pause.editor: У редактор

  editor.title: Редактор
  editor.new_name: Новий рівень
  editor.begin: Обери внизу інструмент і малюй або рухай те, що вже є.
  editor.draw_it: Потягни, щоб намалювати.
  editor.place_it: Обери місце.
  editor.select: Обрати й пересунути. Обери те саме місце ще раз, щоб узяти те, що позаду.
  editor.rect: Прямокутник
  editor.ellipse: Еліпс
  editor.polygon: Фігура з кутами
  editor.curve: Плавна фігура
  editor.stroke: Товста лінія — для гілок і труб
  editor.hatch: Люк
  editor.exit: Вихід
  editor.trap: Пастка
  editor.pool: Водойма
  editor.scenery: Прикраса, просто для краси
  editor.undo: Скасувати
  editor.redo: Повернути
  editor.settings: Налаштування рівня
  editor.check: Перевірити, чи можна перемогти, і пошукати коротший шлях
  editor.play: Зіграти
  editor.menu: Зберегти, відкрити або вийти
  editor.material: З чого це зроблено
  editor.skin: Який це має вигляд
  editor.behind: Тверда земля або тло, просто для краси
  editor.thinner: Тонше
  editor.thicker: Товще
  editor.liquid: Що в ній налито
  editor.facing: Куди вони йдуть спершу
  editor.kind: Що зображено
  editor.flip: Віддзеркалити
  editor.duplicate: Зробити копію
  editor.lower: На задній план
  editor.raise: На передній план
  editor.delete: Видалити
  editor.grid: Рівняти за сіткою
  editor.zoom: Масштаб
  editor.won: Перемога!
  editor.keep: Лишити як розв’язок
  editor.kept: Тепер це розв’язок рівня.
  editor.save: Зберегти
  editor.save_copy: Зберегти копію
  editor.new: Новий рівень
  editor.open: Відкрити або скопіювати
  editor.leave: Вийти з редактора
  editor.saved: "Збережено як {file}."
  editor.not_saved: "Не збережено: {cause}"
  editor.unsaved: Зберегти зміни?
  editor.discard: Не зберігати
  editor.overwrite_title: Замінити файл?
  editor.overwrite: Його написано вручну або змінено після відкриття. Його коментарі та зміни зникнуть.
  editor.replace: Замінити
  editor.rescue_title: Роботу не збережено
  editor.rescue: "Твої зміни в рівні «{name}» не було збережено."
  editor.restore: Повернути їх

  check.solution_broken: Збережений розв’язок більше не виграє.
  check.record_broken: "Збережений розв’язок «{name}» більше не виграє."
  check.running: Шукаю…
  check.win: "Перемогти можна. Витрачено вмінь: {skills}."
  check.shortcut: "Є коротший шлях. Витрачено вмінь: {skills}, а в тебе: {own}."
  check.no_shortcut: Твій розв’язок перемагає, а коротшого шляху за цей час не знайшлося.
  check.no_win: Не визначено. За цей час перемоги не знайшлося. Та, можливо, вона є.
  check.watch: Подивитися

  setting.name: Назва
  setting.guide: Пояснення
  setting.hint: Підказка
  setting.world: Світ
  setting.roughen: Нерівна земля
  setting.width: Ширина
  setting.width_blocked: Люк, вихід або пастка опиниться за краєм рівня. Спершу посунь їх ліворуч.
  setting.lumikins: Люмікіни
  setting.save: Треба
  setting.interval: Інтервал

  material.air: Повітря
  material.earth: Земля
  material.steel: Сталь
  material.oneway-left: Лише ←
  material.oneway-right: Лише →
  skin.soil: Ґрунт
  skin.rock: Камінь
  skin.wood: Деревина
  skin.masonry: Мур
  skin.foliage: Листя
  skin.metal: Бляха
  layer.solid: Тверде
  layer.behind: Тло
  liquid.water: Вода
  liquid.lava: Лава
  liquid.acid: Кислота
  liquid.tar: Смола
  facing.left: ← Ліворуч
  facing.right: Праворуч →
  scenery.tree: Дерево
  scenery.bush: Кущ
  scenery.rock: Камінь
  scenery.lamp: Ліхтар
  scenery.post: Стовп
  scenery.ruin: Руїни
  scenery.banner: Прапор
  scenery.relic: Реліквія
  action.redo: Повернути в редакторі
  action.delete: Видалити в редакторі

  level.first-light.name: Перше світло
  level.first-light.guide: Дім — це двері, що світяться внизу. Обери «Копати», а потім будь-якого люмікіна.
  level.first-light.hint: Одного колодязя в насипі вистачить на всіх.
  level.the-fallen-giant.name: Повалений велетень
  level.the-fallen-giant.guide: «Пробивати» робить рівний тунель. Обери це вміння, а потім люмікіна, який підходить до колоди.
  level.the-fallen-giant.hint: Колода порожня всередині, але закрита з обох кінців.
  level.the-old-mill.name: Старий млин
  level.the-old-mill.guide: «Будувати» кладе сходи. Обери того самого будівельника ще раз, доки він не закінчив, і сходи подовшають.
  level.the-old-mill.hint: Через яр вистачить одних сходів, а до млина треба двоє поспіль, починаючи від ліхтаря.
  level.still-water.name: Тиха вода
  level.still-water.guide: Вартовий стоїть на місці й розвертає інших. Обери «Вартувати», доки ніхто не дійшов до краю.
  level.still-water.hint: Два уступи обриваються над водою, і кожному потрібен свій вартовий.
  level.down-like-thistles.name: Наче кульбабки
  level.down-like-thistles.guide: Падати з висоти небезпечно, але «Ширяти» лишається назавжди. Дай це вміння кожному, а тоді пробий вихід.
  level.down-like-thistles.hint: Спершу роздай «Ширяти», доки всі в безпеці за колоною.
  level.the-sealed-tomb.name: Замкнена гробниця
  level.the-sealed-tomb.guide: «Рубати» веде навскіс униз, туди, куди дивиться люмікін. Сталь нічим не взяти, тож цілься повз неї.
  level.the-sealed-tomb.hint: Почни біля жаровні, щоб пройти під дверима, а тоді знайди, де підлога галереї не сталева.
  level.behind-the-fall.name: За водоспадом
  level.behind-the-fall.guide: «Лазити» лишається назавжди й долає будь-яку стіну, але не виступ. Пробий шлях до кращої стіни.
  level.behind-the-fall.hint: За верхнім водоспадом є розколина, де ніщо не заважає.
  level.a-short-fuse.name: Короткий ґніт
  level.a-short-fuse.guide: «Вибух» коштує одного люмікіна й за три секунди робить діру. Вартовий при цьому не зрушить з місця.
  level.a-short-fuse.hint: Спершу відкрий дерев’яну підлогу, тоді постав вартового біля цегляної стіни й підірви його.
  level.the-geode.name: Жеода
  level.the-geode.hint: Якщо вартового немає, усіх утримає й неглибока яма — аби щось зупинило того, хто копає.
  level.the-back-door.name: Чорний хід
  level.the-back-door.hint: Вежа піддається лише з іншого боку, а будівельник, упершись у дах, розвертається.
  level.nobody-left-behind.name: Нікого не лишимо
  level.nobody-left-behind.hint: Вартовий знову йде, коли втрачає опору. Постав його там, де просто під ним пройде тунель.
  level.the-wreck.name: Затонулий корабель
  level.the-wreck.hint: Падіння коротше, якщо почати його нижче, і ще коротше, якщо закінчити його вище.
  level.barn-and-bough.name: Клуня і гілка
  level.barn-and-bough.hint: Сходам треба об щось розвернутися, а вартовий може стояти й на сходах.
  level.the-high-road.name: Верхня дорога
  level.the-high-road.hint: "Порахуй провалля, перш ніж рушати, і пам’ятай: під брамою теж можна пройти."
  level.duet.name: Дует
  level.duet.hint: Жоден гурт не вибереться сам, а тунель може забрати підлогу з-під інших.
  level.thin-ice.name: Тонка крига
  level.thin-ice.hint: Нове вміння перериває попередню роботу, тож тунель не обов’язково закінчувати.
  level.safety-in-numbers.name: Разом не страшно
  level.safety-in-numbers.hint: Пастка відпочиває після кожної здобичі, а доки один довго копає, інші встигнуть підійти.
  level.up-to-the-bell.name: Угору, до дзвона
  level.up-to-the-bell.hint: Тунелем, прорубаним униз, можна піднятися, якщо той, хто рубає, не піде додому раніше.
  level.the-idols-brow.name: Чоло ідола
  level.the-idols-brow.hint: Сходи, що торкаються стіни, розвертають будівельника, а потім і всіх, хто лізе під ними.
  level.a-spark-in-the-dark.name: Іскра в темряві
  level.a-spark-in-the-dark.hint: Щоб пробивати, треба на чомусь стояти, а ґніт горить і під час падіння.
  level.the-winding-shell.name: Кручена мушля
  level.the-winding-shell.hint: Той, хто рубає, зустрівши вартового, розвертається й рубає далі.
  level.halfway-each.name: Кожному половина
  level.halfway-each.hint: Будуй з обох боків, і нехай першим закінчить той, кому не страшно впасти.
  level.the-stone-curtain.name: Кам’яна завіса
  level.the-stone-curtain.hint: Сходи, що впираються в сталактит, утворюють стіну, а стіну можна пробити.
  level.the-last-hour.name: Остання година
  level.the-last-hour.hint: Усім треба спуститися крізь дерев’яну балку, тож відправ когось по ній, доки вона ціла.
