format: 1
deep: [124, 88, 124]
wall: [76, 60, 76]
haze: [42, 26, 34]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 3, sprig: 36, fringe: 4, trailer: 13, leaves: 2, hanging-leaves: 2}
