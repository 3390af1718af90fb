# The turn flowchart. Its two halves are "chart-stage" in art.yaml.
format: 1
width: page_width
height: page_height - 2

front:
  - {use: zendo-band, with: {heading: Your turn}}
  - at: [0, 22]
    scale: min(width / 190, (height - 22) / 232)
    group:
      - use: chart-stage
        with:
          paint: teal
          sort: positive
          thing: a piece of any colour on a space with no piece
          test: It must be legal by the official rule and by your summary.
          victims: forbids that piece
      - use: chart-stage
        at: [0, 109]
        with:
          paint: plum
          sort: negative
          thing: an anti-piece on a space with no piece, and with no anti-piece of that colour
          test: A piece there must be illegal by the official rule and by your summary.
          victims: allows a piece there
      - {rect: [14, 218, 172, 13], radius: 3, fill: night}
      - {text: "Pass. When everyone has passed in a row, the most tokens wins.", box: [18, 219, 164, 11], font: title, size: 13, min-size: 7, colour: paper}
