format: 1
deep: [148, 120, 156]
wall: [76, 60, 72]
haze: [28, 8, 16]
glows-from: 175
capped: [soil, rock]
spacing: {tuft: 9, sprig: 60, fringe: 8, trailer: 21, leaves: 3, hanging-leaves: 3}
