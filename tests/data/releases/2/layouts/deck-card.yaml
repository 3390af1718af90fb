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
          # Their outlines are what shows when ink is being saved.
          - {if: emblem is 0, path: M 0 -7 L 1.7 -1.7 L 7 0 L 1.7 1.7 L 0 7 L -1.7 1.7 L -7 0 L -1.7 -1.7 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 1, path: M 0.4 -6.6 C 1 -3 5 -1.6 4.4 2.4 C 4 4.8 2 6 0 6 C -2.4 6 -4.4 4.4 -4.4 1.8 C -4.4 0 -3.4 -1.4 -2.6 -2.4 C -2.4 -1.2 -2 -0.6 -1.3 -0.3 C -1.9 -2.8 -1.2 -5 0.4 -6.6 Z, fill: on_tint, stroke: deep}
          - if: emblem is 2
            group:
              - {path: M 4.6 -5 C -3 -5.4 -6.4 -0.6 -3.8 3.8 C 1 6.6 5.6 2.6 4.6 -5 Z, fill: on_tint, stroke: deep}
              - {path: M -3.6 3.6 C -2 1.4 0 -0.8 2.4 -2.6, stroke: tint, weight: 0.5}
          - {if: emblem is 3, path: M 0 -6.6 C 1.6 -3.4 4.2 -1 4.2 1.8 C 4.2 4.2 2.3 6 0 6 C -2.3 6 -4.2 4.2 -4.2 1.8 C -4.2 -1 -1.6 -3.4 0 -6.6 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 4, path: M 0 -6.8 L 1.9 -2.5 L 6.4 -2.1 L 3 1 L 4 5.5 L 0 3.1 L -4 5.5 L -3 1 L -6.4 -2.1 L -1.9 -2.5 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 5, path: M -3.2 -4 L 3.2 -4 L 5.8 -1.2 L -5.8 -1.2 Z M -5.8 -0.6 L 5.8 -0.6 L 0 6 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 6, repeat: 5, turn: 72 * index, path: M 0 -1 C -3.8 -4 -2 -6.6 0 -6.6 C 2 -6.6 3.8 -4 0 -1 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 7, path: M 0 -5.8 C 1.6 -4.8 3.2 -4.4 4.8 -4.4 C 5 0.6 3.6 4.2 0 6.2 C -3.6 4.2 -5 0.6 -4.8 -4.4 C -3.2 -4.4 -1.6 -4.8 0 -5.8 Z, fill: on_tint, stroke: deep}
          - if: emblem is 8
            group:
              - {circle: [0, 0, 3.2], fill: on_tint, stroke: deep}
              - {repeat: 10, turn: 36 * index, path: M -0.9 -4 L 0 -6.8 L 0.9 -4 Z, fill: on_tint, stroke: deep}
          - {if: emblem is 9, path: M 1 -5.8 C -3 -6.2 -5.8 -3.2 -5.8 0 C -5.8 3.4 -3 5.9 0.2 5.9 C 2.4 5.9 4.4 4.6 5.4 2.8 C 0 4 -3 -2 1 -5.8 Z, fill: on_tint, stroke: deep}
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
      - {image: words, fit: contain, box: [x + w / 10, y + h / 10, w * 0.8, h * 0.8]}
  - each: kind_zone
    group:
      - {rect: [x, y, w, h], radius: 2.4 * unit, fill: deep, stroke: parchment, weight: 0.3 * unit}
      - {text: "{words}", box: [x + 1.9 * unit, y + unit, w - 3.8 * unit, h - 2 * unit], font: bold, size: points, min-size: 6, colour: paper}

  - each: text_zone
    group:
      - {if: centred, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading}
      - {unless: centred, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, align: start}
  - {each: lead_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 6, leading: leading}
  - {each: flavour_zone, text: "{words}", box: [x, y, w, h], font: italic, size: points, min-size: 6, leading: leading, colour: deep}
  - {each: label_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 6, leading: leading, colour: deep, align: start, valign: top}
  - each: value_zone
    group:
      - {if: on_right, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, align: right, valign: top}
      - {unless: on_right, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, align: left, valign: top}
  - {each: rule_zone, line: [[x, y], [x + w, y]], stroke: sand, weight: 0.2}

  - each: figure_zone
    group:
      - {rect: [x, y, w, h], radius: round, fill: deep}
      - if: caption
        group:
          - {text: "{words}", box: [x + unit, y + 0.7 * unit, w - 2 * unit, points * 0.36], font: title, size: points, min-size: 6, colour: paper}
          - {text: "{caption}", box: [x + unit, y + 0.7 * unit + points * 0.36, w - 2 * unit, h - 1.1 * unit - points * 0.36], font: bold, size: "max(6, points * 0.48)", min-size: 6, colour: wash}
      - {unless: caption, text: "{words}", box: [x + unit, y, w - 2 * unit, h], font: title, size: points, min-size: 6, colour: paper}
  - {each: footnote_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, colour: on_tint}
