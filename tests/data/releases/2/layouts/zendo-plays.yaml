# A rulebook's panel: a tree, and what the referee says of two plays under it.
format: 1
width: 91
height: 52.5

values:
  boards_x: width - 56.5

front:
  - {rect: [0, 0, width, height], radius: 3, fill: parchment}
  - {text: "{title}", box: [3, 2, width - 6, 4.6], font: title, size: 11, min-size: 6, align: left, colour: night}
  - {text: "{text}", box: [3, 7, width - 6, height - 40], size: 8.8, min-size: 6, leading: 1.18, align: left, valign: top}
  - use: tree
    at: [boards_x / 2 + 0.3, height - 16.5]
    scale: min(1.4, (boards_x - 3) / tree_width, 27 / tree_height)
  - each: examples
    at: [boards_x + 27.8 * index, height - 32.2]
    use: judged-board
    with: {side: 26}
