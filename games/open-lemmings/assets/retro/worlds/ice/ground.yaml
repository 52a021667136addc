format: 1
deep: [96, 116, 180]
wall: [36, 44, 80]
haze: [12, 20, 48]
glows-from: 255
capped: [soil, rock, wood, masonry, foliage]
spacing: {tuft: 16, sprig: 60, fringe: 4, trailer: 15, leaves: 3, hanging-leaves: 3}
