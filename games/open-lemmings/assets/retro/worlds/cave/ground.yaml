format: 1
deep: [120, 124, 176]
wall: [64, 64, 96]
haze: [12, 12, 36]
glows-from: 205
capped: [soil, rock]
spacing: {tuft: 6, sprig: 39, fringe: 6, trailer: 20, leaves: 6, hanging-leaves: 6}
