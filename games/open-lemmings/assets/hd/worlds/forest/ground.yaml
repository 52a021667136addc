format: 1
deep: [124, 112, 152]
wall: [88, 76, 96]
haze: [20, 24, 42]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 2, sprig: 26, fringe: 4, trailer: 9, leaves: 2, hanging-leaves: 2}
