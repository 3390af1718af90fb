# A piece. "copies" is for each colour; 88 of this size fill one sheet.
format: 1
width: 22.5
height: width
copies: 22
shows: [letter]

front: &face
  - {use: shape, at: [width / 2 + 0.3, height / 2 + 0.5], scale: width / 25, with: {paint: sand, edge: sand, thickness: 1.2}}
  - {use: piece, at: [width / 2, height / 2], scale: width / 25}
  - use: edge

back: *face
