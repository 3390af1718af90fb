# The banner on the kit's opening page.
format: 1
width: page_width
height: 74

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 6, fill: night}
  - at: [width - 60, 16]
    turn: -8
    scale: 0.96
    group:
      - use: small-board
      - {use: piece, at: [15, 15], scale: 0.36, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {use: piece, at: [25, 15], scale: 0.36, with: {colour: yellow, letter: "Y {# the letter on yellow pieces}"}}
      - {use: piece, at: [25, 25], scale: 0.36, with: {colour: blue, letter: "B {# the letter on blue pieces}"}}
      - {use: piece, at: [45, 5], scale: 0.36, with: {colour: green, letter: "G {# the letter on green pieces}"}}
      - {use: piece, at: [5, 35], scale: 0.36, with: {colour: green, letter: "G {# the letter on green pieces}"}}
      - {use: piece, at: [25, 45], scale: 0.36, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {use: anti-piece, at: [35, 25], scale: 0.27, with: {colour: red, letter: "R {# the letter on red pieces}"}}
  - {use: coin, at: [width - 11, 60], scale: 0.62}
  - {use: coin, at: [width - 23, 66], turn: 20, scale: 0.48}
  - {text: PRINT AND PLAY, box: [11, 10, width - 88, 5], font: bold, size: 9.5, min-size: 6, align: left, colour: gold}
  - {text: "{title}", box: [10.4, 17, width - 76, 22], font: title, size: 50, min-size: 16, align: left, colour: paper}
  - {text: "{tagline}", box: [11, 42, width - 88, 22], size: 12.5, min-size: 8, leading: 1.35, align: left, valign: top, colour: parchment}
