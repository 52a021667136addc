# Russian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Люмикины
  game.description: Раздавай умения шагающим фонарикам и помоги им добраться до дома. Добрая головоломка в одиннадцати мирах.
  options.hd: HD-графика

  title.play: Играть
  levels.title: Выбери уровень
  levels.locked: Пройди больше уровней, чтобы открыть этот.
  levels.best: "Рекорд: дома {saved} из {total}. Потрачено умений: {skills}."
  levels.goal: "Приведи домой {needed} из {total}."

  world.forest: Лунный лес
  world.cave: Пещеры огней
  world.forge: Кузница
  world.night: Спящий город
  world.desert: Пустыня заката
  world.ice: Полярные льды
  world.jungle: Храм в джунглях
  world.sky: Острова зари
  world.autumn: Долина клёнов
  world.reef: Мир кораллов
  world.clockwork: Часовая башня

  skill.climb: Лазать
  skill.glide: Парить
  skill.burst: Взрыв
  skill.block: Сторожить
  skill.build: Строить
  skill.bash: Пробивать
  skill.mine: Рубить
  skill.dig: Копать
  about.climb: Теперь он залезает на любую стену, но срывается под выступом.
  about.glide: Теперь он плавно спускается с любой высоты.
  about.burst: Через три секунды он взрывается и оставляет воронку. Он пропадает, но другие остаются целы.
  about.block: Он стоит на месте и разворачивает остальных.
  about.build: Он строит лестницу из двенадцати кирпичей.
  about.bash: Он пробивает туннель прямо сквозь стену.
  about.mine: Он рубит туннель наискось вниз.
  about.dig: Он копает прямо вниз.

  state.walk: Идёт
  state.fall: Падает
  state.climb: Лезет
  state.pull_up: Лезет
  state.glide: Парит
  state.block: Сторожит
  state.build: Строит
  state.shrug: Нет кирпичей
  state.bash: Пробивает
  state.mine: Рубит
  state.dig: Копает

  count.out: В пути
  count.home: Дома
  count.needed: Нужно

  action.give: Дать умение
  action.next_lumikin: Следующий люмикин
  action.previous_lumikin: Предыдущий люмикин
  action.next_skill: Следующее умение
  action.previous_skill: Предыдущее умение
  action.facing: Выбирать идущих в одну сторону
  action.skill_climb: Выбрать «Лазать»
  action.skill_glide: Выбрать «Парить»
  action.skill_burst: Выбрать «Взрыв»
  action.skill_block: Выбрать «Сторожить»
  action.skill_build: Выбрать «Строить»
  action.skill_bash: Выбрать «Пробивать»
  action.skill_mine: Выбрать «Рубить»
  action.skill_dig: Выбрать «Копать»
  action.pause: Пауза
  action.fast: Быстрее
  action.rewind: Удерживай, чтобы отмотать
  action.step_back: Шаг назад
  action.step_on: Шаг вперёд
  action.undo: Отменить последний приказ
  action.restart: Заново
  action.hint: Подсказка
  action.accept: Принять предложение
  action.menu: Меню
  action.scroll_left: Посмотреть влево
  action.scroll_right: Посмотреть вправо
  action.scroll_up: Посмотреть вверх
  action.scroll_down: Посмотреть вниз
  action.zoom_in: Приблизить
  action.zoom_out: Отдалить
  action.plain: Простой вид
  action.turn_left: Повернуть вид влево
  action.turn_right: Повернуть вид вправо
  tool.timeline: Тяни, чтобы двигаться во времени. Точки — это твои приказы.
  tool.map: Весь уровень. Выбери, куда посмотреть.
  tool.zoom: Масштаб

  tip.pause: Приказы можно давать и на паузе. Кнопки наверху двигают время.
  tip.wide: Этот уровень шире экрана. Потяни его или загляни в карту наверху.
  tip.wide_keys: "Этот уровень шире экрана. Осмотрись с помощью {left} и {right}."
  tip.aim: "{previous} и {next} выбирают люмикина, {skill} меняет умение, а {give} даёт его."
  tip.lost: Огонёк погас. Удерживай кнопку перемотки и попробуй по-другому.
  tip.restart: Начинаем заново. Кнопка отмены, которая видна на паузе, вернёт прошлую попытку.
  tip.steel: Сталь ничем не пробить.
  tip.oneway: Землю со стрелками можно пробивать и рубить только по стрелкам.
  tip.trap: Ловушка хватает одного люмикина, а потом две секунды отдыхает.
  tip.hint: Не получается? Кнопка слева вверху даст подсказку.

  offer.watching: Ты смотришь запись. Дай приказ в любой миг, чтобы играть дальше.
  offer.take_over: Играть дальше
  offer.won: Дома уже достаточно!
  offer.finish: Завершить
  offer.blockers: Остались только сторожа.
  offer.end: Закончить уровень
  offer.doomed: Потерь слишком много для победы.
  offer.rewind: Отмотать
  run.undecided: "Не определено: партия слишком длинная, чтобы доиграть её до конца."

  hint.none: Посмотри, куда всем нужно попасть и что им мешает.
  hint.skills: "Для победы хватит вот чего: {skills}."
  hint.thinking: Думаю…
  hint.coming: "Дальше — «{skill}», там, где кольцо. Игра сама там остановится."
  hint.now: "Теперь дай умение «{skill}» люмикину в кольце."
  hint.followed: Хорошо. Спроси следующий ход или играй дальше.
  hint.wait: Больше ничего не нужно. Пусть идут домой.
  hint.rewind: Отсюда победы не нашлось, но она есть, если вернуться назад.
  hint.unknown: Не определено. За это время победы не нашлось.
  hint.more: Ещё подсказка
  hint.next: Следующий ход

  pause.title: Пауза
  pause.resume: Продолжить
  pause.end: Закончить уровень
  pause.best: Смотреть мой рекорд
  pause.solution: Смотреть решение
  pause.levels: Уровни

  result.won: Наконец-то дома!
  result.all: Все дома!
  result.lost: Не в этот раз
  result.watched: Вот один из путей домой
  result.count: "Дома: {saved} из {total}. Нужно: {needed}."
  result.comfort: Ничто не пропадает навсегда. Отмотай назад и попробуй по-другому.
  result.next: Следующий уровень
  result.watch: Повтор
  result.try: Теперь ты
  medal_win: Победа
  medal_saved: "Привести домой: {saved}"
  medal_skills: "Умений: не больше {skills}"
  medal_undecided: Не определено

  title.own: Мои уровни
  title.editor: Редактор
  levels.own: Мои уровни
  levels.campaign: Приключение
  levels.pick: Какой уровень изменить?
  levels.new: Новый уровень
  levels.new_about: Создай уровень или перетащи файл уровня в это окно, чтобы сыграть.
  levels.folder: Папка
  levels.broken: Не открывается
  pause.editor: В редактор

  editor.title: Редактор
  editor.new_name: Новый уровень
  editor.begin: Выбери внизу инструмент и рисуй или двигай то, что уже есть.
  editor.draw_it: Потяни, чтобы нарисовать.
  editor.place_it: Выбери место.
  editor.select: Выбрать и передвинуть. Выбери то же место ещё раз, чтобы взять то, что позади.
  editor.rect: Прямоугольник
  editor.ellipse: Эллипс
  editor.polygon: Фигура с углами
  editor.curve: Плавная фигура
  editor.stroke: Толстая линия — для веток и труб
  editor.hatch: Люк
  editor.exit: Выход
  editor.trap: Ловушка
  editor.pool: Водоём
  editor.scenery: Украшение, просто для красоты
  editor.undo: Отменить
  editor.redo: Вернуть
  editor.settings: Настройки уровня
  editor.check: Проверить, можно ли победить, и поискать короткий путь
  editor.play: Сыграть
  editor.menu: Сохранить, открыть или выйти
  editor.material: Из чего это сделано
  editor.skin: Как это выглядит
  editor.behind: Твёрдая земля или фон, просто для красоты
  editor.thinner: Тоньше
  editor.thicker: Толще
  editor.liquid: Что в нём налито
  editor.facing: Куда они идут сначала
  editor.kind: Что изображено
  editor.flip: Отразить
  editor.duplicate: Сделать копию
  editor.lower: На задний план
  editor.raise: На передний план
  editor.delete: Удалить
  editor.grid: Ровнять по сетке
  editor.zoom: Масштаб
  editor.won: Победа!
  editor.keep: Оставить как решение
  editor.kept: Теперь это решение уровня.
  editor.save: Сохранить
  editor.save_copy: Сохранить копию
  editor.new: Новый уровень
  editor.open: Открыть или скопировать
  editor.leave: Выйти из редактора
  editor.saved: "Сохранено как {file}."
  editor.not_saved: "Не сохранено: {cause}"
  editor.unsaved: Сохранить правки?
  editor.discard: Не сохранять
  editor.overwrite_title: Заменить файл?
  editor.overwrite: Он написан вручную или изменился после открытия. Его комментарии и изменения пропадут.
  editor.replace: Заменить
  editor.rescue_title: Работа не сохранена
  editor.rescue: "Твои правки в уровне «{name}» не были сохранены."
  editor.restore: Вернуть их

  check.solution_broken: Сохранённое решение больше не выигрывает.
  check.record_broken: "Сохранённое решение «{name}» больше не выигрывает."
  check.running: Ищу…
  check.win: "Победить можно. Потрачено умений: {skills}."
  check.shortcut: "Есть короткий путь. Потрачено умений: {skills}, а у тебя: {own}."
  check.no_shortcut: Твоё решение побеждает, а пути короче за это время не нашлось.
  check.no_win: Не определено. За это время победы не нашлось. Но, может быть, она есть.
  check.watch: Посмотреть

  setting.name: Название
  setting.guide: Пояснение
  setting.hint: Подсказка
  setting.world: Мир
  setting.roughen: Неровная земля
  setting.width: Ширина
  setting.width_blocked: Люк, выход или ловушка окажется за краем уровня. Сначала сдвинь их влево.
  setting.lumikins: Люмикины
  setting.save: Нужно
  setting.interval: Интервал

  material.air: Воздух
  material.earth: Земля
  material.steel: Сталь
  material.oneway-left: Только ←
  material.oneway-right: Только →
  skin.soil: Почва
  skin.rock: Камень
  skin.wood: Дерево
  skin.masonry: Кладка
  skin.foliage: Листва
  skin.metal: Жесть
  layer.solid: Твёрдое
  layer.behind: Фон
  liquid.water: Вода
  liquid.lava: Лава
  liquid.acid: Кислота
  liquid.tar: Смола
  facing.left: ← Влево
  facing.right: Вправо →
  scenery.tree: Дерево
  scenery.bush: Куст
  scenery.rock: Камень
  scenery.lamp: Фонарь
  scenery.post: Столб
  scenery.ruin: Руины
  scenery.banner: Знамя
  scenery.relic: Реликвия
  action.redo: Вернуть в редакторе
  action.delete: Удалить в редакторе

  level.first-light.name: Первый свет
  level.first-light.guide: Дом — это светящаяся дверь внизу. Выбери «Копать», а потом любого люмикина.
  level.first-light.hint: Одного колодца в насыпи хватит на всех.
  level.the-fallen-giant.name: Упавший великан
  level.the-fallen-giant.guide: «Пробивать» делает ровный туннель. Выбери это умение, а потом люмикина, который подходит к бревну.
  level.the-fallen-giant.hint: Бревно пустое внутри, но закрыто с обоих концов.
  level.the-old-mill.name: Старая мельница
  level.the-old-mill.guide: «Строить» кладёт лестницу. Выбери того же строителя ещё раз, пока он не закончил, и она станет длиннее.
  level.the-old-mill.hint: Через овраг хватит одной лестницы, а до мельницы нужны две подряд, начиная от фонаря.
  level.still-water.name: Тихая вода
  level.still-water.guide: Сторож стоит на месте и разворачивает остальных. Выбери «Сторожить», пока никто не дошёл до края.
  level.still-water.hint: Два уступа обрываются над водой, и каждому нужен свой сторож.
  level.down-like-thistles.name: Как одуванчики
  level.down-like-thistles.guide: Падать с высоты опасно, но «Парить» остаётся навсегда. Дай это умение каждому, а потом пробей выход.
  level.down-like-thistles.hint: Сначала раздай «Парить», пока все в безопасности за колонной.
  level.the-sealed-tomb.name: Закрытая гробница
  level.the-sealed-tomb.guide: «Рубить» ведёт наискось вниз, туда, куда смотрит люмикин. Сталь ничем не взять, так что целься мимо неё.
  level.the-sealed-tomb.hint: Начни у жаровни, чтобы пройти под дверью, а потом найди, где пол галереи не стальной.
  level.behind-the-fall.name: За водопадом
  level.behind-the-fall.guide: «Лазать» остаётся навсегда и одолеет любую стену, но не выступ. Пробей путь к стене получше.
  level.behind-the-fall.hint: За верхним водопадом есть расщелина, где ничто не мешает.
  level.a-short-fuse.name: Короткий фитиль
  level.a-short-fuse.guide: «Взрыв» стоит одного люмикина и через три секунды делает дыру. Сторож при этом не сойдёт с места.
  level.a-short-fuse.hint: Сначала вскрой деревянный пол, потом поставь сторожа у кирпичной стены и взорви его.
  level.the-geode.name: Жеода
  level.the-geode.hint: Если сторожа нет, всех удержит и неглубокая яма — лишь бы что-то остановило того, кто копает.
  level.the-back-door.name: Чёрный ход
  level.the-back-door.hint: Башня поддаётся только с другой стороны, а строитель, упёршись в крышу, разворачивается.
  level.nobody-left-behind.name: Никого не бросим
  level.nobody-left-behind.hint: Сторож снова идёт, когда теряет опору. Поставь его там, где прямо под ним пройдёт туннель.
  level.the-wreck.name: Затонувший корабль
  level.the-wreck.hint: Падение короче, если начать его ниже, и ещё короче, если закончить его выше.
  level.barn-and-bough.name: Амбар и ветка
  level.barn-and-bough.hint: Лестнице нужно обо что-то развернуться, а сторож может стоять и на лестнице.
  level.the-high-road.name: Верхняя дорога
  level.the-high-road.hint: "Сосчитай провалы, прежде чем идти, и помни: под воротами тоже можно пройти."
  level.duet.name: Дуэт
  level.duet.hint: Ни одна группа не выберется сама, а туннель может убрать пол из-под других.
  level.thin-ice.name: Тонкий лёд
  level.thin-ice.hint: Новое умение прерывает прежнюю работу, так что туннель не обязательно заканчивать.
  level.safety-in-numbers.name: Вместе не страшно
  level.safety-in-numbers.hint: Ловушка отдыхает после каждой добычи, а пока один долго копает, остальные успеют подойти.
  level.up-to-the-bell.name: Наверх, к колоколу
  level.up-to-the-bell.hint: По туннелю, прорубленному вниз, можно подняться, если тот, кто рубит, не уйдёт домой раньше.
  level.the-idols-brow.name: Чело идола
  level.the-idols-brow.hint: Лестница, которая касается стены, разворачивает строителя, а потом и всех, кто лезет под ней.
  level.a-spark-in-the-dark.name: Искра в темноте
  level.a-spark-in-the-dark.hint: Чтобы пробивать, нужно на чём-то стоять, а фитиль горит и во время падения.
  level.the-winding-shell.name: Витая ракушка
  level.the-winding-shell.hint: Тот, кто рубит, при встрече со сторожем разворачивается и рубит дальше.
  level.halfway-each.name: Каждому по половине
  level.halfway-each.hint: Строй с обеих сторон, и пусть первым закончит тот, кому не страшно упасть.
  level.the-stone-curtain.name: Каменный занавес
  level.the-stone-curtain.hint: Лестница, которая упирается в сталактит, образует стену, а стену можно пробить.
  level.the-last-hour.name: Последний час
  level.the-last-hour.hint: Всем нужно спуститься сквозь деревянную балку, так что отправь кого-нибудь по ней, пока она цела.
