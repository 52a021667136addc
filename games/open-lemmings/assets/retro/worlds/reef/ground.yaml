format: 1
deep: [112, 128, 184]
wall: [52, 72, 104]
haze: [12, 36, 64]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 10, sprig: 28, fringe: 10, trailer: 16, leaves: 3, hanging-leaves: 3}
