format: 1
deep: [124, 112, 152]
wall: [88, 76, 96]
haze: [20, 24, 42]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 3, sprig: 39, fringe: 6, trailer: 14, leaves: 3, hanging-leaves: 3}
