# The clover that stands for the game on the table's screens. It is never printed.
format: 1
width: 22
height: width

front:
  - {use: clover, at: [width / 2, height / 2], with: {dark: leaf, light: sprout}}
