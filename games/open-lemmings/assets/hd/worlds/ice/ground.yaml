format: 1
deep: [96, 116, 180]
wall: [36, 44, 80]
haze: [12, 20, 48]
glows-from: 255
capped: [soil, rock, wood, masonry, foliage]
spacing: {tuft: 11, sprig: 40, fringe: 3, trailer: 10, leaves: 2, hanging-leaves: 2}
