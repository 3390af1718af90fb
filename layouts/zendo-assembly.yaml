# The opening page's five steps of cutting and assembly. Each is drawn in a space of 34 by 27.
format: 1
width: page_width
height: 49

values:
  step: (width + 3) / 5
  words: step - 3

front:
  - repeat: 5
    at: [step * index, 0]
    group:
      - {rect: [0, 0, words, 28], radius: 3, fill: parchment}
      - {circle: [3.6, 3.6, 2.4], fill: night}
      - {text: "{index + 1}", box: [1.2, 1.2, 4.8, 4.8], font: title, size: 8, colour: paper}

  - at: [words / 2, 14]
    scale: words / 35.6
    group:
      - {rect: [-11.5, -10, 22, 20], fill: paper, stroke: rule, weight: 0.3}
      - {repeat: 2, at: [0, 6 * index], group: [{repeat: 3, rect: [6 * index - 9.5, -6, 6, 6], fill: sand, stroke: paper}]}
      - {repeat: 4, at: [6 * index - 9.5, 0], path: M 0 -8.5 L 0 -6.6 M 0 6.6 L 0 8.5, stroke: ink}
      - {line: [[-11.5, 0], [10.5, 0]], stroke: red, weight: 0.5, dash: [1, 1]}
      - {use: scissors, at: [13.3, 0], scale: 0.4, with: {paint: ink}}
  - {text: "Cut straight across, from mark to mark. One cut serves both neighbours.", box: [0, 29.5, words, 19.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [step + words / 2, 15]
    scale: words / 35.6
    group:
      - {rect: [-9, -11, 7.4, 22], fill: paper, stroke: muted, weight: 0.3}
      - {line: [[-1.6, -11], [1.6, -13], [1.6, 9], [-1.6, 11]], fill: sand, stroke: muted, weight: 0.3}
      - {repeat: 2, line: [[-9, 7.33 * index - 3.67], [-1.6, 7.33 * index - 3.67], [1.6, 7.33 * index - 5.67]], stroke: red, weight: 0.4, dash: [0.8, 0.8]}
      - {repeat: 3, at: [-5.3, 7.33 * (index - 1)], group: [{circle: [0, 0, 2.4], stroke: red, weight: 0.55}, {line: [[-2.7, 2.7], [2.7, -2.7]], stroke: ink, weight: 0.4}]}
      - {use: scissors, at: [8, 1.7], scale: 0.55, with: {paint: ink}}
  - {text: "Cut anti-pieces into columns. Fold a whole column’s tabs up, and then snip it apart.", box: [step, 29.5, words, 19.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [2 * step + words / 2, 17]
    scale: words / 35.6
    group:
      - {line: [[-12, -2], [12, -2], [9, 5], [-15, 5]], fill: paper, stroke: muted, weight: 0.3}
      - {line: [[-11.6, 0.2], [11.05, 0.2], [9.95, 2.8], [-12.7, 2.8]], fill: night}
      - {line: [[12, -2], [13, -7.5], [10, -0.5], [9, 5]], fill: sand, stroke: muted, weight: 0.3}
      - {path: M 15.5 2 C 17 -2 16.5 -6 15 -8.5, stroke: ink, weight: 0.4}
      - {use: arrowhead, at: [14.1, -10], turn: -32, scale: 0.8, with: {paint: ink}}
  - {text: "Fold up the end of each branch strip, to lift it by. Leave pieces and tokens square.", box: [2 * step, 29.5, words, 19.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [3 * step + words / 2, 16]
    scale: words / 35.6
    group:
      - {line: [[11, -6], [15.5, 3], [8, 3]], fill: sand, stroke: muted, weight: 0.3}
      - {line: [[-11, -6], [11, -6], [8, 7], [-14, 7]], fill: paper, stroke: muted, weight: 0.3}
      - {line: [[-10.4, -5], [9.9, -5], [9.3, -2.4], [-11, -2.4]], fill: night}
      - {path: M -10 0.6 L 6 0.6 M -10.8 4 L 0 4, stroke: ink, weight: 1.3}
  - {text: "Fold a standing rule along its dashes. You need only the one that you play.", box: [3 * step, 29.5, words, 19.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [4 * step + words / 2, 16]
    scale: words / 35.6
    group:
      - {line: [[-3, -7], [10, -7], [11, -13], [-2, -13]], fill: paper, stroke: night}
      - {line: [[-8, -3], [-3, -7], [10, -7], [5, -3]], fill: sand, stroke: night}
      - {line: [[5, -3], [10, -7], [10, 6], [5, 10]], fill: teal, stroke: night}
      - {rect: [-8, -3, 13, 13], fill: night}
      - {use: coin, at: [-1.5, 3.5], scale: 0.42}
  - {text: "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.", box: [4 * step, 29.5, words, 19.5], size: 8.5, min-size: 6, align: start, valign: top}
