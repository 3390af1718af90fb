# A clause card. Lengths are in millimetres, from the top left; type sizes are in points.
# "kind" is colour, place, relation, count, number or vice-versa, and "tint" is that kind's colour.
format: 1
width: 45
height: 63

values:
  foot: height - 13          # where the line of text starts
  middle: (foot + 10) / 2    # of the room between the band and that line

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [0, 0, width, 9.5], fill: tint}
  - {text: "{kind}", box: [4, 2, width - 15, 6], font: title, size: 10, min-size: 6, align: left, colour: on_tint}
  - {circle: [width - 6, 5, 3.3], fill: paper}
  - {use: coin, at: [width - 6, 5], scale: 0.28}
  - {line: [[width / 2 - 6, foot], [width / 2 + 6, foot]], stroke: tint, weight: 0.4}
  - {text: "{text}", box: [3, foot + 1.2, width - 6, 9.6], size: 8, min-size: 6}

  - if: kind is colour
    group:
      - each: colours
        use: piece
        at: [width / 2 + (index + 0.5 - count / 2) * (width - 6) / count, middle - 5]
        scale: min(1, (width - 6) / count / 24)
      - &name {text: "{name}", box: [3, foot - 12, width - 6, 10.5], font: title, size: 22, min-size: 8}

  - if: kind is place
    group:
      - at: [width / 2 - 11, middle - 16.5]
        scale: 0.44
        group:
          - use: small-board
          - {each: spaces, circle: [10 * column + 5, 10 * row + 5, 3.4], fill: tint, solid: yes}
      - *name

  - if: kind is number
    group:
      - {circle: [width / 2, middle, 14], fill: paper, stroke: tint, weight: 0.5}
      - {text: "{name}", box: [width / 2 - 11, middle - 10, 22, 20], font: title, size: 54, min-size: 7, colour: tint}

  - if: kind is relation
    group:
      - {use: socket, at: [5, middle - 17], with: {tag: A, fits: a tree, place: "goes below, on the left"}}
      - {text: "{name}", box: [4, middle - 7, width - 8, 13], font: title, size: 17.5, min-size: 8, leading: 1.05}
      - {use: socket, at: [5, middle + 7], with: {tag: B, fits: a tree, place: "goes below, on the right"}}

  - if: kind is count
    group:
      - {text: "{name}", box: [2.5, middle - 19.4, width - 5, 9.6], font: title, size: 19, min-size: 8, leading: 1.05}
      - {use: socket, at: [5, middle - 9.2], with: {tag: A, fits: a number, place: "goes below, on the left"}}
      - {text: of, box: [3, middle + 0.7, width - 6, 5.6], font: title, size: 14}
      - {use: socket, at: [5, middle + 7.4], with: {tag: B, fits: a tree, place: "goes below, on the right"}}

  - if: kind is vice-versa
    group:
      - {use: socket, at: [5, middle - 17], with: {tag: A, fits: a tree, place: with a relation in it}}
      - {text: "{name}", box: [4, middle - 6, width - 8, 11], font: title, size: 16, min-size: 8, prefer-one-line: yes}
      - repeat: 2
        at: [width / 2, middle + 11]
        turn: 180 * index
        group:
          - {path: M -8 -1.6 C -4 -5 3 -5 7 -2.4, stroke: tint, weight: 0.9}
          - {use: arrowhead, at: [9.2, -0.9], turn: 124, scale: 1.4, with: {paint: tint}}

  - use: edge

back:
  - {rect: [0, 0, width, height], fill: night}
  - {rect: [3.5, 3.5, width - 7, height - 7], radius: 3, stroke: gold, weight: 0.3}
  - {use: seal, at: [width / 2, height / 2 - 4], scale: width / 32, with: {ring: gold}}
  - {text: CLAUSE, box: [5, height - 17, width - 10, 7], font: title, size: 13, min-size: 6, colour: gold}
