# Korean. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: 뱀 게임
  snake.description: 빛나는 열매를 먹고 점점 더 길고 빨라져요. 가장자리는 반대편으로 이어지니, 길을 막는 건 내 몸뿐이에요.
  snake.score: 점수
  snake.best: 최고 기록
  snake.start: 방향을 바꾸거나 밀어서 시작해요
  snake.bitten: 아야!
  snake.won: 정원이 가득 찼어요!
  snake.result: "점수: {score}"
  snake.record: "새 기록: {score}"
  action.up: 위
  action.down: 아래
  action.left: 왼쪽
  action.right: 오른쪽
  action.pause: 일시 정지
