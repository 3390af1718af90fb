# The style "night": pale type and gold lines on a dark card. deck-card.yaml explains the zones.
format: 1
width: 63.5
height: 88.9
shows: [words]

values:
  cx: x + w / 2
  cy: y + h / 2
  dusk: "#14161f"
  cut: 2 * unit

front:
  - each: frame_zone
    group:
      - {rect: [x, y, w, h], fill: dusk}
      - {rect: [x, y, w, h], stroke: muted, weight: 0.15}

  - {each: photo_zone, image: words, box: [x, y, w, h]}
  - each: cutout_zone
    group:
      - {rect: [x, y, w, h], fill: deep}
      - {circle: [cx, cy - unit, "min(w, h - 2 * unit) * 0.47"], fill: haze}
      - {if: is_white, rect: [x, y, w, h], fill: deep, solid: yes}
      - {image: words, fit: contain, box: [x + 2 * unit, y + 2 * unit, w - 4 * unit, h - 6 * unit]}
  - each: emblem_zone
    group:
      - {rect: [x, y, w, h], fill: deep}
      - at: [cx, cy - 0.5 * unit]
        scale: min(w, h - 2 * unit, 44 * unit) / 29
        group:
          - {repeat: 24, turn: 15 * index, line: [[0, 10.6], [0, 12]], stroke: gold, weight: 0.25}
          - {circle: [0, 0, 9.6], fill: dusk, stroke: gold, weight: 0.3}
          - {use: deck-emblem, with: {light: gold, dark: gold, ground: dusk}}
  - {each: window_zone, rect: [x, y, w, h], stroke: gold, weight: 0.3 * unit}
  - each: panel_zone
    line: [[x + cut, y], [x + w - cut, y], [x + w, y + cut], [x + w, y + h - cut], [x + w - cut, y + h], [x + cut, y + h], [x, y + h - cut], [x, y + cut]]
    fill: "#232736"
    stroke: glow
    weight: 0.45 * unit
  - each: ornament_zone
    at: [cx, cy]
    scale: min(unit, h / 5)
    group:
      - {path: M 0 -2.4 L 0.6 -0.6 L 2.4 0 L 0.6 0.6 L 0 2.4 L -0.6 0.6 L -2.4 0 L -0.6 -0.6 Z, fill: gold, solid: yes}
      - {path: M 4 0 L 16 0 M -4 0 L -16 0, stroke: gold, weight: 0.2}

  - each: name_zone
    group:
      - {if: centred, text: "{words}", box: [x, y, w, h], font: bold, size: points * 0.94, min-size: 6, leading: 1.05, colour: gold}
      - {unless: centred, text: "{words}", box: [x, y, w, h], font: bold, size: points * 0.94, min-size: 6, leading: 1.05, colour: gold, align: start}
  - {each: headline_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 7, leading: 1.1, colour: gold}
  - each: cost_zone
    group:
      - {line: [[x + h / 4, y], [x + w - h / 4, y], [x + w, cy], [x + w - h / 4, y + h], [x + h / 4, y + h], [x, cy]], fill: deep, stroke: gold, weight: 0.3 * unit}
      - {text: "{words}", box: [x + 1.5 * unit, y + 0.8 * unit, w - 3 * unit, h - 1.6 * unit], font: bold, size: points * 0.94, min-size: 6, leading: 1, colour: paper}
  - each: icon_zone
    group:
      - {rect: [x, y, w, h], radius: unit, fill: haze}
      - {if: is_white, rect: [x, y, w, h], radius: unit, fill: deep, solid: yes}
      - {image: words, fit: contain, box: [x + w / 10, y + h / 10, w * 0.8, h * 0.8]}
  - each: kind_zone
    group:
      - {line: [[x + cut, y], [x + w - cut, y], [x + w, cy], [x + w - cut, y + h], [x + cut, y + h], [x, cy]], fill: deep, stroke: gold, weight: 0.25 * unit}
      - {text: "{words}", box: [x + 1.9 * unit, y + unit, w - 3.8 * unit, h - 2 * unit], font: bold, size: points, min-size: 6, colour: paper}

  - {use: deck-texts, with: {plain: paper, accent: sand, lines: muted}}
  - each: figure_zone
    group:
      - {rect: [x, y, w, h], fill: deep}
      - {use: deck-figure, with: {plain: paper, accent: haze}}
  - {each: footnote_zone, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, colour: rule}
