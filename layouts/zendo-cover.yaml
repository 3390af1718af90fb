# The banner on the kit's opening page.
format: 1
width: page_width
height: 54

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 6, fill: night}
  - at: [width - 54, 10]
    turn: -8
    scale: 0.78
    group:
      - use: small-board
      - {use: piece, at: [15, 15], scale: 0.36, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {use: piece, at: [25, 15], scale: 0.36, with: {colour: yellow, letter: "Y {# the letter on yellow pieces}"}}
      - {use: piece, at: [25, 25], scale: 0.36, with: {colour: blue, letter: "B {# the letter on blue pieces}"}}
      - {use: piece, at: [45, 5], scale: 0.36, with: {colour: green, letter: "G {# the letter on green pieces}"}}
      - {use: piece, at: [5, 35], scale: 0.36, with: {colour: green, letter: "G {# the letter on green pieces}"}}
      - {use: piece, at: [25, 45], scale: 0.36, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {use: anti-piece, at: [35, 25], scale: 0.27, with: {colour: red, letter: "R {# the letter on red pieces}"}}
  - {use: coin, at: [width - 9.5, 44], scale: 0.55}
  - {use: coin, at: [width - 19.5, 48], turn: 20, scale: 0.4}
  - {text: PRINT AND PLAY, box: [11, 4.5, width - 88, 5], font: bold, size: 9.5, min-size: 6, align: left, colour: gold}
  - {text: "{title}", box: [10.4, 9, width - 76, 19], font: title, size: 46, min-size: 16, align: left, colour: paper}
  - {text: "{tagline}", box: [11, 29.5, width - 72, 11.5], size: 11, min-size: 7, leading: 1.3, align: left, valign: top, colour: parchment}
  - {use: facts, at: [11, 42.5], with: {wide: (width - 82) / 3, paint: gold, lettering: night}}
