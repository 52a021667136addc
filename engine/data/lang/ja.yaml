# Japanese. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: 日本語
  menu.done: 完了
  menu.cancel: キャンセル
  menu.play: あそぶ
  menu.paused: ポーズ中
  menu.resume: つづける
  menu.again: もう一度あそぶ
  menu.main: メインメニュー
  menu.quit: おわる
  options.title: 設定
  options.music: 音楽
  options.sound: 効果音
  options.language: 言語
  options.fullscreen: 全画面
  options.effects: 光の効果
  options.reduced_motion: 動きと点滅をへらす
  options.controls: 操作
  controls.page: ページ
  controls.reset: すべて元にもどす
  controls.press_key: キーを押してね
  controls.press_button: ボタンを押してね
  controls.reserved: "{control} は使えないよ。ほかのものを選んでね。"
  controls.swapped: "{control} は使用中だったので、「{action}」を {replacement} に変えたよ。"
  controls.unbound: "{control} は使用中だったので、「{action}」から外したよ。"
  action.fullscreen: 全画面
  saves.damaged: "セーブデータが読めなかったので、{file} という名前で残したよ。"
  saves.newer: "{file} は新しいバージョンのものだよ。そのままにしておくので、今回のゲームは保存されないよ。"
  saves.not_written: "{file} を保存できなかったよ。ディスクがいっぱいか、書きこめないのかも。このまま遊べるよ。"
  meter.time: "1フレーム {frame} ms、処理 {work} ms"
  meter.draws: "描画 {calls} 回、四角形 {quads} 個"
  launch.failed: ゲームがエラーで止まったよ。くわしくはターミナルを見てね。
