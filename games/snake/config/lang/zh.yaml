# Chinese (simplified). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: 贪吃蛇
  snake.description: 吃下发光的果子，越长越长，越跑越快。穿过边缘就会从另一边出来，能挡住你的只有你自己。
  snake.score: 得分
  snake.best: 最高分
  snake.start: 转向或滑动即可开始
  snake.bitten: 哎哟！
  snake.won: 花园装满啦！
  snake.result: "得分：{score}"
  snake.record: "新纪录：{score}"
  action.up: 上
  action.down: 下
  action.left: 左
  action.right: 右
  action.pause: 暂停
