# The back of the style "night". It is the "front" here.
format: 1
width: card_width
height: card_height

front:
  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - each: frame_zone
    group:
      - {rect: [0, 0, width, height], fill: deep}
      - {rect: [x, y, w, h], stroke: gold, weight: 0.3 * unit}
      - at: [width / 2, height / 2]
        scale: min(w, h) / 56
        group:
          - {repeat: 72, turn: 5 * index, line: [[0, 20], [0, 24]], stroke: glow, weight: 0.3}
          - {repeat: 12, turn: 30 * index, path: M 0 -26 L 1.2 -18 L -1.2 -18 Z, fill: gold}
          - {circle: [0, 0, 18], stroke: gold, weight: 0.3}
  - each: title_zone
    group:
      - {rect: [x, y + 2 * unit, w, h - 4 * unit], fill: "#14161f", stroke: gold, weight: 0.3 * unit}
      - {text: "{words}", box: [x + 2.5 * unit, y + 3.5 * unit, w - 5 * unit, h - 7 * unit], font: bold, size: points, min-size: 6, leading: 1.05, colour: gold}
  - {each: panel_zone, rect: [x, y, w, h], fill: "#14161f", stroke: gold, weight: 0.2 * unit}
  - {each: text_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, colour: paper}
