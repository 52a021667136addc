format: 1
level: meadow
rules: 2
steps:
  - {skill: glide, lumikin: 2, tick: 90}
  - {skill: bash, x: 294, y: 150, facing: right}
