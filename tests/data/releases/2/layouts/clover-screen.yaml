# A screen to hide a board behind, which is also the player aid. The wings fold towards its owner.
format: 1
width: 180
height: 83
shows: [step]
copies: 6

values:
  wing: 30

front:
  - {rect: [0, 0, width, height], fill: mint}
  - {rect: [wing + 4, 16, width - 2 * wing - 8, height - 20], radius: 5, fill: paper}
  - {text: Keep it under your leaf, box: [wing + 4, 3.5, width - 2 * wing - 8, 10.5], font: title, size: 20, min-size: 8, colour: forest}
  - {use: steps, at: [wing + 8, 18], with: {wide: width - 2 * wing - 16, tall: (height - 24) / 5, type: 10}}
  - repeat: 2
    at: [index * (width - wing), 0]
    group:
      - {use: clover-on-stem, at: [wing / 2, height * 0.2], turn: 30 + 20 * index, scale: 0.8, with: {dark: leaf, light: sprout}}
      - {use: clover-on-stem, at: [wing / 2 - 4 + 8 * index, height * 0.49], turn: 60 - 40 * index, scale: 0.5, with: {dark: sprout, light: sprout}}
      - {use: clover-on-stem, at: [wing / 2, height * 0.77], turn: 15 + 50 * index, scale: 0.95, with: {dark: forest, light: leaf}}
  - {use: ladybird, at: [wing - 8, height * 0.4], turn: 25, scale: 0.3}
  - repeat: 2
    at: [wing + index * (width - 2 * wing), 0]
    group:
      - {line: [[0, 0], [0, height / 2 - 6]], stroke: leaf, dash: [2, 1.5]}
      - {line: [[0, height / 2 + 6], [0, height]], stroke: leaf, dash: [2, 1.5]}
      - {text: fold, at: [0, height / 2], turn: -90, box: [-5, -2, 10, 4], size: 8, min-size: 5, colour: forest}
  - {rect: [0, 0, width, height], stroke: leaf, weight: 0.15}
