# The band across the top of each page of the rulebook.
format: 1
width: page_width
height: 18

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 4, fill: forest}
  - {text: "{title}", box: [7, 2, width - 70, height - 4], font: title, size: 24, min-size: 10, align: left, colour: paper}
  - {use: clover, at: [width - 12, 9], turn: 20, scale: 0.66, with: {dark: leaf, light: sprout}}
  - {use: clover, at: [width - 26, 11], turn: 55, scale: 0.42, with: {dark: leaf, light: leaf}}
  - {use: ladybird, at: [width - 37, 8.5], turn: 105, scale: 0.3}
