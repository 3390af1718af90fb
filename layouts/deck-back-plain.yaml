# The back of the style "plain". It is the "front" here.
format: 1
width: card_width
height: card_height

front:
  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - each: frame_zone
    group:
      - {rect: [x + unit, y + unit, w - 2 * unit, h - 2 * unit], stroke: tint, weight: 1.2 * unit}
  - each: title_zone
    group:
      - {repeat: 2, line: [[x + w / 2 - 5 * unit, y + h * index], [x + w / 2 + 5 * unit, y + h * index]], stroke: tint, weight: 0.8 * unit}
      - {text: "{words}", box: [x + 2 * unit, y + 2 * unit, w - 4 * unit, h - 4 * unit], font: bold, size: points, min-size: 6, leading: 1.05, colour: deep}
  - {each: text_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading}
