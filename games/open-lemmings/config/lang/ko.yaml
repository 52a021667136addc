# Korean. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: 루미킨
  game.description: 걸어 다니는 등불들에게 기술을 주어 집으로 데려다주세요. 열한 개의 세계에서 펼쳐지는 포근한 퍼즐 게임이에요.
  options.hd: HD 그래픽

  title.play: 시작
  levels.title: 레벨을 골라요
  levels.locked: 다른 레벨을 더 깨면 열려요.
  levels.best: "최고 기록: {total}명 중 {saved}명 도착. 쓴 기술: {skills}번."
  levels.goal: "{total}명 중 {needed}명을 집으로 데려가요."

  world.forest: 달빛 숲
  world.cave: 빛나는 동굴
  world.forge: 대장간
  world.night: 잠든 마을
  world.desert: 노을 사막
  world.ice: 오로라 빙원
  world.jungle: 사원의 정글
  world.sky: 새벽의 섬
  world.autumn: 단풍 골짜기
  world.reef: 산호초
  world.clockwork: 태엽 시계탑

  skill.climb: 오르기
  skill.glide: 활공
  skill.burst: 터지기
  skill.block: 막기
  skill.build: 계단 쌓기
  skill.bash: 뚫기
  skill.mine: 비껴 파기
  skill.dig: 파기
  about.climb: 이제부터 어떤 벽이든 올라가요. 하지만 튀어나온 곳 밑에서는 떨어져요.
  about.glide: 이제부터 어떤 높이에서도 사뿐히 내려와요.
  about.burst: 3초 뒤에 터져서 구덩이를 남겨요. 자기는 사라지지만 친구들은 다치지 않아요.
  about.block: 제자리에 서서 친구들을 돌려보내요.
  about.build: 벽돌 열두 개로 계단을 쌓아요.
  about.bash: 벽을 곧게 뚫고 나아가요.
  about.mine: 아래로 비스듬히 굴을 파요.
  about.dig: 곧장 아래로 파요.

  state.walk: 걷는 중
  state.fall: 떨어지는 중
  state.climb: 오르는 중
  state.pull_up: 오르는 중
  state.glide: 활공 중
  state.block: 막는 중
  state.build: 쌓는 중
  state.shrug: 벽돌 없음
  state.bash: 뚫는 중
  state.mine: 비껴 파는 중
  state.dig: 파는 중

  count.out: 바깥
  count.home: 집
  count.needed: 목표

  action.give: 기술 주기
  action.next_lumikin: 다음 루미킨
  action.previous_lumikin: 이전 루미킨
  action.next_skill: 다음 기술
  action.previous_skill: 이전 기술
  action.facing: 한쪽을 보는 루미킨 먼저 고르기
  action.skill_climb: ‘오르기’ 고르기
  action.skill_glide: ‘활공’ 고르기
  action.skill_burst: ‘터지기’ 고르기
  action.skill_block: ‘막기’ 고르기
  action.skill_build: ‘계단 쌓기’ 고르기
  action.skill_bash: ‘뚫기’ 고르기
  action.skill_mine: ‘비껴 파기’ 고르기
  action.skill_dig: ‘파기’ 고르기
  action.pause: 일시 정지
  action.fast: 빨리 감기
  action.rewind: 길게 눌러 되감기
  action.step_back: 한 칸 뒤로
  action.step_on: 한 칸 앞으로
  action.undo: 마지막 명령 취소
  action.restart: 다시 시작
  action.hint: 힌트
  action.accept: 제안 받아들이기
  action.menu: 메뉴
  action.scroll_left: 왼쪽 보기
  action.scroll_right: 오른쪽 보기
  action.scroll_up: 위 보기
  action.scroll_down: 아래 보기
  action.zoom_in: 확대
  action.zoom_out: 축소
  action.plain: 간단히 보기
  action.turn_left: 시점을 왼쪽으로 돌리기
  action.turn_right: 시점을 오른쪽으로 돌리기
  tool.timeline: 끌어서 시간을 오가요. 점은 내가 내린 명령이에요.
  tool.map: 레벨 전체예요. 보고 싶은 곳을 골라요.
  tool.zoom: 확대·축소

  tip.pause: 멈춘 동안에도 명령을 내릴 수 있어요. 위쪽 도구로 시간을 오갈 수 있어요.
  tip.wide: 이 레벨은 화면보다 넓어요. 화면을 끌거나 위쪽 지도를 써 보세요.
  tip.wide_keys: "이 레벨은 화면보다 넓어요. {left}, {right} 버튼으로 둘러보세요."
  tip.aim: "{previous}, {next} 버튼으로 루미킨을 고르고, {skill} 버튼으로 기술을 바꾸고, {give} 버튼으로 줘요."
  tip.lost: 불빛 하나가 꺼졌어요. 되감기 버튼을 길게 누르고 다른 방법을 써 보세요.
  tip.restart: 다시 시작했어요. 멈췄을 때 나오는 ‘취소’ 도구로 지난 시도를 되살릴 수 있어요.
  tip.steel: 강철은 무엇으로도 뚫을 수 없어요.
  tip.oneway: 화살표가 있는 땅은 화살표 방향으로만 뚫거나 비껴 팔 수 있어요.
  tip.trap: 함정은 루미킨 하나를 잡으면 2초 동안 쉬어요.
  tip.hint: 막혔나요? 왼쪽 위 버튼을 누르면 힌트가 나와요.

  offer.watching: 보는 중이에요. 언제든 명령을 내리면 이어서 할 수 있어요.
  offer.take_over: 이어서 하기
  offer.won: 집에 충분히 도착했어요!
  offer.finish: 마치기
  offer.blockers: 막는 루미킨만 남았어요.
  offer.end: 레벨 끝내기
  offer.doomed: 너무 많이 잃어서 이길 수 없어요.
  offer.rewind: 되감기
  run.undecided: "미확정: 너무 길어서 끝까지 확인할 수 없어요."

  hint.none: 모두 어디로 가야 하는지, 무엇이 길을 막는지 살펴보세요.
  hint.skills: "이 기술들로 이길 수 있어요: {skills}"
  hint.thinking: 생각 중…
  hint.coming: "다음은 고리가 있는 곳에서 ‘{skill}’ 차례예요. 거기서 게임이 멈춰요."
  hint.now: "지금 고리 안의 루미킨에게 ‘{skill}’ 기술을 주세요."
  hint.followed: 좋아요. 다음 수를 물어보거나 계속해 보세요.
  hint.wait: 더 할 일은 없어요. 집까지 걸어가게 두세요.
  hint.rewind: 여기서는 이길 방법을 못 찾았지만, 더 앞에서는 방법이 있어요.
  hint.unknown: 미확정. 시간 안에 이길 방법을 못 찾았어요.
  hint.more: 도움 더 받기
  hint.next: 다음 수

  pause.title: 일시 정지
  pause.resume: 계속하기
  pause.end: 레벨 끝내기
  pause.best: 내 최고 기록 보기
  pause.solution: 풀이 보기
  pause.levels: 레벨

  result.won: 드디어 집이에요!
  result.all: 모두 집에 왔어요!
  result.lost: 이번엔 아쉬워요
  result.watched: 이렇게 집에 갈 수 있어요
  result.count: "도착: {total}명 중 {saved}명. 목표: {needed}명."
  result.comfort: 영영 잃는 건 없어요. 되감아서 다른 방법을 써 보세요.
  result.next: 다음 레벨
  result.watch: 다시 보기
  result.try: 직접 해 보기
  medal_win: 성공
  medal_saved: "{saved}명 데려가기"
  medal_skills: "기술 {skills}번 이하"
  medal_undecided: 미확정

  title.own: 내 레벨
  title.editor: 편집기
  levels.own: 내 레벨
  levels.campaign: 모험
  levels.pick: 편집할 레벨을 골라요
  levels.new: 새 레벨
  levels.new_about: 레벨을 만들거나, 레벨 파일을 이 창에 끌어다 놓고 플레이해요.
  levels.folder: 폴더
  levels.broken: 열 수 없어요
  pause.editor: 편집기로

  editor.title: 편집기
  editor.new_name: 새 레벨
  editor.begin: 아래에서 도구를 골라 그리거나, 여기 있는 것을 끌어 보세요.
  editor.draw_it: 끌어서 그려요.
  editor.place_it: 놓을 곳을 골라요.
  editor.select: 고르고 옮기기. 같은 곳을 다시 고르면 뒤에 있는 것이 골라져요.
  editor.rect: 직사각형
  editor.ellipse: 타원
  editor.polygon: 각진 모양
  editor.curve: 매끈한 모양
  editor.stroke: 굵은 선. 나뭇가지나 관에 써요
  editor.hatch: 입구
  editor.exit: 출구
  editor.trap: 함정
  editor.pool: 웅덩이
  editor.scenery: 장식. 보기만 하는 거예요
  editor.undo: 취소
  editor.redo: 다시 실행
  editor.settings: 레벨 설정
  editor.check: 이길 수 있는지 확인하고 지름길 찾기
  editor.play: 해 보기
  editor.menu: 저장, 열기, 나가기
  editor.material: 재료
  editor.skin: 겉모습
  editor.behind: 단단한 땅, 또는 보기만 하는 뒷벽
  editor.thinner: 더 가늘게
  editor.thicker: 더 굵게
  editor.liquid: 안에 든 것
  editor.facing: 처음에 걷는 방향
  editor.kind: 장식의 종류
  editor.flip: 뒤집기
  editor.duplicate: 복제
  editor.lower: 뒤로 보내기
  editor.raise: 앞으로 가져오기
  editor.delete: 삭제
  editor.grid: 격자에 맞추기
  editor.zoom: 확대·축소
  editor.won: 이겼어요!
  editor.keep: 풀이로 남기기
  editor.kept: 이제 이것이 이 레벨의 풀이예요.
  editor.save: 저장
  editor.save_copy: 사본으로 저장
  editor.new: 새 레벨
  editor.open: 레벨 열기 또는 복사
  editor.leave: 편집기 나가기
  editor.saved: "저장했어요: {file}"
  editor.not_saved: "저장하지 못했어요: {cause}"
  editor.unsaved: 저장할까요?
  editor.discard: 버리기
  editor.overwrite_title: 파일을 바꿀까요?
  editor.overwrite: 손으로 쓴 파일이거나, 연 뒤에 바뀐 파일이에요. 주석과 바뀐 내용이 사라져요.
  editor.replace: 바꾸기
  editor.rescue_title: 저장하지 않은 작업
  editor.rescue: "‘{name}’에서 바꾼 내용이 저장되지 않았어요."
  editor.restore: 되살리기

  check.solution_broken: 저장된 풀이로는 이제 이길 수 없어요.
  check.record_broken: "저장된 풀이 {name}: 이제 이길 수 없어요."
  check.running: 찾는 중…
  check.win: "이길 수 있어요. 쓴 기술: {skills}번."
  check.shortcut: "지름길이 있어요. 쓴 기술: {skills}번, 내 풀이: {own}번."
  check.no_shortcut: 내 풀이로 이길 수 있고, 시간 안에 지름길은 못 찾았어요.
  check.no_win: 미확정. 시간 안에 이길 방법을 못 찾았어요. 그래도 있을지 몰라요.
  check.watch: 보기

  setting.name: 이름
  setting.guide: 안내
  setting.hint: 힌트
  setting.world: 세계
  setting.roughen: 울퉁불퉁한 땅
  setting.width: 너비
  setting.width_blocked: 입구, 출구 또는 함정이 레벨에 다 들어가지 않아요. 먼저 왼쪽으로 옮기세요.
  setting.lumikins: 루미킨
  setting.save: 목표
  setting.interval: 나오는 간격

  material.air: 공기
  material.earth: 땅
  material.steel: 강철
  material.oneway-left: 한 방향 ←
  material.oneway-right: 한 방향 →
  skin.soil: 흙
  skin.rock: 바위
  skin.wood: 목재
  skin.masonry: 돌담
  skin.foliage: 나뭇잎
  skin.metal: 양철
  layer.solid: 단단한 땅
  layer.behind: 뒷벽
  liquid.water: 물
  liquid.lava: 용암
  liquid.acid: 산성액
  liquid.tar: 타르
  facing.left: ← 왼쪽
  facing.right: 오른쪽 →
  scenery.tree: 나무
  scenery.bush: 덤불
  scenery.rock: 바위
  scenery.lamp: 가로등
  scenery.post: 말뚝
  scenery.ruin: 폐허
  scenery.banner: 깃발
  scenery.relic: 유물
  action.redo: 편집기에서 다시 실행
  action.delete: 편집기에서 삭제

  level.first-light.name: 첫 불빛
  level.first-light.guide: 아래에서 빛나는 문이 집이에요. ‘파기’를 고른 다음 아무 루미킨이나 골라요.
  level.first-light.hint: 둔덕에 구멍 하나만 파면 모두 지나갈 수 있어요.
  level.the-fallen-giant.name: 쓰러진 거목
  level.the-fallen-giant.guide: ‘뚫기’는 평평한 굴을 내요. 기술을 고른 다음, 나무에 곧 닿을 루미킨을 골라요.
  level.the-fallen-giant.hint: 통나무는 속이 비었지만 양쪽 끝이 막혀 있어요.
  level.the-old-mill.name: 오래된 방앗간
  level.the-old-mill.guide: ‘계단 쌓기’로 계단을 놓아요. 멈추기 전에 같은 루미킨을 다시 고르면 계단이 길어져요.
  level.the-old-mill.hint: 도랑은 계단 하나로 건너지만, 방앗간까지는 가로등 근처에서 두 번 이어 쌓아야 해요.
  level.still-water.name: 잔잔한 물
  level.still-water.guide: 막는 루미킨은 제자리에서 친구들을 돌려보내요. 누가 끝에 닿기 전에 ‘막기’를 골라요.
  level.still-water.hint: 물 위에서 끝나는 턱이 두 곳 있어요. 각각 막는 루미킨이 필요해요.
  level.down-like-thistles.name: 민들레 씨앗처럼
  level.down-like-thistles.guide: 높은 데서 떨어지면 위험하지만 ‘활공’은 계속 남아요. 모두에게 준 다음 나갈 길을 뚫어요.
  level.down-like-thistles.hint: 모두 기둥 뒤에 안전하게 있을 때 ‘활공’부터 나눠 주세요.
  level.the-sealed-tomb.name: 봉인된 무덤
  level.the-sealed-tomb.guide: ‘비껴 파기’는 루미킨이 보는 쪽으로 비스듬히 내려가요. 강철은 못 뚫으니 피해서 겨눠요.
  level.the-sealed-tomb.hint: 화로 근처에서 시작해 문 밑으로 지나간 다음, 복도 바닥에서 강철이 아닌 곳을 찾아요.
  level.behind-the-fall.name: 폭포 뒤에서
  level.behind-the-fall.guide: ‘오르기’는 계속 남고 어떤 벽이든 오르지만, 튀어나온 곳은 못 넘어요. 더 좋은 벽까지 뚫고 가요.
  level.behind-the-fall.hint: 위쪽 폭포 뒤에 막힌 데 없는 틈이 있어요.
  level.a-short-fuse.name: 짧은 도화선
  level.a-short-fuse.guide: ‘터지기’는 루미킨 하나를 잃는 대신 3초 뒤에 구멍을 내요. 막는 루미킨은 그 자리에 그대로 있어요.
  level.a-short-fuse.hint: 먼저 나무 바닥을 열고, 벽돌 벽 바로 옆에 막는 루미킨을 세워서 터뜨려요.
  level.the-geode.name: 수정 동굴
  level.the-geode.hint: ‘막기’가 없어도 얕은 구덩이로 모두를 붙잡아 둘 수 있어요. 파는 루미킨만 멈출 수 있다면요.
  level.the-back-door.name: 뒷문
  level.the-back-door.hint: 탑은 반대쪽에서만 뚫려요. 계단을 쌓다가 지붕에 닿으면 돌아서요.
  level.nobody-left-behind.name: 아무도 두고 가지 않아
  level.nobody-left-behind.hint: 막는 루미킨은 발밑이 사라지면 다시 걸어요. 바로 밑으로 굴이 지나갈 곳에 세워요.
  level.the-wreck.name: 난파선
  level.the-wreck.hint: 낮은 곳에서 떨어지면 덜 떨어지고, 높은 곳에 내리면 더욱 덜 떨어져요.
  level.barn-and-bough.name: 헛간과 나뭇가지
  level.barn-and-bough.hint: 계단은 부딪힐 것이 있어야 방향을 바꿔요. 막는 루미킨은 계단 위에도 설 수 있어요.
  level.the-high-road.name: 높은 길
  level.the-high-road.hint: 떠나기 전에 틈이 몇 개인지 세어 보세요. 문은 밑으로도 지나갈 수 있어요.
  level.duet.name: 이중주
  level.duet.hint: 어느 무리도 혼자서는 못 나와요. 굴을 파서 다른 친구의 바닥을 없앨 수 있어요.
  level.thin-ice.name: 살얼음
  level.thin-ice.hint: 새 기술을 주면 하던 일이 끝나요. 그러니 굴을 끝까지 팔 필요는 없어요.
  level.safety-in-numbers.name: 함께라면 안전해
  level.safety-in-numbers.hint: 함정은 한 번 잡을 때마다 쉬어야 해요. 오래 파는 동안 모두가 따라올 수 있어요.
  level.up-to-the-bell.name: 종을 향해
  level.up-to-the-bell.hint: 아래로 판 굴은 위로도 걸어갈 수 있어요. 파는 루미킨이 먼저 집에 가지만 않으면요.
  level.the-idols-brow.name: 석상의 이마
  level.the-idols-brow.hint: 벽에 닿은 계단은 쌓던 루미킨을 돌려세우고, 나중에 그 밑에서 올라오는 루미킨도 돌려세워요.
  level.a-spark-in-the-dark.name: 어둠 속의 불꽃
  level.a-spark-in-the-dark.hint: 뚫으려면 디딜 곳이 필요해요. 도화선은 떨어지는 동안에도 계속 타요.
  level.the-winding-shell.name: 소라 껍데기
  level.the-winding-shell.hint: 비껴 파다가 막는 루미킨을 만나면 돌아서서 계속 파요.
  level.halfway-each.name: 반반씩
  level.halfway-each.hint: 틈의 양쪽에서 계단을 쌓고, 떨어져도 괜찮은 쪽이 먼저 끝내게 해요.
  level.the-stone-curtain.name: 돌 커튼
  level.the-stone-curtain.hint: 종유석에 닿은 계단은 벽이 되고, 벽은 뚫을 수 있어요.
  level.the-last-hour.name: 마지막 한 시간
  level.the-last-hour.hint: 모두 나무 들보를 뚫고 내려가야 해요. 들보가 남아 있을 때 누군가를 건너보내세요.
