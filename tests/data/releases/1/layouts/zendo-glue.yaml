# A glue card. "blanks" is 1 for "not", and 2 for "and" and "or".
format: 1
width: 30
height: 21

front: &face
  - {rect: [1.5, 1.5, width - 3, height - 3], radius: 3, fill: parchment, stroke: muted, weight: 0.3}
  - {text: "{name}", box: [3, 2.4, width - 6, height - 10.5], font: title, size: 22, min-size: 8, colour: night}
  - repeat: blanks
    at: [width / 2 + 11 * (index + 0.5 - blanks / 2), height - 5.6]
    group:
      - {rect: [-4.4, -2, 8.8, 4], radius: 1.2, fill: paper, stroke: muted, dash: [0.7, 0.7]}
      - {if: index is 0, text: A, box: [-3, -1.6, 6, 3.2], font: title, size: 7, colour: muted}
      - {if: index is 1, text: B, box: [-3, -1.6, 6, 3.2], font: title, size: 7, colour: muted}
  - use: edge

back: *face
