# The back of a card of "inkref deck", unless its template has one. It is the "front" here.
# It has the zones and the colours that deck-card.yaml describes.
format: 1
width: card_width
height: card_height

values:
  across: w / columns
  down: h / rows

front:
  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - each: frame_zone
    group:
      - {rect: [0, 0, width, height], fill: tint}
      - repeat: rows
        at: [x, y + down * (index + 0.5)]
        group:
          - repeat: columns
            at: [across * (index + 0.5), 0]
            group:
              - {line: [[0, -down / 2], [across / 2, 0], [0, down / 2], [-across / 2, 0], [0, -down / 2]], stroke: glow, weight: 0.25 * unit}
              - {scale: unit, path: M 0 -1.6 C 0.2 -0.4 0.4 -0.2 1.3 0 C 0.4 0.2 0.2 0.4 0 1.6 C -0.2 0.4 -0.4 0.2 -1.3 0 C -0.4 -0.2 -0.2 -0.4 0 -1.6 Z, fill: glow}
      - {rect: [x, y, w, h], radius: 2 * unit, stroke: gold, weight: 0.5 * unit}
  - each: title_zone
    group:
      - {rect: [x, y, w, h], radius: 5 * unit, fill: deep, stroke: gold, weight: 0.5 * unit}
      - {rect: [x + 1.2 * unit, y + 1.2 * unit, w - 2.4 * unit, h - 2.4 * unit], radius: 3.8 * unit, stroke: gold, weight: 0.2 * unit}
      - {repeat: 2, at: [x + w / 2, y + h * index], scale: unit, path: M 0 -2.6 L 2.2 0 L 0 2.6 L -2.2 0 Z, fill: gold}
      - {text: "{words}", box: [x + 3.5 * unit, y + 3 * unit, w - 7 * unit, h - 6 * unit], font: title, size: points, min-size: 6, leading: 1.05, colour: paper}
  - {each: panel_zone, rect: [x, y, w, h], radius: 1.8 * unit, fill: parchment}
  - {each: text_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading}
