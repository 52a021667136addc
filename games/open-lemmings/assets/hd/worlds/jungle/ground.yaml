format: 1
deep: [96, 128, 140]
wall: [60, 80, 84]
haze: [14, 36, 36]
glows-from: 255
capped: [soil, rock, masonry]
spacing: {tuft: 3, sprig: 17, fringe: 6, trailer: 5, leaves: 2, hanging-leaves: 2}
