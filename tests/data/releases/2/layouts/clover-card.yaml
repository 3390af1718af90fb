# A keyword card. Lengths are in millimetres, from the top left; type sizes are in points.
# Both sides must look the same after a quarter turn, or they give the answer away.
format: 1
width: 60
height: width
shows: [word]

values:
  border: 2       # the green edge
  band: 9.5       # the depth of the strip that holds a keyword
  inset: border + band

front:
  - {rect: [0, 0, width, height], fill: sprout}
  - {rect: [border, border, width - 2 * border, height - 2 * border], radius: 5, fill: paper}
  - at: [width / 2, height / 2]
    group:
      - {circle: [0, 0, width / 2 - inset - 2], fill: mint}
      - {use: clover, turn: 45, scale: (width / 2 - inset - 2) / 12.5, with: {dark: leaf, light: sprout}}
      - repeat: 4
        turn: 90 * index
        group:
          - {use: clover, at: [inset / 2 + 1 - width / 2, inset / 2 + 1 - height / 2], turn: 45, scale: 0.22, with: {dark: sprout, light: sprout}}
  - {rect: [0, 0, width, height], stroke: leaf, weight: 0.15}

  # Each keyword is set along the top edge, then turned to its own edge.
  - each: keywords
    at: [width / 2, height / 2]
    turn: 90 * edge
    text: "{word}"
    box: [inset - width / 2, border + 1 - height / 2, width - 2 * inset, band - 1]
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

# For a picture of your own, put it in this folder and replace all below with:
#   back:
#     - image: my-back.png
back:
  - {rect: [0, 0, width, height], fill: forest}
  - {rect: [4, 4, width - 8, height - 8], radius: 5, stroke: leaf, weight: 0.5}
  - at: [width / 2, height / 2]
    group:
      - {use: clover, turn: 45, scale: width / 36, with: {dark: leaf, light: sprout}}
      - {repeat: 4, turn: 90 * index, circle: [9 - width / 2, 9 - height / 2, 1.2], fill: sprout}
