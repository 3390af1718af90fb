# The band across the top of each page of the rulebook.
format: 1
width: page_width
height: 18

front:
  - {use: zendo-band, with: {heading: "{title}"}}
