# Chinese (simplified). Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: 露米金
  game.description: 把技能交给一群会走路的小灯笼，帮助足够多的小家伙回到家。一款温柔的解谜游戏，共有十一个世界。
  options.hd: 高清画面

  title.play: 开始游戏
  levels.title: 选择关卡
  levels.locked: 再多赢几关就能打开这一关。
  levels.best: "最好成绩：{total} 个中有 {saved} 个到家，用了 {skills} 次技能。"
  levels.goal: "把 {total} 个中的 {needed} 个带回家。"

  world.forest: 月光森林
  world.cave: 荧光洞穴
  world.forge: 熔炉
  world.night: 沉睡小镇
  world.desert: 落日沙漠
  world.ice: 极光冰原
  world.jungle: 神庙丛林
  world.sky: 黎明群岛
  world.autumn: 枫叶山谷
  world.reef: 珊瑚礁
  world.clockwork: 齿轮钟楼

  skill.climb: 攀爬
  skill.glide: 滑翔
  skill.burst: 爆破
  skill.block: 阻挡
  skill.build: 搭梯
  skill.bash: 横挖
  skill.mine: 斜挖
  skill.dig: 下挖
  about.climb: 从此它能爬上任何墙壁，但碰到头顶突出的地方会掉下来。
  about.glide: 从此它能从任何高度安全地飘下来。
  about.burst: 三秒后它会爆开，留下一个坑。它会消失，但不会伤到伙伴。
  about.block: 它站着不动，让伙伴们掉头。
  about.build: 它用十二块砖搭一段楼梯。
  about.bash: 它笔直向前，在墙里挖出隧道。
  about.mine: 它斜着向下挖出隧道。
  about.dig: 它笔直向下挖。

  state.walk: 行走中
  state.fall: 下落中
  state.climb: 攀爬中
  state.pull_up: 攀爬中
  state.glide: 滑翔中
  state.block: 阻挡中
  state.build: 搭梯中
  state.shrug: 砖用完了
  state.bash: 横挖中
  state.mine: 斜挖中
  state.dig: 下挖中

  count.out: 在外
  count.home: 到家
  count.needed: 目标

  action.give: 给予技能
  action.next_lumikin: 下一个露米金
  action.previous_lumikin: 上一个露米金
  action.next_skill: 下一个技能
  action.previous_skill: 上一个技能
  action.facing: 优先选朝某一边的
  action.skill_climb: 选择“攀爬”
  action.skill_glide: 选择“滑翔”
  action.skill_burst: 选择“爆破”
  action.skill_block: 选择“阻挡”
  action.skill_build: 选择“搭梯”
  action.skill_bash: 选择“横挖”
  action.skill_mine: 选择“斜挖”
  action.skill_dig: 选择“下挖”
  action.pause: 暂停
  action.fast: 快进
  action.rewind: 按住倒回
  action.step_back: 后退一步
  action.step_on: 前进一步
  action.undo: 撤销上一个指令
  action.restart: 重新开始
  action.hint: 提示
  action.accept: 接受建议
  action.menu: 菜单
  action.scroll_left: 向左看
  action.scroll_right: 向右看
  action.scroll_up: 向上看
  action.scroll_down: 向下看
  action.zoom_in: 放大
  action.zoom_out: 缩小
  action.plain: 简洁视图
  action.turn_left: 向左转动视角
  action.turn_right: 向右转动视角
  tool.timeline: 拖动就能穿梭时间。圆点是你下过的指令。
  tool.map: 整个关卡。选一个想看的地方。
  tool.zoom: 缩放

  tip.pause: 暂停时也能下指令。上方的工具可以穿梭时间。
  tip.wide: 这一关比屏幕宽。可以拖动画面，或使用上方的地图。
  tip.wide_keys: "这一关比屏幕宽。用 {left} 和 {right} 四处看看。"
  tip.aim: "用 {previous} 和 {next} 选露米金，用 {skill} 换技能，用 {give} 给予技能。"
  tip.lost: 一盏灯熄灭了。按住倒回按钮，换个办法试试吧。
  tip.restart: 已重新开始。暂停时出现的“撤销”能找回上一次的尝试。
  tip.steel: 什么都挖不穿钢铁。
  tip.oneway: 带箭头的地面只能顺着箭头横挖或斜挖。
  tip.trap: 陷阱抓走一个露米金后，会休息两秒。
  tip.hint: 卡住了？左上角的按钮会给你提示。

  offer.watching: 正在观看。随时下一个指令就能接手。
  offer.take_over: 我来接手
  offer.won: 到家的已经够啦！
  offer.finish: 完成
  offer.blockers: 只剩下阻挡者了。
  offer.end: 结束本关
  offer.doomed: 失去的太多，赢不了了。
  offer.rewind: 倒回
  run.undecided: "未确定：这一局太长，无法进行到最后。"

  hint.none: 看看大家要去哪里，又有什么挡在路上。
  hint.skills: "有一种赢法要用：{skills}。"
  hint.thinking: 正在思考…
  hint.coming: "下一步是在圆圈处用“{skill}”。游戏会在那里停下来等你。"
  hint.now: "现在把“{skill}”交给圆圈里的露米金。"
  hint.followed: 很好。可以再问下一步，也可以接着玩。
  hint.wait: 不用再做什么了，让它们走回家吧。
  hint.rewind: 从这里没找到赢法，不过倒回去一些就有。
  hint.unknown: 未确定。没能及时找到赢法。
  hint.more: 更多帮助
  hint.next: 下一步

  pause.title: 已暂停
  pause.resume: 继续游戏
  pause.end: 结束本关
  pause.best: 观看我的最好成绩
  pause.solution: 观看解法
  pause.levels: 关卡

  result.won: 终于到家啦！
  result.all: 大家都到家啦！
  result.lost: 这次没成功
  result.watched: 这就是一条回家的路
  result.count: "到家：{saved} / {total}　目标：{needed}"
  result.comfort: 没有什么会永远失去。倒回去，换个办法试试吧。
  result.next: 下一关
  result.watch: 再看一遍
  result.try: 自己试试
  medal_win: 过关
  medal_saved: "带回家：{saved} 个"
  medal_skills: "技能最多用 {skills} 次"
  medal_undecided: 未确定

  title.own: 我的关卡
  title.editor: 编辑器
  levels.own: 我的关卡
  levels.campaign: 冒险
  levels.pick: 选一关来编辑
  levels.new: 新关卡
  levels.new_about: 做一个关卡，或把关卡文件拖进这个窗口来玩。
  levels.folder: 文件夹
  levels.broken: 无法打开
  pause.editor: 返回编辑器

  editor.title: 编辑器
  editor.new_name: 新关卡
  editor.begin: 在下方选一个工具来画，或拖动已有的东西。
  editor.draw_it: 拖动就能画出来。
  editor.place_it: 选一个位置。
  editor.select: 选择和移动。再选一次同一个地方，就能选到后面的东西。
  editor.rect: 长方形
  editor.ellipse: 椭圆
  editor.polygon: 带角的形状
  editor.curve: 圆滑的形状
  editor.stroke: 粗线，可以画树枝和管道
  editor.hatch: 入口
  editor.exit: 出口
  editor.trap: 陷阱
  editor.pool: 池子
  editor.scenery: 装饰，只是用来看的
  editor.undo: 撤销
  editor.redo: 重做
  editor.settings: 关卡设置
  editor.check: 检查能不能过关，并寻找捷径
  editor.play: 试玩
  editor.menu: 保存、打开或离开
  editor.material: 它的材料
  editor.skin: 它的外观
  editor.behind: 实心地面，或只是用来看的背景墙
  editor.thinner: 细一点
  editor.thicker: 粗一点
  editor.liquid: 里面装的东西
  editor.facing: 一开始走的方向
  editor.kind: 它的样子
  editor.flip: 翻转
  editor.duplicate: 复制
  editor.lower: 移到后面
  editor.raise: 移到前面
  editor.delete: 删除
  editor.grid: 对齐网格
  editor.zoom: 缩放
  editor.won: 你赢啦！
  editor.keep: 保留为解法
  editor.kept: 这就是本关现在的解法了。
  editor.save: 保存
  editor.save_copy: 另存为副本
  editor.new: 新关卡
  editor.open: 打开或复制关卡
  editor.leave: 离开编辑器
  editor.saved: "已保存为 {file}。"
  editor.not_saved: "没有保存：{cause}"
  editor.unsaved: 要保存修改吗？
  editor.discard: 不保存
  editor.overwrite_title: 要替换文件吗？
  editor.overwrite: 这个文件是手写的，或在打开后被改动过。其中的注释和改动将会丢失。
  editor.replace: 替换
  editor.rescue_title: 未保存的作品
  editor.rescue: "你对“{name}”的修改还没有保存。"
  editor.restore: 恢复修改

  check.solution_broken: 已保存的解法不能再通关了。
  check.record_broken: "已保存的解法“{name}”不能再通关了。"
  check.running: 正在寻找…
  check.win: "可以过关。用了 {skills} 次技能。"
  check.shortcut: "有捷径，只用 {skills} 次技能，而你用了 {own} 次。"
  check.no_shortcut: 你的解法能过关，在限定时间内没找到捷径。
  check.no_win: 未确定。没能及时找到赢法，但也许还是有的。
  check.watch: 看一看

  setting.name: 名称
  setting.guide: 引导
  setting.hint: 提示
  setting.world: 世界
  setting.roughen: 粗糙地面
  setting.width: 宽度
  setting.width_blocked: 有入口、出口或陷阱会在关卡之外。先把它向左移。
  setting.lumikins: 露米金
  setting.save: 目标
  setting.interval: 出场间隔

  material.air: 空气
  material.earth: 泥土
  material.steel: 钢铁
  material.oneway-left: 单向 ←
  material.oneway-right: 单向 →
  skin.soil: 土壤
  skin.rock: 岩石
  skin.wood: 木头
  skin.masonry: 砖石
  skin.foliage: 树叶
  skin.metal: 铁皮
  layer.solid: 实心
  layer.behind: 背景墙
  liquid.water: 水
  liquid.lava: 岩浆
  liquid.acid: 酸液
  liquid.tar: 焦油
  facing.left: ← 向左
  facing.right: 向右 →
  scenery.tree: 树
  scenery.bush: 灌木
  scenery.rock: 岩石
  scenery.lamp: 路灯
  scenery.post: 柱子
  scenery.ruin: 废墟
  scenery.banner: 旗帜
  scenery.relic: 古物
  action.redo: 在编辑器中重做
  action.delete: 在编辑器中删除

  level.first-light.name: 第一缕光
  level.first-light.guide: 下面那扇发光的门就是家。先选“下挖”，再随便选一个露米金。
  level.first-light.hint: 在土坡上挖一口竖井，就够大家用了。
  level.the-fallen-giant.name: 倒下的巨木
  level.the-fallen-giant.guide: “横挖”能挖出平直的隧道。选好它，再选一个快走到木头前的露米金。
  level.the-fallen-giant.hint: 树干是空心的，但两头都堵住了。
  level.the-old-mill.name: 老磨坊
  level.the-old-mill.guide: “搭梯”能搭出楼梯。趁它还没停下，再选它一次，楼梯就会变长。
  level.the-old-mill.hint: 过沟只要一段楼梯，上磨坊却要从路灯附近连搭两段。
  level.still-water.name: 静静的水
  level.still-water.guide: 阻挡者站着不动，让伙伴们掉头。趁还没有谁走到边上，快选“阻挡”。
  level.still-water.hint: 有两处平台的尽头下面是水，每处都需要一个阻挡者。
  level.down-like-thistles.name: 像蒲公英一样
  level.down-like-thistles.guide: 从高处摔下很危险，但“滑翔”一直有效。把它交给每个露米金，再横挖出一条路。
  level.down-like-thistles.hint: 趁大家还安全地待在柱子后面，先把“滑翔”发下去。
  level.the-sealed-tomb.name: 封闭的古墓
  level.the-sealed-tomb.guide: “斜挖”会朝露米金面对的方向斜着往下挖。钢铁挖不动，要避开它。
  level.the-sealed-tomb.hint: 从火盆附近开始，从门下钻过去，再找找长廊的地板哪里不是钢铁。
  level.behind-the-fall.name: 瀑布后面
  level.behind-the-fall.guide: “攀爬”一直有效，什么墙都能爬，就是过不了头顶突出的地方。横挖到一面更好爬的墙吧。
  level.behind-the-fall.hint: 上层瀑布的后面有一条畅通无阻的竖缝。
  level.a-short-fuse.name: 短短的引线
  level.a-short-fuse.guide: “爆破”会用掉一个露米金，三秒后炸出一个洞。阻挡者能一直站在原地。
  level.a-short-fuse.hint: 先打通木地板，再让一个阻挡者紧靠砖墙，然后让它爆破。
  level.the-geode.name: 水晶洞
  level.the-geode.hint: 没有阻挡者时，浅坑也能留住大家，只要有办法让下挖停下来。
  level.the-back-door.name: 后门
  level.the-back-door.hint: 高塔只能从另一边挖开，而搭梯时碰到屋顶就会掉头。
  level.nobody-left-behind.name: 一个也不落下
  level.nobody-left-behind.hint: 脚下的地没了，阻挡者就会重新走起来。让它站在隧道将要经过的正上方吧。
  level.the-wreck.name: 沉船
  level.the-wreck.hint: 起点低一些，落差就小一些；落点再高一些，落差就更小了。
  level.barn-and-bough.name: 谷仓与树枝
  level.barn-and-bough.hint: 楼梯要碰到东西才能转向，而阻挡者可以站在楼梯上。
  level.the-high-road.name: 高处的路
  level.the-high-road.hint: 出发前先数数有几个缺口，别忘了大门也能从下面钻过去。
  level.duet.name: 二重奏
  level.duet.hint: 两群伙伴都救不了自己，而一条隧道可以挖掉别人脚下的地板。
  level.thin-ice.name: 薄冰
  level.thin-ice.hint: 新技能会结束原来的工作，所以隧道不一定要挖完。
  level.safety-in-numbers.name: 结伴才安全
  level.safety-in-numbers.hint: 陷阱每抓一次都得休息，而挖得久一些，大家就有时间跟上来。
  level.up-to-the-bell.name: 登上钟楼
  level.up-to-the-bell.hint: 向下挖的隧道也能往上走，只要斜挖的那位别先回了家。
  level.the-idols-brow.name: 神像的额头
  level.the-idols-brow.hint: 碰到墙的楼梯会让搭梯的掉头，之后也会让从下面爬上来的掉头。
  level.a-spark-in-the-dark.name: 黑暗中的火花
  level.a-spark-in-the-dark.hint: 横挖需要落脚的地方，而引线在下落时也会继续燃烧。
  level.the-winding-shell.name: 弯弯的海螺
  level.the-winding-shell.hint: 斜挖时遇到阻挡者，就会掉头接着挖。
  level.halfway-each.name: 各走一半
  level.halfway-each.hint: 从缺口两头一起搭，让不怕摔的那个先搭完。
  level.the-stone-curtain.name: 石帘
  level.the-stone-curtain.hint: 楼梯搭到钟乳石上就成了一面墙，而墙是可以横挖的。
  level.the-last-hour.name: 最后一小时
  level.the-last-hour.hint: 大家得穿过木梁往下落，所以趁它还在，先派一个走过去。
