format: 1
picture: scenery.webp
scale: 3
smooth: true
sprites:
  tree: {rect: [0, 0, 274, 208], origin: [156, 198], frames: 1}
  bush: {rect: [0, 208, 64, 99], origin: [31, 89], frames: 1}
  rock: {rect: [0, 307, 115, 60], origin: [57, 50], frames: 1}
  lamp: {rect: [0, 367, 44, 125], origin: [22, 115], frames: 1}
  post: {rect: [0, 492, 74, 92], origin: [37, 82], frames: 1}
  ruin: {rect: [0, 584, 146, 197], origin: [70, 187], frames: 1}
  banner: {rect: [0, 781, 83, 158], origin: [7, 148], frames: 1}
  relic: {rect: [0, 939, 144, 138], origin: [72, 128], frames: 1}
