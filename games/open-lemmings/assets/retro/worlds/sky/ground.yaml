format: 1
deep: [148, 132, 192]
wall: [72, 68, 112]
haze: [56, 52, 96]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 8, sprig: 51, fringe: 4, trailer: 33, leaves: 3, hanging-leaves: 3}
