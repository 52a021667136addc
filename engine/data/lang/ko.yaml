# Korean. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: 한국어
  menu.done: 완료
  menu.cancel: 취소
  menu.play: 시작
  menu.paused: 일시 정지
  menu.resume: 계속하기
  menu.again: 다시 하기
  menu.main: 메인 메뉴
  menu.quit: 끝내기
  options.title: 설정
  options.music: 음악
  options.sound: 효과음
  options.language: 언어
  options.fullscreen: 전체 화면
  options.effects: 빛 효과
  options.reduced_motion: 움직임과 깜빡임 줄이기
  options.controls: 조작
  controls.page: 페이지
  controls.reset: 모두 초기화
  controls.press_key: 키를 눌러요
  controls.press_button: 버튼을 눌러요
  controls.reserved: "{control} 키는 쓸 수 없어요. 다른 키를 골라요."
  controls.swapped: "{control} 키는 사용 중이었어요. “{action}”: 이제 {replacement}"
  controls.unbound: "{control} 키는 사용 중이었어요. “{action}”에서 뺐어요."
  action.fullscreen: 전체 화면
  saves.damaged: "저장 파일을 읽지 못했어요. 이 이름으로 보관했어요: {file}"
  saves.newer: "{file} 파일은 더 새로운 버전에서 만들었어요. 그대로 두기 때문에 이번 게임은 저장되지 않아요."
  saves.not_written: "{file} 파일을 저장하지 못했어요. 디스크가 가득 찼거나 읽기 전용일 수 있어요. 게임은 계속할 수 있어요."
  meter.time: "프레임당 {frame} ms, 작업 {work} ms"
  meter.draws: "그리기 {calls}회, 사각형 {quads}개"
  launch.failed: 오류가 나서 게임이 멈췄어요. 자세한 내용은 터미널에 있어요.
