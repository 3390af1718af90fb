# The board, with "side" spaces along each edge: 5, or as "--house board=N" says.
# North is the gold edge and West the teal one.
format: 1
width: side * space + 2 * frame
height: width
shows: [name]

values:
  space: 34 * 5 / side
  frame: 9.75

front:
  - {rect: [0, 0, width, height], fill: night}
  - {line: [[0, 0], [width, 0], [width - frame, frame], [frame, frame]], fill: gold}
  - {line: [[0, 0], [frame, frame], [frame, height - frame], [0, height]], fill: teal}
  - {rect: [frame, frame, side * space, side * space], fill: sand}
  - repeat: side
    at: [frame, frame + space * index]
    group:
      - repeat: side
        at: [space * index, 0]
        group:
          - {rect: [0.8, 0.8, space - 1.6, space - 1.6], radius: 2.5, fill: parchment}
          - {use: arrowhead, at: [space / 2, 2], scale: 0.8, with: {paint: gold}}
  - {repeat: side + 1, line: [[frame + space * index, frame], [frame + space * index, height - frame]], stroke: night, weight: 0.3}
  - {repeat: side + 1, line: [[frame, frame + space * index], [width - frame, frame + space * index]], stroke: night, weight: 0.3}
  - at: [width / 2, height / 2]
    scale: space / 34
    group:
      - {circle: [0, 0, 7], stroke: sand, weight: 0.6}
      - {repeat: 4, turn: 90 * index, line: [[0, -11], [2.4, -2.4], [0, 0], [-2.4, -2.4]], fill: sand}

  # Each direction is named once, on the board itself, clear of the letters and numbers.
  - at: [width / 2, frame]
    group:
      - {rect: [-15, -1, 30, 8], radius: 2.5, fill: gold}
      - {text: NORTH, box: [-13.5, 0.2, 27, 6], font: title, size: 16, min-size: 6, colour: night}
  - at: [frame, height / 2]
    turn: -90
    group:
      - {rect: [-15, -1, 30, 8], radius: 2.5, fill: teal}
      - {text: WEST, box: [-13.5, 0.2, 27, 6], font: title, size: 16, min-size: 6, colour: paper}
  - at: [width / 2, height - frame]
    group:
      - {rect: [-11, -5, 22, 6], radius: 2, fill: night}
      - {text: SOUTH, box: [-10, -4.4, 20, 4.4], font: title, size: 10, min-size: 5, colour: paper}
  - at: [width - frame, height / 2]
    turn: -90
    group:
      - {rect: [-11, -5, 22, 6], radius: 2, fill: night}
      - {text: EAST, box: [-10, -4.4, 20, 4.4], font: title, size: 10, min-size: 5, colour: paper}
  - each: columns
    at: [frame + space * (index + 0.5), 0]
    group:
      - {circle: [0, frame / 2, 3], fill: paper}
      - {circle: [0, height - frame / 2, 3], fill: paper}
      - {text: "{name}", box: [-3, frame / 2 - 3.3, 6, 6], font: bold, size: 12, colour: night}
      - {text: "{name}", box: [-3, height - frame / 2 - 3.3, 6, 6], font: bold, size: 12, colour: night}
  - each: rows
    at: [0, frame + space * (index + 0.5)]
    group:
      - {circle: [frame / 2, 0, 3], fill: paper}
      - {circle: [width - frame / 2, 0, 3], fill: paper}
      - {text: "{name}", box: [frame / 2 - 3, -3, 6, 6], font: bold, size: 12, colour: night}
      - {text: "{name}", box: [width - frame / 2 - 3, -3, 6, 6], font: bold, size: 12, colour: night}

  # A camera finds the grid by these, and takes it to be in the middle of the board.
  - each: corners
    at: [frame / 2 + east * (width - frame), frame / 2 + south * (height - frame)]
    group:
      - {rect: [-frame / 2, -frame / 2, frame, frame], fill: paper, stroke: night, weight: 0.15}
      - {stamp: [0, 0, frame * 0.77]}
