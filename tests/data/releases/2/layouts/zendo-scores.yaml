# The score sheet, for two games.
format: 1
width: page_width
height: page_height - 2

values:
  game: (height - 22) / 2
  row: (game - 27) / 6

front:
  - {use: zendo-band, with: {heading: Score sheet}}
  - repeat: 2
    at: [0, 23 + game * index]
    group:
      - {text: Official rule, box: [1, 2, 28, 6], font: title, size: 11, min-size: 7, align: left, colour: night}
      - {line: [[28, 7.5], [width - 56, 7.5]], stroke: muted}
      - {text: Date, box: [width - 50, 2, 12, 6], font: title, size: 11, min-size: 7, align: left, colour: night}
      - {line: [[width - 38, 7.5], [width - 1, 7.5]], stroke: muted}
      - {rect: [0.2, 12, width - 0.4, 8], radius: 1.5, fill: night}
      - {text: Player, box: [3, 13, 28, 6], font: bold, size: 9.5, min-size: 6, align: left, colour: paper}
      - {text: Summary, box: [37, 13, width - 88, 6], font: bold, size: 9.5, min-size: 6, align: left, colour: paper}
      - {text: At the start, box: [width - 48, 13, 24, 6], font: bold, size: 9.5, min-size: 6, colour: paper}
      - {text: At the end, box: [width - 24, 13, 24, 6], font: bold, size: 9.5, min-size: 6, colour: paper}
      - {repeat: 3, rect: [0.2, 20 + row * (2 * index + 1), width - 0.4, row], fill: parchment}
      - {repeat: 6, line: [[0.2, 20 + row * (index + 1)], [width - 0.2, 20 + row * (index + 1)]], stroke: rule}
      - {line: [[34, 20], [34, 20 + 6 * row]], stroke: rule}
      - {repeat: 2, line: [[width - 24 * (index + 1), 20], [width - 24 * (index + 1), 20 + 6 * row]], stroke: rule}
