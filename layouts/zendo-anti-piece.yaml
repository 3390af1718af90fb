# An anti-piece: hollow and slashed. Four fit on a space, so it is smaller when the
# board's "side" is 6. "copies" is for each colour.
format: 1
width: min(15, 84 / side)
height: width
copies: 20
shows: [letter]

front: &face
  - {use: anti-piece, at: [width / 2, height / 2], scale: width / 27}
  - use: edge

back: *face
