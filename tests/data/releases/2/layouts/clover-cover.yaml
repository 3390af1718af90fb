# The banner on the kit's opening page.
format: 1
width: page_width
height: 74

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 6, fill: forest}
  - {use: clover-on-stem, at: [width - 38, 32], turn: 22, scale: 2.35, with: {dark: leaf, light: sprout}}
  - {use: clover-on-stem, at: [width - 70, 57], turn: 50, scale: 0.85, with: {dark: leaf, light: leaf}}
  - {use: clover, at: [width - 12, 62], turn: 10, scale: 0.6, with: {dark: leaf, light: leaf}}
  - {use: clover, at: [width - 72, 10], turn: 35, scale: 0.45, with: {dark: leaf, light: leaf}}
  - {use: ladybird, at: [width - 23, 37], turn: -35, scale: 0.5}
  - {text: PRINT AND PLAY, box: [11, 10, width - 98, 5], font: bold, size: 9.5, min-size: 6, align: left, colour: sprout}
  - {text: "{title}", box: [10.4, 17, width - 82, 22], font: title, size: 54, min-size: 16, align: left, colour: paper}
  - {text: "{tagline}", box: [11, 42, width - 98, 22], size: 12.5, min-size: 8, leading: 1.35, align: left, valign: top, colour: mint}
