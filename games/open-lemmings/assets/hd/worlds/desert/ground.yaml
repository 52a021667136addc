format: 1
deep: [132, 92, 136]
wall: [80, 60, 80]
haze: [52, 28, 44]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 15, sprig: 44, fringe: 9, trailer: 15, leaves: 2, hanging-leaves: 2}
