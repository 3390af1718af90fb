# A legal and an illegal play, as the rulebook shows them.
format: 1
width: 62
height: width * 70 / 110

front:
  - {use: examples, scale: width / 110}
