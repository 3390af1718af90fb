# The opening page's five steps of cutting and assembly. Each is drawn in a space of 34 by 27.
format: 1
width: page_width
height: 51

values:
  step: (width + 3) / 5
  words: step - 3

front:
  - repeat: 5
    at: [step * index, 0]
    group:
      - {rect: [0, 0, words, 28], radius: 3, fill: mint}
      - {circle: [3.6, 3.6, 2.4], fill: forest}
      - {text: "{index + 1}", box: [1.2, 1.2, 4.8, 4.8], font: title, size: 8, colour: paper}

  - at: [words / 2, 14]
    scale: words / 35.6
    group:
      - {rect: [-11.5, -10, 22, 20], fill: paper, stroke: rule, weight: 0.3}
      - {repeat: 2, at: [0, 6 * index], group: [{repeat: 3, rect: [6 * index - 9.5, -6, 6, 6], fill: sprout, stroke: paper}]}
      - {repeat: 4, at: [6 * index - 9.5, 0], path: M 0 -8.5 L 0 -6.6 M 0 6.6 L 0 8.5, stroke: ink}
      - {line: [[-11.5, 0], [10.5, 0]], stroke: ladybird, weight: 0.5, dash: [1, 1]}
      - {use: scissors, at: [13.3, 0], scale: 0.4, with: {paint: ink}}
  - {text: "Cut straight across, from mark to mark. One cut serves both neighbours.", box: [0, 29.5, words, 21.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [step + words / 2, 14]
    scale: words / 35.6
    group:
      - {rect: [-12, -11, 26, 22], radius: 3, fill: leaf}
      - {repeat: 2, rect: [11 * index - 10, -7, 11, 11], fill: mint, stroke: forest}
      - {rect: [-10, -7, 11, 11], fill: paper, stroke: forest}
      - {use: clover, at: [-4.5, -1.5], turn: 45, scale: 0.3, with: {dark: leaf, light: sprout}}
      - {line: [[-3.5, -7], [1, -2.5], [5.5, -7]], fill: sprout}
      - {line: [[-3.5, -7], [1, -2.5], [5.5, -7]], stroke: ladybird, weight: 0.6}
      - {use: scissors, at: [7.5, 0.5], turn: 45, scale: 0.35, with: {paint: ink}}
  - {text: "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.", box: [step, 29.5, words, 21.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [2 * step + words / 2, 14]
    scale: words / 35.6
    group:
      - {rect: [-16, -6, 32, 14], radius: 6, fill: leaf}
      - {rect: [-14, -3.5, 28, 9], radius: 4, fill: paper, stroke: forest}
      - {rect: [-9.5, -1.6, 19, 5.2], fill: parchment, stroke: muted}
      - {repeat: 2, at: [(2 * index - 1) * 11, 0], rect: [-1.5, -1.6, 3, 5.2], stroke: muted, dash: [0.4, 0.6]}
      - {repeat: 2, at: [(2 * index - 1) * 9.5, 0], line: [[0, -2.5], [0, 4.5]], stroke: ladybird, weight: 0.6}
      - {path: M -6 2 C -5 -1.5 -4 -1 -4 1.5 C -3 3 -2 -1 -1 1 C 0 3 1 -1 2 1 C 3 2.5 4.5 0 6 1, stroke: ink, weight: 0.35}
  - {text: "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.", box: [2 * step, 29.5, words, 21.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [3 * step + words / 2, 15]
    scale: words / 35.6
    group:
      - {line: [[-8, 0], [8, 0], [11, 9], [-11, 9]], fill: leaf}
      - {line: [[-9, -10], [9, -10], [9, -1], [-9, -1]], fill: paper, stroke: forest}
      - {line: [[-9, -10], [-9, -1], [-14, 10], [-14, -1]], fill: sprout, stroke: forest}
      - {line: [[9, -10], [9, -1], [14, 10], [14, -1]], fill: sprout, stroke: forest}
      - {line: [[0, -10], [0, -1]], stroke: ladybird, weight: 0.6}
  - {text: "Cut each screen in two, slot the halves together, and fold the wings towards you.", box: [3 * step, 29.5, words, 21.5], size: 8.5, min-size: 6, align: start, valign: top}

  - at: [4 * step + words / 2, 16]
    scale: words / 35.6
    group:
      - {line: [[-3, -7], [10, -7], [11, -13], [-2, -13]], fill: paper, stroke: forest}
      - {line: [[-8, -3], [-3, -7], [10, -7], [5, -3]], fill: sprout, stroke: forest}
      - {line: [[5, -3], [10, -7], [10, 6], [5, 10]], fill: leaf, stroke: forest}
      - {rect: [-8, -3, 13, 13], fill: forest}
      - {use: clover, at: [-1.5, 3.5], turn: 45, scale: 0.42, with: {dark: leaf, light: sprout}}
  - {text: "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.", box: [4 * step, 29.5, words, 21.5], size: 8.5, min-size: 6, align: start, valign: top}
