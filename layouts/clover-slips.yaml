# Clue slips. They print below each board, where the sheet has room, and go through its slits.
# "card" is the side of a keyword card, and "board" the side of the board.
format: 1
width: min(3.1 * card, board)
height: 4 * deep

values:
  deep: 14

front:
  - repeat: 4
    at: [0, deep * index]
    group:
      - repeat: 2
        at: [width / 2 * index, 0]
        group:
          - {rect: [0, 0, width / 2, deep], stroke: leaf, weight: 0.15}
          - {line: [[9, deep - 2.5], [width / 2 - 9, deep - 2.5]], stroke: sprout, weight: 0.35, dash: [0.1, 1.4]}
          - {repeat: 2, use: clover, at: [3.2 + index * (width / 2 - 6.4), deep / 2], turn: 45, scale: 0.2, with: {dark: sprout, light: sprout}}
  - {text: "Clue slip: write on both sides, or tape it and wipe it", box: [9, 0.8, width / 2 - 18, 3], size: 6, min-size: 3, colour: muted}
