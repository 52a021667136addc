format: 1
deep: [164, 148, 164]
wall: [48, 56, 84]
haze: [16, 28, 40]
glows-from: 255
capped: [soil]
spacing: {tuft: 36, sprig: 66, fringe: 9, trailer: 30, leaves: 3, hanging-leaves: 3}
