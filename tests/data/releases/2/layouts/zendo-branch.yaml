# A strip that joins a socket to a plug, where the cards of a wide tree cannot touch.
# It is as wide as two glue cards, so that it shares their cuts.
format: 1
width: 60
height: 6
copies: 12

front: &face
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [1, height * 0.2, width - 2, height * 0.6], radius: height * 0.3, fill: night}
  - use: edge

back: *face
