# A legal and an illegal play that the referee finds, for a rulebook's "example".
format: 1
width: 62
height: width * 70 / 110

front:
  - {use: examples, scale: width / 110}
