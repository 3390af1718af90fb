# An anti-piece: hollow and slashed, on a square of which four fit on a space. What the width adds
# to that square is a tab, which folds up as a handle. A "brief" one, on a screen, has no tab.
# It is as wide as a token, so that the two share their cuts. "copies" is for each colour.
format: 1
width: 20
height: min(14, width)
copies: 20
shows: [letter]

values:
  face: height
  tab: width - face

front:
  - {use: anti-piece, at: [face / 2, height / 2], scale: face / 26}
  - {if: brief, rect: [0, 0, face, height], stroke: rule, weight: 0.15}
  - unless: brief
    group:
      - {if: tab > 3, use: grip, at: [face, 0]}
      - use: edge

back:
  - {use: anti-piece, at: [tab + face / 2, height / 2], scale: face / 26}
  - use: edge
