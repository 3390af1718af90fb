# A scoring token.
format: 1
width: 20
height: width
copies: 45

front: &face
  - {use: coin, at: [width / 2, height / 2], scale: width / 23}
  - use: edge

back: *face
