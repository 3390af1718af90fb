# A glue card. "blanks" is 1 for "not", and 2 for "and" and "or".
format: 1
width: 30
height: 21
shows: [name]

values:
  # The art is drawn for 30 by 21, and then scaled to the card.
  zoom: min(width / 30, height / 21)
  across: width / zoom
  down: height / zoom

front: &face
  - {rect: [0, 0, width, height], fill: parchment}
  - scale: zoom
    group:
      - {use: plug, with: {paint: night, wide: across, reach: 5}}
      - repeat: blanks
        at: [across / 2 + (across - 13) * (index + 0.5 - blanks / 2), down]
        group:
          - {rect: [-1.5, 13 - down, 3, down - 16], fill: night}
          - {rect: [-4, -4, 8, 2.6], radius: 1.3, fill: night}
      - {rect: [2.8, 4.8, across - 5.6, 10.4], radius: 2.6, fill: paper, stroke: night, weight: 0.6}
      - {text: "{name}", box: [3.6, 5.2, across - 7.2 - 9.9 * stamped, 9.2], font: title, size: 23 - 3 * stamped, min-size: 8, colour: night}
      - {if: stamped, use: square-postage, at: [across - 6.9, 10], turn: 4, scale: 0.97, with: {paint: night}}
  - use: edge

back: *face
