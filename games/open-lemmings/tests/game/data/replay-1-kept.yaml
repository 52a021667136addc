format: 1
level: meadow
rules: 1
saved: 6
skills: 1
seal: 0123456789012345
steps:
  - {skill: bash, lumikin: 1, tick: 400}
