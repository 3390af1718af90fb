# The banner on the kit's opening page.
format: 1
width: page_width
height: 62

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 6, fill: forest}
  - {use: clover-on-stem, at: [width - 34, 27], turn: 22, scale: 2, with: {dark: leaf, light: sprout}}
  - {use: clover-on-stem, at: [width - 60, 47], turn: 50, scale: 0.7, with: {dark: leaf, light: leaf}}
  - {use: clover, at: [width - 11, 52], turn: 10, scale: 0.55, with: {dark: leaf, light: leaf}}
  - {use: clover, at: [width - 64, 9], turn: 35, scale: 0.45, with: {dark: leaf, light: leaf}}
  - {use: ladybird, at: [width - 21, 31], turn: -35, scale: 0.45}
  - {text: PRINT AND PLAY, box: [11, 6, width - 98, 5], font: bold, size: 9.5, min-size: 6, align: left, colour: sprout}
  - {text: "{title}", box: [10.4, 11, width - 82, 21], font: title, size: 52, min-size: 16, align: left, colour: paper}
  - {text: "{tagline}", box: [11, 33, width - 80, 14], size: 11, min-size: 7, leading: 1.3, align: left, valign: top, colour: mint}
  - {use: facts, at: [11, 48.5], with: {wide: (width - 82) / 3, paint: sprout, lettering: forest}}
