format: 1
level: level-1
rules: 1
saved: 2
skills: 0
seal: "99e795ec09ceaac0"
steps: []
