# The papers, and how parts are placed on them. Lengths are in millimetres.
format: 1

papers:
  a4: [210, 297]
  letter: [215.9, 279.4]

# Everything prints within this area, in the middle of the paper, so that the same artwork
# fits both papers at 100% and clears a home printer's margins.
area: [190, 259]
footer: 3

# Cut marks take as much room as the cards leave, within these limits.
marks: {shortest: 2, longest: 5, gap: 0.5, weight: 0.2}

# Sizes are in points.
rulebook: {size: 9.5, heading-size: 13, leading: 1.32, gutter: 8}
