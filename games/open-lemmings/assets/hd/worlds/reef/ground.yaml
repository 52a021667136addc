format: 1
deep: [112, 128, 184]
wall: [52, 72, 104]
haze: [12, 36, 64]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 7, sprig: 19, fringe: 7, trailer: 11, leaves: 2, hanging-leaves: 2}
