# A screen to hide a board behind. The wings fold towards its owner.
format: 1
width: 184
height: 124
copies: 6

values:
  wing: 38

front:
  - {rect: [0, 0, width, height], fill: mint}
  - {rect: [wing + 5, 24, width - 2 * wing - 10, height - 31], radius: 5, fill: paper}
  - {text: Keep it under your leaf, box: [wing + 4, 6, width - 2 * wing - 8, 14], font: title, size: 22, min-size: 8, colour: forest}
  - {use: steps, at: [wing + 10, 27], with: {wide: width - 2 * wing - 20, tall: (height - 37) / 5, type: 10.5}}
  - repeat: 2
    at: [index * (width - wing), 0]
    group:
      - {use: clover-on-stem, at: [wing / 2, height * 0.22], turn: 30 + 20 * index, scale: 1.1, with: {dark: leaf, light: sprout}}
      - {use: clover-on-stem, at: [wing / 2 - 5 + 10 * index, height * 0.52], turn: 60 - 40 * index, scale: 0.7, with: {dark: sprout, light: sprout}}
      - {use: clover-on-stem, at: [wing / 2, height * 0.77], turn: 15 + 50 * index, scale: 1.3, with: {dark: forest, light: leaf}}
  - {use: ladybird, at: [wing - 9, height * 0.45], turn: 25, scale: 0.36}
  - repeat: 2
    at: [wing + index * (width - 2 * wing), 0]
    group:
      - {line: [[0, 0], [0, height / 2 - 6]], stroke: leaf, dash: [2, 1.5]}
      - {line: [[0, height / 2 + 6], [0, height]], stroke: leaf, dash: [2, 1.5]}
      - {text: fold, at: [0, height / 2], turn: -90, box: [-5, -2, 10, 4], size: 8, colour: forest}
  - {rect: [0, 0, width, height], stroke: leaf, weight: 0.15}
