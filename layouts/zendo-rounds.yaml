# The short game's round tracks, one for each size of table. Anti-piece rounds are hollow.
format: 1
width: page_width
height: 4 * pitch
shows: [number]

values:
  pitch: 21
  label: 26
  step: (width - label - 2) / 12

front:
  - each: tracks
    at: [0, pitch * index]
    group:
      - {rect: [0, 1, width, pitch - 2], radius: 3, fill: parchment}
      - {text: "{players}", box: [2, 3, label - 4, pitch - 6], font: title, size: 12, min-size: 6, colour: night}
      - each: rounds
        at: [label + step * (index + 0.5), pitch / 2]
        group:
          - {unless: anti, circle: [0, 0, step / 2 - 0.8], fill: teal, solid: yes}
          - {unless: anti, circle: [0, 0, 2.9], fill: paper}
          - {if: anti, circle: [0, 0, step / 2 - 1], fill: paper, stroke: plum, weight: 0.5, dash: [1.2, 1.2]}
          - {unless: anti, text: "{number}", box: [-2.2, -2.2, 4.4, 4.4], font: title, size: 12, min-size: 6, colour: teal}
          - {if: anti, text: "{number}", box: [-4, -3.5, 8, 7], font: title, size: 15, min-size: 6, colour: plum}
