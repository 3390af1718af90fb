# The Record of Legends. It has 20 rows.
format: 1
width: page_width
height: page_height - 3

values:
  top: 46
  row: (height - top - 1) / 20
  figures: width - 76     # where the four columns of numbers start

front:
  - {rect: [0.2, 0.2, width - 0.4, 33], radius: 5, fill: forest}
  - {text: Record of Legends, box: [9, 5, width - 60, 15], font: title, size: 32, min-size: 12, align: left, colour: paper}
  - {text: "Each board is worth up to 6. Write down every game, and try to top it.", box: [9.4, 21, width - 60, 6], size: 10.5, min-size: 7, align: left, colour: mint}
  - {use: clover, at: [width - 20, 16.7], turn: 25, scale: 1.2, with: {dark: leaf, light: sprout}}
  - {use: ladybird, at: [width - 40, 23], turn: 60, scale: 0.36}
  - {text: Date, box: [3, top - 7, 22, 6], font: title, size: 10, min-size: 6, align: left, colour: forest}
  - {text: Who played, box: [30, top - 7, figures - 32, 6], font: title, size: 10, min-size: 6, align: left, colour: forest}
  - {text: Players, box: [figures, top - 7, 19, 6], font: title, size: 10, min-size: 7, colour: forest}
  - {text: Decoys, box: [figures + 19, top - 7, 19, 6], font: title, size: 10, min-size: 7, colour: forest}
  - {text: Score, box: [figures + 38, top - 7, 19, 6], font: title, size: 10, min-size: 7, colour: forest}
  - {text: Maximum, box: [figures + 57, top - 7, 19, 6], font: title, size: 10, min-size: 7, colour: forest}
  - {repeat: 10, rect: [0.2, top + 2 * row * index, width - 0.4, row], fill: mint}
  - {repeat: 21, line: [[0.2, top + row * index], [width - 0.2, top + row * index]], stroke: sprout}
  - {repeat: 4, line: [[figures + 19 * index, top], [figures + 19 * index, top + 20 * row]], stroke: sprout}
  - {line: [[27, top], [27, top + 20 * row]], stroke: sprout}
  - each: rows
    at: [0, top + row * index]
    group:
      - {text: "{date}", box: [3, 0, 23, row], size: 10, min-size: 6, align: left}
      - {text: "{names}", box: [30, 0.3, figures - 32, row - 0.6], size: 10, min-size: 4.5, align: left}
      - {text: "{players}", box: [figures, 0, 19, row], size: 11}
      - {text: "{decoys}", box: [figures + 19, 0, 19, row], size: 11}
      - {text: "{score}", box: [figures + 38, 0, 19, row], font: title, size: 14, colour: forest}
      - {text: "{maximum}", box: [figures + 57, 0, 19, row], size: 11}
