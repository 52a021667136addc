format: 1
deep: [96, 128, 140]
wall: [60, 80, 84]
haze: [14, 36, 36]
glows-from: 255
capped: [soil, rock, masonry]
spacing: {tuft: 4, sprig: 26, fringe: 9, trailer: 8, leaves: 3, hanging-leaves: 3}
