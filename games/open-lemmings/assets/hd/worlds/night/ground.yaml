format: 1
deep: [112, 108, 172]
wall: [72, 72, 104]
haze: [22, 24, 48]
glows-from: 255
capped: [soil, masonry]
spacing: {tuft: 30, sprig: 60, fringe: 16, trailer: 18, leaves: 2, hanging-leaves: 2}
