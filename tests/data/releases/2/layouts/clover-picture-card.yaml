# The front of a keyword card that has a picture on it. Its size and its back are clover-card.yaml's.
# It must look the same after a quarter turn, or it gives the answer away.
format: 1
width: card
height: card
shows: [word, picture]

values:
  border: 2       # the green edge
  top: border + 1 - height / 2
  band: 9.5       # the depth of the strip that holds a word without a picture
  inset: border + band
  caption: 5      # the depth of the strip that holds a picture's word
  # The largest squares that keep clear of their neighbours: alone, and under a word.
  alone: (0 - top - 0.8) / 1.5
  captioned: (0 - top - caption - 0.8) / 1.5

front:
  - {rect: [0, 0, width, height], fill: sprout}
  - {rect: [border, border, width - 2 * border, height - 2 * border], radius: 5, fill: paper}
  - at: [width / 2, height / 2]
    group:
      - {circle: [0, 0, width / 10], fill: mint}
      - {use: clover, turn: 45, scale: width / 125, with: {dark: leaf, light: sprout}}
      - repeat: 4
        turn: 90 * index
        group:
          - {use: clover, at: [inset / 2 + 1 - width / 2, inset / 2 + 1 - height / 2], turn: 45, scale: 0.22, with: {dark: sprout, light: sprout}}
  - {rect: [0, 0, width, height], stroke: leaf, weight: 0.15}

  # Each keyword is set along the top edge, then turned to its own edge.
  - each: pictures
    at: [width / 2, height / 2]
    turn: 90 * edge
    group:
      - {unless: word, image: picture, fit: contain, box: [-alone / 2, top, alone, alone]}
      - if: word
        group:
          - text: "{word}"
            box: [inset - width / 2, top - 0.5, width - 2 * inset, caption + 0.5]
            font: keyword
            size: 12
            min-size: 9
            leading: 1.1
            prefer-one-line: yes
            colour: ink
          - {image: picture, fit: contain, box: [-captioned / 2, top + caption, captioned, captioned]}

  - each: keywords
    at: [width / 2, height / 2]
    turn: 90 * edge
    text: "{word}"
    box: [inset - width / 2, top, width - 2 * inset, band - 1]
    font: keyword
    size: 17
    min-size: 11
    leading: 1.1
    prefer-one-line: yes
    colour: ink

  # An edge with no keyword gets a line to write on.
  - each: blanks
    at: [width / 2, height / 2]
    turn: 90 * edge
    line: [[inset - width / 2, inset - height / 2], [width / 2 - inset, inset - height / 2]]
    stroke: muted
