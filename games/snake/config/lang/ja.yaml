# Japanese. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: ヘビゲーム
  snake.description: 光るくだものを食べて、どんどん長く、速くなろう。はしは反対がわにつながっているから、じゃまをするのは自分だけ。
  snake.score: スコア
  snake.best: ベスト
  snake.start: 方向キーかスワイプでスタート
  snake.bitten: いたっ！
  snake.won: 庭がいっぱい！
  snake.result: "スコア：{score}"
  snake.record: "新記録：{score}"
  action.up: 上
  action.down: 下
  action.left: 左
  action.right: 右
  action.pause: ポーズ
