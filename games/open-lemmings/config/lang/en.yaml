format: 1
texts:
  game.title: Lumikins
  game.description: Give skills to a crowd of walking lanterns, so that enough of them get home. A gentle puzzle game in eleven worlds.
  options.hd: HD pictures

  title.play: Play
  levels.title: Choose a level
  levels.locked: Win more levels to open this one.
  levels.best: "Best: {saved} of {total} home. Skills used: {skills}."
  levels.goal: "Bring {needed} of {total} home."

  world.forest: Moonlit Forest
  world.cave: Glowing Caves
  world.forge: The Forge
  world.night: Sleeping Town
  world.desert: Sundown Desert
  world.ice: Aurora Ice
  world.jungle: Temple Jungle
  world.sky: Dawn Isles
  world.autumn: Maple Valley
  world.reef: Coral Reef
  world.clockwork: The Clockwork

  skill.climb: Climb
  skill.glide: Glide
  skill.burst: Burst
  skill.block: Block
  skill.build: Build
  skill.bash: Bash
  skill.mine: Mine
  skill.dig: Dig
  about.climb: It climbs every wall from now on, but lets go under an overhang.
  about.glide: It floats down safely from any height, from now on.
  about.burst: After three seconds it bursts and leaves a crater. It is lost, but no other is hurt.
  about.block: It stands still and turns the others round.
  about.build: It lays a stair of twelve bricks.
  about.bash: It tunnels straight ahead through a wall.
  about.mine: It tunnels down on a slope.
  about.dig: It digs straight down.

  state.walk: Walking
  state.fall: Falling
  state.climb: Climbing
  state.pull_up: Climbing
  state.glide: Gliding
  state.block: Blocking
  state.build: Building
  state.shrug: Out of bricks
  state.bash: Bashing
  state.mine: Mining
  state.dig: Digging

  count.out: Out
  count.home: Home
  count.needed: Needed

  action.give: Give the skill
  action.next_lumikin: Next Lumikin
  action.previous_lumikin: Previous Lumikin
  action.next_skill: Next skill
  action.previous_skill: Previous skill
  action.facing: Prefer those facing one way
  action.skill_climb: Choose Climb
  action.skill_glide: Choose Glide
  action.skill_burst: Choose Burst
  action.skill_block: Choose Block
  action.skill_build: Choose Build
  action.skill_bash: Choose Bash
  action.skill_mine: Choose Mine
  action.skill_dig: Choose Dig
  action.pause: Pause
  action.fast: Fast speed
  action.rewind: Hold to rewind
  action.step_back: One step back
  action.step_on: One step on
  action.undo: Undo the last order
  action.restart: Start again
  action.hint: Hint
  action.accept: Accept an offer
  action.menu: Menu
  action.scroll_left: Look left
  action.scroll_right: Look right
  action.scroll_up: Look up
  action.scroll_down: Look down
  action.zoom_in: Zoom in
  action.zoom_out: Zoom out
  action.plain: Plain view
  action.turn_left: Turn the view left
  action.turn_right: Turn the view right
  tool.timeline: Drag to move through time. The dots are your orders.
  tool.map: The whole level. Choose a place to look at.
  tool.zoom: Zoom

  tip.pause: You can give orders while paused. The tools at the top move through time.
  tip.wide: This level is wider than the screen. Drag it, or use the map at the top.
  tip.wide_keys: "This level is wider than the screen. Look around with {left} and {right}."
  tip.aim: "{previous} and {next} choose a Lumikin, {skill} changes the skill, and {give} gives it."
  tip.lost: A light went out. Hold the rewind button to go back and try another way.
  tip.restart: Started again. Undo, among the tools shown while paused, brings the last try back.
  tip.steel: Nothing can cut through steel.
  tip.oneway: Ground with arrows can be bashed or mined only the way that they point.
  tip.trap: A trap takes one Lumikin, then rests for two seconds.
  tip.hint: Stuck? The button at the top left gives a hint.

  offer.watching: Watching. Give an order at any moment to take over.
  offer.take_over: Take over
  offer.won: Enough are home!
  offer.finish: Finish
  offer.blockers: Only blockers are left.
  offer.end: End level
  offer.doomed: Too many are lost to win.
  offer.rewind: Rewind
  run.undecided: "Undecided: the run is too long to play to its end."

  hint.none: Look at where the crowd must go, and at what is in the way.
  hint.skills: "One way to win uses: {skills}."
  hint.thinking: Thinking…
  hint.coming: "Next comes {skill}, at the ring. The game will stop there for you."
  hint.now: "Now give {skill} to the Lumikin in the ring."
  hint.followed: Good. Ask for the next move, or play on.
  hint.wait: Nothing more is needed. Let them walk home.
  hint.rewind: No win was found from here, but one is known from earlier.
  hint.unknown: Undecided. No win was found in the time.
  hint.more: More help
  hint.next: Next move

  pause.title: Paused
  pause.resume: Play on
  pause.end: End level
  pause.best: Watch my best win
  pause.solution: Watch the solution
  pause.levels: Levels

  result.won: Home at last!
  result.all: Everyone is home!
  result.lost: Not this time
  result.watched: That is one way home
  result.count: "Home: {saved} of {total}. Needed: {needed}."
  result.comfort: Nothing is lost for good. Rewind, and try another way.
  result.next: Next level
  result.watch: Watch again
  result.try: Try it yourself
  medal_win: Win
  medal_saved: "Bring home: {saved}"
  medal_skills: "Skills at most: {skills}"
  medal_undecided: Undecided

  title.own: My levels
  title.editor: Editor
  levels.own: My levels
  levels.campaign: Campaign
  levels.pick: Choose one to edit
  levels.new: New level
  levels.new_about: Make a level, or drop a level's file on this window to play it.
  levels.folder: Folder
  levels.broken: Cannot be opened
  pause.editor: Back to editor

  editor.title: Editor
  editor.new_name: New level
  editor.begin: Choose a tool below and draw, or drag what is here.
  editor.draw_it: Drag to draw it.
  editor.place_it: Choose its place.
  editor.select: Select and move. Choose the same place again for what lies behind.
  editor.rect: Rectangle
  editor.ellipse: Ellipse
  editor.polygon: Shape with corners
  editor.curve: Smooth shape
  editor.stroke: Thick line, for branches and pipes
  editor.hatch: Hatch
  editor.exit: Exit
  editor.trap: Trap
  editor.pool: Pool
  editor.scenery: Scenery, which is only to look at
  editor.undo: Undo
  editor.redo: Redo
  editor.settings: Level settings
  editor.check: Check whether it can be won, and look for a shortcut
  editor.play: Play it
  editor.menu: Save, open or leave
  editor.material: What it is made of
  editor.skin: How it looks
  editor.behind: Solid ground, or a back wall that is only to look at
  editor.thinner: Thinner
  editor.thicker: Thicker
  editor.liquid: What fills it
  editor.facing: The way that they walk at first
  editor.kind: What it shows
  editor.flip: Mirror
  editor.duplicate: Duplicate
  editor.lower: Move behind
  editor.raise: Move in front
  editor.delete: Delete
  editor.grid: Snap to a grid
  editor.zoom: Zoom
  editor.won: You won!
  editor.keep: Keep as the solution
  editor.kept: That is now the level's solution.
  editor.save: Save
  editor.save_copy: Save as a copy
  editor.new: New level
  editor.open: Open or copy a level
  editor.leave: Leave the editor
  editor.saved: "Saved as {file}."
  editor.not_saved: "Not saved: {cause}"
  editor.unsaved: Save the changes?
  editor.discard: Throw away
  editor.overwrite_title: Replace the file?
  editor.overwrite: It was written by hand, or has changed since it was opened. Its comments and changes would be lost.
  editor.replace: Replace
  editor.rescue_title: Unsaved work
  editor.rescue: "Your changes to “{name}” were not saved."
  editor.restore: Bring them back

  check.solution_broken: The stored solution no longer wins.
  check.record_broken: "The stored solution “{name}” no longer wins."
  check.running: Searching…
  check.win: "It can be won. Skills used: {skills}."
  check.shortcut: "There is a shortcut. Skills used: {skills}, against your {own}."
  check.no_shortcut: Your solution wins, and no shortcut was found in the time.
  check.no_win: Undecided. No win was found in the time. There may still be one.
  check.watch: Watch it

  setting.name: Name
  setting.guide: Guidance
  setting.hint: Hint
  setting.world: World
  setting.roughen: Rough ground
  setting.width: Width
  setting.width_blocked: A hatch, exit or trap would be outside the level. Move it to the left first.
  setting.lumikins: Lumikins
  setting.save: Needed
  setting.interval: Ticks apart

  material.air: Air
  material.earth: Earth
  material.steel: Steel
  material.oneway-left: One-way ←
  material.oneway-right: One-way →
  skin.soil: Soil
  skin.rock: Rock
  skin.wood: Wood
  skin.masonry: Masonry
  skin.foliage: Leaves
  skin.metal: Tin
  layer.solid: Solid
  layer.behind: Back wall
  liquid.water: Water
  liquid.lava: Lava
  liquid.acid: Acid
  liquid.tar: Tar
  facing.left: ← Left
  facing.right: Right →
  scenery.tree: Tree
  scenery.bush: Bush
  scenery.rock: Rock
  scenery.lamp: Lamp
  scenery.post: Post
  scenery.ruin: Ruin
  scenery.banner: Banner
  scenery.relic: Relic
  action.redo: Redo in the editor
  action.delete: Delete in the editor

  level.first-light.name: First Light
  level.first-light.guide: Home is the glowing door below. Choose Dig, then pick any Lumikin.
  level.first-light.hint: One shaft through the bank is enough for everyone.
  level.the-fallen-giant.name: The Fallen Giant
  level.the-fallen-giant.guide: Bash cuts a level tunnel. Choose it, then pick a Lumikin that is about to meet the wood.
  level.the-fallen-giant.hint: The log is hollow, but it is shut at both ends.
  level.the-old-mill.name: The Old Mill
  level.the-old-mill.guide: Build lays a stair. Pick the same builder again before it stops, and the stair grows longer.
  level.the-old-mill.hint: One stair spans the gully, but the mill needs two in a row, begun near the lamp.
  level.still-water.name: Still Water
  level.still-water.guide: A blocker stands still and turns the others back. Choose Block before anyone reaches an edge.
  level.still-water.hint: Two ledges end over the water, and each needs a blocker of its own.
  level.down-like-thistles.name: Down Like Thistles
  level.down-like-thistles.guide: Long falls are fatal, but Glide lasts for good. Give it to each Lumikin, then bash a way out.
  level.down-like-thistles.hint: Hand out the gliders first, while everyone is still safe behind the pillar.
  level.the-sealed-tomb.name: The Sealed Tomb
  level.the-sealed-tomb.guide: Mine cuts a slope down, the way a Lumikin faces. No tool cuts steel, so aim past it.
  level.the-sealed-tomb.hint: Start near the brazier to slip under the door, then find where the gallery's floor is not steel.
  level.behind-the-fall.name: Behind the Fall
  level.behind-the-fall.guide: Climb lasts for good and scales any wall, but not an overhang. Bash a way to a better wall.
  level.behind-the-fall.hint: Behind the upper fall is a chimney with nothing in its way.
  level.a-short-fuse.name: A Short Fuse
  level.a-short-fuse.guide: Burst spends a Lumikin to blow a hole, three seconds later. A blocker holds it on the spot.
  level.a-short-fuse.hint: Open the wooden floor first, then stand a blocker against the brick wall and burst that.
  level.the-geode.name: The Geode
  level.the-geode.hint: With no blocker to hand, a shallow hole holds a crowd just as well, if something stops the digger.
  level.the-back-door.name: The Back Door
  level.the-back-door.hint: The tower gives way only from the far side, and a builder that meets a roof turns round.
  level.nobody-left-behind.name: Nobody Left Behind
  level.nobody-left-behind.hint: A blocker walks again once its ground is gone, so stand it where a tunnel will pass just below.
  level.the-wreck.name: The Wreck
  level.the-wreck.hint: A fall gets shorter if it starts lower down, and shorter still if it ends higher up.
  level.barn-and-bough.name: Barn and Bough
  level.barn-and-bough.hint: Stairs need something to turn at, and a blocker can stand on stairs.
  level.the-high-road.name: The High Road
  level.the-high-road.hint: Count the gaps before you set out, and remember that a gate can be passed underneath.
  level.duet.name: Duet
  level.duet.hint: Neither crowd can free itself, and a tunnel can take away somebody else's floor.
  level.thin-ice.name: Thin Ice
  level.thin-ice.hint: A new skill ends the old job, so no tunnel has to be finished.
  level.safety-in-numbers.name: Safety in Numbers
  level.safety-in-numbers.hint: A trap must rest after each catch, and a long dig gives everyone time to catch up.
  level.up-to-the-bell.name: Up to the Bell
  level.up-to-the-bell.hint: A tunnel dug downwards can be walked upwards, as long as its miner does not go home first.
  level.the-idols-brow.name: The Idol's Brow
  level.the-idols-brow.hint: Stairs that touch a wall turn their builder, and later anyone who climbs up under them.
  level.a-spark-in-the-dark.name: A Spark in the Dark
  level.a-spark-in-the-dark.hint: A basher needs somewhere to stand, and a fuse keeps burning during a fall.
  level.the-winding-shell.name: The Winding Shell
  level.the-winding-shell.hint: A miner who meets a blocker turns round and keeps on mining.
  level.halfway-each.name: Halfway Each
  level.halfway-each.hint: Build the gap from both ends, and let the one who can survive the drop finish first.
  level.the-stone-curtain.name: The Stone Curtain
  level.the-stone-curtain.hint: Stairs that end against a stalactite make a wall, and a wall can be bashed.
  level.the-last-hour.name: The Last Hour
  level.the-last-hour.hint: The crowd must drop through the wooden beam, so send someone across it while it is still there.
