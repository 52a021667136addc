format: 1
deep: [148, 132, 192]
wall: [72, 68, 112]
haze: [56, 52, 96]
glows-from: 255
capped: [soil, rock]
spacing: {tuft: 5, sprig: 34, fringe: 3, trailer: 22, leaves: 2, hanging-leaves: 2}
