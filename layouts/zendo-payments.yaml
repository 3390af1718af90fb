# The reference page's table of what a play needs, and who then pays.
format: 1
width: page_width
height: 47

values:
  column: width / 4

front:
  - {text: Official rule, box: [column, 0, column, 7], font: title, size: 13, min-size: 6, colour: night}
  - {text: Your tree, box: [2 * column, 0, column, 7], font: title, size: 13, min-size: 6, colour: night}
  - {text: A rival pays you 1 if their tree says, box: [3 * column + 2, 0, column - 4, 8], font: title, size: 11, min-size: 6, leading: 1, colour: teal}
  - {repeat: 2, rect: [0, 9 + 15 * index, 3 * column - 1, 13.5], radius: 3, fill: parchment}
  - {repeat: 2, rect: [3 * column + 1, 9.2 + 15 * index, column - 1.3, 13.1], radius: 3, stroke: teal, weight: 0.5}
  - {use: piece, at: [8, 15.75], scale: 0.46, with: {colour: red, letter: "R {# the letter on red pieces}"}}
  - {use: anti-piece, at: [8, 30.75], scale: 0.42, with: {colour: red, letter: "R {# the letter on red pieces}"}}
  - {text: A piece needs, box: [16, 10, column - 14, 11.5], font: bold, size: 12, min-size: 6, leading: 1.05, align: left}
  - {text: An anti-piece needs, box: [16, 25, column - 14, 11.5], font: bold, size: 12, min-size: 6, leading: 1.05, align: left}
  - {repeat: 2, use: large-verdict, at: [column * (1.5 + index), 15.75], with: {verdict: Legal}}
  - {use: large-verdict, at: [column * 3.5, 15.75], with: {verdict: Illegal}}
  - {repeat: 2, use: large-verdict, at: [column * (1.5 + index), 30.75], with: {verdict: Illegal}}
  - {use: large-verdict, at: [column * 3.5, 30.75], with: {verdict: Legal}}
  - {text: "Judge an anti-piece as if it were a piece. If your play fails, pay the bank 1 and try again.", box: [0, 39.5, width, 7], size: 11.5, min-size: 6, align: start}
