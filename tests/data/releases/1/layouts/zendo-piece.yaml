# A piece. "copies" is for each colour.
format: 1
width: 28
height: width
copies: 25

front: &face
  - {use: shape, at: [width / 2 + 0.4, height / 2 + 0.7], scale: width / 28, with: {paint: sand, edge: sand, thickness: 1.2}}
  - {use: piece, at: [width / 2, height / 2], scale: width / 28}
  - use: edge

back: *face
