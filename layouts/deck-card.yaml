# The card that "inkref deck" prints when it is given no template.
#
# inkref shares out the card among whatever a row has, and this file draws each share. A zone is
# a list of places, often of one or none. Each has x, y, w and h, and a text has its words and
# its size in points. "unit" is what a poker card's millimetre comes to at this size. "tint" is
# the card's colour; "deep", "glow", "haze" and "wash" are shades of it, from dark to pale.
format: 1
width: 63.5
height: 88.9
shows: [words]

values:
  round: 1.8 * unit
  cx: x + w / 2
  cy: y + h / 2

front:
  - each: frame_zone
    group:
      - {rect: [x, y, w, h], fill: tint}
      - {rect: [x, y, w, h], stroke: deep, weight: 0.15}

  # The window: a photo fills it, a drawing with no background stands in it, or else an emblem.
  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - each: cutout_zone
    group:
      - &rays
        group:
          - {rect: [x, y, w, h], fill: wash}
          - repeat: 2
            at: [cx, cy]
            turn: 180 * index
            group:
              - {repeat: 4, line: [[0, 0], [w * (index / 4 - 0.4375), h / 2], [w * (index / 4 - 0.3125), h / 2]], fill: haze}
              - {repeat: 3, line: [[0, 0], [w / 2, h * (index / 3 - 0.4167)], [w / 2, h * (index / 3 - 0.25)]], fill: haze}
      - {if: is_white, rect: [x, y, w, h], fill: deep, solid: yes}
      - {image: words, fit: contain, box: [x + 2 * unit, y + 2 * unit, w - 4 * unit, h - 6 * unit]}
  - each: emblem_zone
    group:
      - *rays
      - at: [cx, cy - 0.5 * unit]
        scale: min(w, h - 2 * unit, 44 * unit) / 27
        group:
          - {circle: [0, 0, 10.6], fill: paper}
          - {circle: [0, 0, 9.6], fill: tint}
          - {circle: [0, 0, 8.4], stroke: haze, weight: 0.3}
          - {use: deck-emblem, with: {light: on_tint, dark: deep, ground: tint}}
  # This line hides the window's square corners.
  - {each: window_zone, rect: [x - 0.45 * unit, y - 0.45 * unit, w + 0.9 * unit, h + 0.9 * unit], radius: round + 0.45 * unit, stroke: tint, weight: unit}
  - {each: window_zone, rect: [x, y, w, h], radius: round, stroke: deep, weight: 0.3 * unit}

  - {each: panel_zone, rect: [x, y, w, h], radius: round, fill: parchment}
  - {each: panel_zone, rect: [x, y, w, h], radius: round, stroke: deep, weight: 0.3 * unit}
  - each: ornament_zone
    at: [cx, cy]
    scale: min(unit, h / 5)
    group:
      - {path: M 0 -2 L 2 0 L 0 2 L -2 0 Z M 4 -1 L 5 0 L 4 1 L 3 0 Z M -4 -1 L -3 0 L -4 1 L -5 0 Z, fill: tint, solid: yes}
      - {path: M 6.4 0 L 16 0 M -6.4 0 L -16 0, stroke: tint, weight: 0.3}

  - each: name_zone
    group:
      - {if: centred, text: "{words}", box: [x, y, w, h], font: title, size: points, min-size: 6, leading: 1.05, colour: on_tint}
      - {unless: centred, text: "{words}", box: [x, y, w, h], font: title, size: points, min-size: 6, leading: 1.05, colour: on_tint, align: start}
  - {each: headline_zone, text: "{words}", box: [x, y, w, h], font: title, size: points, min-size: 7, leading: 1.1, colour: deep}
  - each: cost_zone
    group:
      - {rect: [x, y, w, h], radius: h / 2, fill: gold, stroke: deep, weight: 0.3 * unit}
      - {rect: [x + 0.7 * unit, y + 0.7 * unit, w - 1.4 * unit, h - 1.4 * unit], radius: h / 2 - 0.7 * unit, stroke: parchment, weight: 0.25 * unit}
      - {text: "{words}", box: [x + 1.3 * unit, y + 0.8 * unit, w - 2.6 * unit, h - 1.6 * unit], font: title, size: points, min-size: 6, leading: 1}
  - each: icon_zone
    group:
      - {rect: [x, y, w, h], radius: round, fill: parchment}
      - {if: is_white, rect: [x, y, w, h], radius: round, fill: deep, solid: yes}
      - {image: words, fit: contain, box: [x + w / 10, y + h / 10, w * 0.8, h * 0.8]}
  - each: kind_zone
    group:
      - {rect: [x, y, w, h], radius: 2.4 * unit, fill: deep, stroke: parchment, weight: 0.3 * unit}
      - {text: "{words}", box: [x + 1.9 * unit, y + unit, w - 3.8 * unit, h - 2 * unit], font: bold, size: points, min-size: 6, colour: paper}

  - {use: deck-texts, with: {plain: ink, accent: deep, lines: sand}}
  - each: figure_zone
    group:
      - {rect: [x, y, w, h], radius: round, fill: deep}
      - {use: deck-figure, with: {plain: paper, accent: wash}}
  - {each: footnote_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, colour: on_tint}
