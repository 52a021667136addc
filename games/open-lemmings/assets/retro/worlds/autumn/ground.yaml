format: 1
deep: [124, 88, 124]
wall: [76, 60, 76]
haze: [42, 26, 34]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 4, sprig: 54, fringe: 6, trailer: 20, leaves: 3, hanging-leaves: 3}
