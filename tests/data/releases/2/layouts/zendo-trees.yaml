# A rulebook's row of trees, each with a title, a line of text and the tokens that it earns.
format: 1
width: page_width
height: 50

values:
  panel: (width + 3) / count - 3

front:
  - each: trees
    at: [(panel + 3) * index, 0]
    group:
      - {rect: [0, 0, panel, height], radius: 3, fill: parchment}
      - {text: "{title}", box: [3, 2, panel - 14, 4.6], font: title, size: 11, min-size: 6, align: left, colour: night}
      - if: tokens
        group:
          - {text: "{tokens}", box: [panel - 11.5, 2, 4.5, 4.6], font: title, size: 11, min-size: 6, align: right, colour: night}
          - {use: coin, at: [panel - 4.4, 4.3], scale: 0.22}
      - {text: "{text}", box: [3, 7.4, panel - 6, 12], size: 8.8, min-size: 6, leading: 1.18, align: left, valign: top}
      - use: tree
        at: [panel / 2, height / 2 + 9]
        scale: min(1.6, (panel - 4) / tree_width, (height - 22.5) / tree_height)
