format: 1
deep: [164, 148, 164]
wall: [48, 56, 84]
haze: [16, 28, 40]
glows-from: 255
capped: [soil]
spacing: {tuft: 24, sprig: 44, fringe: 6, trailer: 20, leaves: 2, hanging-leaves: 2}
