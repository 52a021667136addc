format: 1
deep: [148, 120, 156]
wall: [76, 60, 72]
haze: [28, 8, 16]
glows-from: 175
capped: [soil, rock]
spacing: {tuft: 6, sprig: 40, fringe: 5, trailer: 14, leaves: 2, hanging-leaves: 2}
