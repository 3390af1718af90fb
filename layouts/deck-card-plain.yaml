# The style "plain": white, with the card's colour in a few lines. deck-card.yaml explains the zones.
format: 1
width: 63.5
height: 88.9
shows: [words]

values:
  cx: x + w / 2
  cy: y + h / 2

front:
  - {each: frame_zone, rect: [x, y, w, h], stroke: rule, weight: 0.15}
  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - {each: cutout_zone, if: is_white, rect: [x, y, w, h], fill: deep, solid: yes}
  - {each: cutout_zone, image: words, fit: contain, box: [x + unit, y + unit, w - 2 * unit, h - 4.5 * unit]}
  - each: emblem_zone
    at: [cx, cy - 0.5 * unit]
    scale: min(w, h - 2 * unit, 44 * unit) / 27
    group:
      - {circle: [0, 0, 10], stroke: tint, weight: 0.45}
      - {use: deck-emblem, with: {light: tint, dark: tint, ground: paper}}
  - {each: panel_zone, rect: [x, y, w, h], stroke: tint, weight: 0.35 * unit}
  - {each: ornament_zone, line: [[cx - 5 * unit, cy], [cx + 5 * unit, cy]], stroke: tint, weight: 0.8 * unit}

  - each: name_zone
    group:
      - {if: centred, text: "{words}", box: [x, y, w, h - 0.6 * unit], font: bold, size: points * 0.92, min-size: 6, leading: 1.05}
      - {unless: centred, text: "{words}", box: [x, y, w, h - 0.6 * unit], font: bold, size: points * 0.92, min-size: 6, leading: 1.05, align: start}
      - {rect: [x, y + h, w, 0.8 * unit], fill: tint, solid: yes}
  - {each: headline_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 7, leading: 1.1}
  - each: cost_zone
    group:
      - {rect: [x, y, w, h + 0.8 * unit], fill: tint}
      - {text: "{words}", box: [x + unit, y + 1.2 * unit, w - 2 * unit, h - 1.6 * unit], font: bold, size: points, min-size: 6, leading: 1, colour: on_tint}
  - {each: icon_zone, if: is_white, rect: [x, y, w, h], fill: deep, solid: yes}
  - {each: icon_zone, image: words, fit: contain, box: [x, y, w, h]}
  - each: kind_zone
    group:
      - {rect: [x, y, w, h], fill: paper, stroke: tint, weight: 0.35 * unit}
      - {text: "{words}", box: [x + 1.9 * unit, y + unit, w - 3.8 * unit, h - 2 * unit], font: bold, size: points, min-size: 6, colour: deep}

  - {use: deck-texts, with: {plain: ink, accent: deep, lines: rule}}
  - each: figure_zone
    group:
      - {rect: [x, y, w, h], fill: wash}
      - {use: deck-figure, with: {plain: ink, accent: deep}}
  - {each: footnote_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, colour: muted}
