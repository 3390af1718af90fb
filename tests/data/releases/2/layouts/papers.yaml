# The papers, and how parts are placed on them. Lengths are in millimetres.
format: 1

papers:
  a4: [210, 297]
  letter: [215.9, 279.4]
  a3: [297, 420]
  legal: [215.9, 355.6]
  tabloid: [279.4, 431.8]

# The kits print within this area, in the middle of the paper, so that the same artwork fits
# A4 and Letter at 100% and clears a home printer's margins. Make it smaller, and nothing on
# those papers leaves it.
area: [190, 259]
# Other cards and papers may leave the area to save sheets, and come this near the paper's edge.
margin: 6
footer: 3

# Cut marks take as much room as the cards leave, within these limits.
marks: {shortest: 3.3, longest: 5, gap: 0.3, weight: 0.2}

# Sizes are in points.
rulebook: {size: 9.5, heading-size: 13, leading: 1.32, gutter: 8}
