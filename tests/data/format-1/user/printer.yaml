format: 1
long:
  right: 1.5
  down: -0.5
