# An official rule card. Lengths are in millimetres, from the top left; type sizes are in points.
# "copies" is the number of blank cards, to write your own rules on.
format: 1
width: 90
height: 60
copies: 4
shows: [name, text]

values:
  # The art is drawn for 90 by 60, and then scaled to the card.
  zoom: min(width / 90, height / 60)
  across: width / zoom
  down: height / zoom
  # The smallest type that can still be read once it is scaled.
  legible: 5.05 / zoom
  # What the stamp takes from the tree's panel.
  indent: 13.4 * stamped
  # A tree is drawn as large as its panel allows. One that would be too small to read is written.
  fit: min(1.45, (across - 16 - indent / 2) / tree_width, (down - 43.4) / tree_height)
  drawn: min(1, fit / max(0.93, legible / 6.6))
  # For a front of your own: where a strip for the tree can start, and a width for "examples".
  foot: height - 16
  boards: width * 0.47

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [0, 0, width, 9.2 * zoom], fill: night}
  - scale: zoom
    group:
      - {text: "{name}", box: [3.5, 2.6, across - 30, 6.2], font: title, size: 14, min-size: 6.2, leading: 1.05, prefer-one-line: yes, align: left, colour: paper}
      - {if: blank, rect: [3.5, 2, across - 30, 6], radius: 1.5, fill: paper}
      - at: [across - 21.5, 5.4]
        group:
          - {repeat: 5, circle: [4.1 * index, 0, 0.6], stroke: rule, weight: 0.2}
          - {repeat: difficulty, use: star, at: [4.1 * index, 0.1], scale: 0.2, with: {paint: gold}}
      - {unless: practice, text: OFFICIAL RULE, box: &sort [3.5, 10.4, across - 62, 2.8], font: bold, size: "max(6.4, legible)", min-size: 4, align: left, colour: night}
      - {if: practice, text: PRACTICE RULE, box: *sort, font: bold, size: "max(6.4, legible)", min-size: 4, align: left, colour: night}
      - {text: "{text}", box: [3.5, 14.2, across - 61.5, 24.8 - 4.4 * first_game], font: bold, size: 11.5, min-size: 5, leading: 1.12, align: left, valign: top}
      - if: first_game
        group:
          - {rect: [3.5, 35, 21, 4], radius: 2, fill: gold}
          - {text: FIRST GAME, box: [4.5, 35.5, 19, 3], font: bold, size: "max(7, legible)", min-size: 4, colour: night}
      - {if: blank, repeat: 4, line: [[3.5, 20 + 6.2 * index], [across - 58.5, 20 + 6.2 * index]], stroke: rule}
      - each: examples
        at: [across - 56 + 27.2 * index, 10]
        use: judged-board
        with: {side: 25.5}
      - {rect: [3, 39.9, across - 6, down - 42.2], radius: 2, fill: paper}
      - unless: blank
        group:
          - {repeat: drawn, use: tree, at: [(across + indent) / 2, down / 2 + 18.7], scale: fit}
          - {repeat: 1.999 - drawn, text: "{reading}", box: [5 + indent, 40.6, across - 14 - indent, down - 44.2], size: 9, min-size: 4, colour: night}
      - {if: stamped, use: postage, at: [10.6, down / 2 + 18.8], turn: -4, scale: "max(1, 0.755 / zoom)", with: {paint: night}}
  - use: edge

back:
  - {rect: [0, 0, width, height], fill: gold}
  - {rect: [3.5, 3.5, width - 7, height - 7], radius: 3, stroke: night, weight: 0.4}
  - {use: seal, at: [width * 0.28, height / 2], scale: "min(height / 38, width / 57)", with: {ring: night}}
  - {text: Official rule, box: [width * 0.52, 10, width * 0.36, height - 20], font: title, size: 22, min-size: 8, leading: 1.05, align: left, colour: night}
