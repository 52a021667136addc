# Chinese (simplified). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: 简体中文
  menu.done: 完成
  menu.cancel: 取消
  menu.play: 开始游戏
  menu.paused: 已暂停
  menu.resume: 继续
  menu.again: 再玩一次
  menu.main: 主菜单
  menu.quit: 退出
  options.title: 选项
  options.music: 音乐
  options.sound: 音效
  options.language: 语言
  options.fullscreen: 全屏
  options.effects: 发光效果
  options.reduced_motion: 减少晃动和闪烁
  options.controls: 操作
  controls.page: 页码
  controls.reset: 全部重置
  controls.press_key: 请按一个键
  controls.press_button: 请按一个按钮
  controls.reserved: "{control} 已被保留，请选择其他键。"
  controls.swapped: "{control} 已被使用：“{action}”已改为 {replacement}。"
  controls.unbound: "{control} 已被使用，现在不再用于“{action}”。"
  action.fullscreen: 全屏
  saves.damaged: "有个存档无法读取，已另存为 {file}。"
  saves.newer: "{file} 来自更新的版本，会保持原样，所以这次游戏不会保存。"
  saves.not_written: "无法保存 {file}。磁盘可能已满或是只读的。你可以继续玩。"
  meter.time: "每帧 {frame} 毫秒，运算 {work} 毫秒"
  meter.draws: "绘制 {calls} 次，四边形 {quads} 个"
  launch.failed: 游戏出错停止了。详情请看终端。
