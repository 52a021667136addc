format: 1
deep: [132, 92, 136]
wall: [80, 60, 80]
haze: [52, 28, 44]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 22, sprig: 66, fringe: 14, trailer: 22, leaves: 3, hanging-leaves: 3}
