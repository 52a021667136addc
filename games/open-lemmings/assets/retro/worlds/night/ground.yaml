format: 1
deep: [112, 108, 172]
wall: [72, 72, 104]
haze: [22, 24, 48]
glows-from: 255
capped: [soil, masonry]
spacing: {tuft: 45, sprig: 90, fringe: 24, trailer: 27, leaves: 3, hanging-leaves: 3}
