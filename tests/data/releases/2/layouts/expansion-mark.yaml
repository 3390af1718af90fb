# The mark that "inkref expansion" stamps on the front of each card. "mark" is its letter or sign.
format: 1
width: 5
height: 5

front:
  - {circle: [2.5, 2.5, 2.3], fill: paper}
  - {circle: [2.5, 2.5, 2], fill: ink}
  - {text: "{mark}", box: [0.7, 1, 3.6, 3], font: bold, size: 8, min-size: 6, colour: paper}
