format: 1
deep: [120, 124, 176]
wall: [64, 64, 96]
haze: [12, 12, 36]
glows-from: 205
capped: [soil, rock]
spacing: {tuft: 4, sprig: 26, fringe: 4, trailer: 13, leaves: 4, hanging-leaves: 4}
