# An official rule card. Lengths are in millimetres, from the top left; type sizes are in points.
# "copies" is the number of blank cards, to write your own rules on.
format: 1
width: 90
height: 60
copies: 4

values:
  foot: height - 16     # where the tree's strip starts
  boards: width * 0.47  # the width of the two examples together

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [0, 0, width, 12], fill: night}
  - {text: "{name}", box: [4, 2.2, width - 32, 8.4], font: title, size: 14, min-size: 7, leading: 1.05, prefer-one-line: yes, align: left, colour: paper}
  - {if: blank, rect: [4, 2.6, width - 32, 7.2], radius: 1.5, fill: paper}
  - at: [width - 22, 5.2]
    group:
      - {repeat: 5, circle: [4.1 * index, 0, 0.6], stroke: rule, weight: 0.2}
      - {repeat: difficulty, use: star, at: [4.1 * index, 0.1], scale: 0.2, with: {paint: gold}}
      - {text: DIFFICULTY, box: [-2, 2.7, 20.4, 2.4], font: bold, size: 5, colour: rule}
  - {text: "{text}", box: [4, 14.5, width - boards - 10, foot - 17], font: bold, size: 11.5, min-size: 6.5, align: left}
  - {if: blank, repeat: 4, line: [[4, 20 + (foot - 23) / 3 * index], [width - boards - 7, 20 + (foot - 23) / 3 * index]], stroke: rule}
  - {use: examples, at: [width - boards - 3.5, 15], scale: boards / 110}
  - {rect: [3, foot, width - 6, 10.5], radius: 2, fill: paper}
  - {text: "{reading}", box: [5, foot + 0.8, width - 10, 8.9], size: 8, min-size: 5, colour: night}
  - {text: OFFICIAL RULE, box: [4, height - 5, 25, 2.8], font: bold, size: 6, align: left, colour: muted}
  - {text: "{id}", box: [30, height - 5, width - 34, 2.8], size: 6, min-size: 4, align: right, colour: muted}
  - use: edge

back:
  - {rect: [0, 0, width, height], fill: gold}
  - {rect: [3.5, 3.5, width - 7, height - 7], radius: 3, stroke: night, weight: 0.4}
  - {use: seal, at: [width * 0.28, height / 2], scale: height / 38, with: {ring: night}}
  - {text: Official rule, box: [width * 0.52, 10, width * 0.36, height - 20], font: title, size: 22, min-size: 8, leading: 1.05, align: left, colour: night}
