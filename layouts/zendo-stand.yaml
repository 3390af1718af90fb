# An official rule in large type, twice. Folded along its middle, it stands like a tent and reads
# from both sides of the table. "copies" is the number of blank ones.
format: 1
width: 180
height: 84
copies: 2
shows: [name, text]

values:
  # The art is drawn for a side of 180 by 42, and then scaled to the stand.
  zoom: min(width / 180, height / 84)
  across: width / zoom
  down: height / 2 / zoom
  # The tree is drawn only where it can be large too. Otherwise the text takes its room.
  fit: min(2.4, 50 / tree_width, (down - 13.5) / tree_height)
  drawn: max(0, min(1, (fit - 1.749) * 1000)) * (1 - blank)

front:
  - repeat: 2
    at: [width * index, height / 2]
    turn: 180 * index
    scale: zoom
    group:
      - {rect: [2, 1.5, across - 4, 7.5], radius: 2, fill: night}
      - {text: "{name}", box: [5, 2, across - 66, 6.5], font: title, size: 15, min-size: 6, leading: 1, prefer-one-line: yes, align: left, colour: paper}
      - {if: blank, rect: [5, 2.5, across - 66, 5.5], radius: 1.5, fill: paper}
      - if: first_game
        group:
          - {rect: [across - 57, 3, 28, 4.5], radius: 2.25, fill: gold}
          - {text: FIRST GAME, box: [across - 56, 3.5, 26, 3.5], font: bold, size: 8, min-size: 4, colour: night}
      - {repeat: difficulty, use: star, at: [across - 6.5 - 4.6 * index, 5.4], scale: 0.22, with: {paint: gold}}
      - {text: "{text}", box: [4, 10, across - 8 - 54 * drawn, down - 12], font: bold, size: 38, min-size: 6, leading: 1.08, align: left}
      - {repeat: drawn, use: tree, at: [across - 29, down / 2 + 4], scale: fit}
      - {if: blank, repeat: 2, line: [[5, 22 + 14 * index], [across - 5, 22 + 14 * index]], stroke: rule}
  - {line: [[0, height / 2], [width, height / 2]], stroke: muted, weight: 0.2, dash: [2, 1.5]}
  - use: edge
