# A clause card. Lengths are in millimetres, from the top left; type sizes are in points.
# "kind" is colour, place, relation, count, number or vice-versa, and "tint" is that kind's colour.
# The bar along its top is a plug, which touches a socket on the foot of the card above it.
# The ribbon in its corner repeats its name, for a hand that is fanned.
# A "brief" card is one in a rulebook's figure, which is too small for the small print.
# A "stamped" one has a stamp, by which a camera knows it. Rulebooks and screens show none.
format: 1
width: 45
height: 63
shows: [name]

values:
  # The art is drawn for 45 by 63, and then scaled to the card.
  zoom: max(min(width / 45, height / 63), 0.86)
  across: width / zoom
  down: height / zoom
  mid: across / 2
  lift: 1.6 * stamped               # what the stamp takes from a card with sockets
  picture: down - 42 - lift         # the height of the diagram on a card with sockets
  picture_y: 21.5 + picture / 2
  ribbon: 25
  cell: min(picture / map_rows, (across - 16) / map_columns)
  # For a front of your own: where a line of text can start, and the middle of the room above it.
  foot: height - 13
  middle: (foot + 10) / 2

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - scale: zoom
    group:
      - {unless: kind is number, use: plug, with: {paint: night, wide: across, reach: 8}}
      - if: kind is number
        group:
          - {use: plug, with: {paint: plum, wide: across, reach: 8}}
          - {repeat: 9, circle: [mid + 4 * (index - 4), 2.3, 0.6], fill: paper}
      - {if: kind is relation, use: legs, with: {left: night, left_tag: A, right_tag: Z}}
      - {if: kind is count, use: legs, with: {left: plum, left_tag: "#", right_tag: A}}
      - if: kind is vice-versa
        group:
          - {rect: [mid - 1.5, down - 12, 3, 5], fill: night}
          - {rect: [3.5, 17, across - 7, down - 27.5], radius: 2.5, fill: paper, stroke: night, weight: 1}
          - {use: foot-socket, at: [mid, down], with: {paint: night, tag: A}}
      - {rect: [8.2, 7.2, across - 10.7, 12.6], radius: 3, fill: tint}
      - {unless: kind is number, rect: [1.6, 4.2, 5.8, ribbon], radius: 1.8, fill: tint}
      - {if: kind is number, rect: [1.6, 4.2, 5.8, 8.2], radius: 1.8, fill: tint}
      - {unless: kind is number, text: "{name}", at: [4.5, 5.7], turn: 90, box: [0, -2.6, ribbon - 3, 5], font: title, size: 12, min-size: 3.5, leading: 1, prefer-one-line: yes, align: left, colour: on_tint}
      - {if: kind is number, text: "{name}", box: [2, 5, 5, 6.5], font: title, size: 16, min-size: 3.5, colour: on_tint}
      - {text: "{name}", box: [9.2, 7.8, across - 12.7, 11.4], font: title, size: 22, min-size: 6, leading: 1.05, colour: on_tint, unless: blanks}
      - {text: "{name}", box: [9.2, 7.8, across - 12.7, 11.4], font: title, size: 18.5, min-size: 6, leading: 1.05, colour: on_tint, if: blanks, unless: kind is vice-versa}
      - {text: "{name}", box: [9.2, 7.8, across - 12.7, 11.4], font: title, size: 18.5, min-size: 6, prefer-one-line: yes, colour: on_tint, if: kind is vice-versa}
      - {use: coin, at: [across - 5, 5.3], scale: 0.15}
      - unless: brief
        group:
          - {text: "{kind}", box: [8.4, 3.9, mid - 10.2, 2.9], font: bold, size: 7, min-size: 4, align: left, colour: night}
          - {text: "{text}", box: [5.5, down - 20.5 - lift, across - 11, 9.2], size: 8, min-size: 5, leading: 1.12, if: blanks}
          - {text: "{text}", box: [3.5, down - 14, across - 7, 10.5], size: 8.5, min-size: 5, unless: blanks + stamped > 0}
          - {text: "{text}", box: [3.5, down - 14.2, across - 20, 11], size: 8.5, min-size: 5, leading: 1.12, align: left, if: stamped, unless: blanks}

      - if: kind is colour
        each: colours
        use: piece
        at: [mid + (index + 0.5 - count / 2) * (across - 6) / count, down / 2 + 4]
        scale: min(1.1, (across - 6) / count / 23)

      - if: kind is place
        at: [mid - 12.5, down / 2 - 9]
        scale: 2.5 / map_side
        group:
          - {if: map_side is 5, use: compass-board}
          - unless: map_side is 5
            group:
              - repeat: map_side
                at: [0, 10 * index]
                group:
                  - {repeat: map_side, rect: [10 * index, 0, 10, 10], fill: paper, stroke: sand, weight: 0.7}
              - {line: [[0, 0], [10 * map_side, 0]], stroke: gold, weight: 1.5}
              - {line: [[0, 0], [0, 10 * map_side]], stroke: teal, weight: 1}
          - {each: spaces, circle: [10 * column + 5, 10 * row + 5, 3.4], fill: tint, solid: yes}

      # The name is on the band, so this shows as many dots.
      - if: kind is number
        group:
          - {circle: [mid, down / 2 + 4, 12], fill: paper, stroke: tint, weight: 0.5}
          - {if: value is 1, circle: [mid, down / 2 + 4, 3], fill: tint, solid: yes}
          - unless: value is 1
            repeat: value
            at: [mid, down / 2 + 4]
            turn: 360 / value * (index + 0.5)
            circle: [0, "min(8.5, 3.5 + value * 0.6)", "min(3, 20 / value)"]
            fill: tint
            solid: yes

      # A, and each space on which its Z may be. The marks of those have the tag B.
      - if: kind is relation
        at: [mid - cell * map_columns / 2, picture_y - cell * map_rows / 2]
        group:
          - repeat: map_rows
            at: [0, cell * index]
            group:
              - {repeat: map_columns, rect: [cell * index, 0, cell, cell], fill: paper, stroke: sand, weight: 0.3}
          - each: marks
            at: [cell * (column + 0.5), cell * (row + 0.5)]
            group:
              - {if: tag is A, circle: [0, 0, cell * 0.46], fill: tint}
              - {if: tag is B, circle: [0, 0, cell * 0.43], fill: paper, stroke: tint, weight: 0.3, dash: [0.7, 0.5]}
              - {if: tag is A, text: "{tag}", box: &in_cell [-cell / 2, -cell / 2, cell, cell], font: title, size: "max(cell * 1.9, 6)", min-size: 3, colour: on_tint}
              - {if: tag is B, text: Z, box: *in_cell, font: title, size: "max(cell * 1.9, 6)", min-size: 3}

      - if: kind is count
        at: [mid, picture_y + 1]
        group:
          - {circle: [-10.5, 0, 5], fill: plum}
          - {text: "#", box: [-14.5, -3.5, 8, 7], font: title, size: 18, min-size: 9, colour: paper}
          - {text: of, box: [-5, -3.5, 10, 7], font: title, size: 17, min-size: 6}
          - {circle: [10.5, 0, 5], fill: night}
          - {text: A, box: [6.5, -3.5, 8, 7], font: title, size: 18, min-size: 9, colour: paper}

      - if: kind is vice-versa
        at: [mid, picture_y + 0.5]
        group:
          - {circle: [-10, 0, 3.2], fill: tint}
          - {rect: [7, -3, 6, 6], radius: 0.6, stroke: tint, weight: 0.9}
          - repeat: 2
            turn: 180 * index
            group:
              - {path: M -8 -4.6 C -4 -8 2 -8 6 -5.6, stroke: tint, weight: 0.9}
              - {use: arrowhead, at: [8.2, -4.1], turn: 124, scale: 1.4, with: {paint: tint}}

      - if: stamped
        group:
          - {if: blanks is 0, use: postage, at: [across - 9, down - 8.4], turn: -5, with: {paint: tint}}
          - {if: blanks is 1, use: postage, at: [across - 8.3, down - 7], with: {paint: tint}}
          - {if: blanks is 2, use: postage, at: [mid, down - 7], with: {paint: tint}}

  - use: edge

back:
  - {rect: [0, 0, width, height], fill: night}
  - {rect: [3.5, 3.5, width - 7, height - 7], radius: 3, stroke: gold, weight: 0.3}
  - {use: seal, at: [width / 2, height * 0.44], scale: "min(width / 32, height / 44)", with: {ring: gold}}
  - {text: CLAUSE, box: [5, height * 0.73, width - 10, height / 9], font: title, size: 13 * height / 63, min-size: 4, colour: gold}
